import { meanOf } from "../core/dice.js";
import { distance, pointOf } from "../core/grid.js";
import { placesBelow } from "../dungeon/route.js";
import type { Action } from "../engine/action.js";
import { resists } from "../engine/creature.js";
import { fearsElbereth } from "../engine/elbereth.js";
import { potencyOf } from "../engine/items/doses.js";
import { type ItemKind, isStick } from "../engine/items/item.js";
import type { Status } from "../engine/status.js";
import { isWalkable, terrainAt } from "../engine/terrain.js";
import type { SeenItem, View } from "../engine/view.js";
import type { Battle } from "./combat/battle.js";
import { perilOf, pursuers } from "./combat/peril.js";
import type { Attack, Stance } from "./combat/stance.js";
import type { Situation } from "./situation.js";

/** Before a hard fight, a bot heals whenever it lacks this many HP. */
const TOP_UP = 22;
const SELF = { type: "self" } as const;
/** The share of its turns that a monster loses to each thrown potion. */
const DISABLING: Partial<Record<Status, number>> = { asleep: 1, paralysed: 1, confused: 0.6, blind: 0.2 };

const find = (view: View, suits: (item: SeenItem) => boolean): SeenItem | undefined => view.hero.inventory.find(suits);
const quaff = (item?: SeenItem): Action | undefined => item && { verb: "quaff", letter: item.letter };
const read = (item?: SeenItem): Action | undefined => item && { verb: "read", letter: item.letter, choice: null };
const teleport = (view: View): Action | undefined => read(find(view, ({ kind }) => kind.scroll === "teleportation"));

/** There are no more stairs to heal on, and nothing to save potions for. */
const isFinale = (view: View): boolean => placesBelow(view.place).length === 0;

function isFiery({ discharge }: Pick<ItemKind, "discharge">): boolean {
  return discharge?.shape !== "dig" && discharge?.element === "fire";
}

function healingOf(view: View, item: SeenItem): number {
  const heals = item.kind.dose?.heals;
  return heals === undefined ? 0 : meanOf(heals) * potencyOf(item, view.hero);
}

/** The strongest potion that would not be wasted, or else the weakest. */
function drinkHealing(view: View): Action | undefined {
  const potions = view.hero.inventory.filter((item) => healingOf(view, item) > 0);
  potions.sort((a, b) => healingOf(view, b) - healingOf(view, a));
  return quaff(potions.find((item) => healingOf(view, item) <= view.hero.maxHp - view.hero.hp) ?? potions.at(-1));
}

function castHealing({ sheet }: View): Action | undefined {
  const spell = sheet.spells.find(({ dose, mana }) => dose?.heals !== undefined && mana <= sheet.mana);
  return spell && { verb: "cast", spell, aim: SELF };
}

function applyHorn(view: View): Action | undefined {
  const horn = find(view, ({ kind, blessing }) => kind.use === "unicorn horn" && blessing >= 0);
  return horn && { verb: "apply", letter: horn.letter };
}

/** A wand of digging or fire burns the word in, so that it lasts. */
function stylusOf({ view, style }: Situation): SeenItem | undefined {
  const wands = view.hero.inventory.filter(
    ({ kind, charges }) => style.zaps && kind.itemClass === "wand" && charges > 0,
  );
  return (
    wands.find(({ kind }) => kind.discharge?.shape === "dig") ??
    wands.find(({ kind }) => isFiery(kind) && !isStick(kind))
  );
}

function writeElbereth({ view }: Situation, stylus: SeenItem | undefined): Action | undefined {
  const works = !(view.rules.strictElbereth && view.inGehennom) && isWalkable(terrainAt(view, view.hero.square));
  return works && !view.warded ? { verb: "engrave", wand: stylus?.letter ?? null, text: "Elbereth" } : undefined;
}

/** Elbereth, if it can be written clearly and will keep off whatever is doing the damage. */
function ward(battle: Battle, stylus: SeenItem | undefined): Action | undefined {
  const { hero } = battle.view;
  const near = pursuers(battle).filter(({ who }) => distance(battle.view, hero.square, who.square) <= 2);
  const isSteady = hero.statuses.blind + hero.statuses.stunned + hero.statuses.hallucinating === 0;
  return isSteady && near.length > 0 && near.every(({ who }) => fearsElbereth(battle.view.rules, who))
    ? writeElbereth(battle, stylus)
    : undefined;
}

/** Any fire will do, the gentlest first. */
export function cureSlime({ view, style }: Situation): Action | undefined {
  const spell = view.sheet.spells.find((each) => isFiery(each) && each.mana <= view.sheet.mana);
  const oil = find(view, ({ kind }) => isFiery(kind) && kind.itemClass === "potion");
  const wand = style.zaps ? find(view, ({ kind, charges }) => isFiery(kind) && charges > 0) : undefined;
  return (
    read(find(view, ({ kind }) => kind.scroll === "fire")) ??
    (spell && { verb: "cast", spell, aim: SELF }) ??
    (oil && { verb: "throw", letter: oil.letter, aim: SELF }) ??
    (wand && { verb: "zap", wand: wand.letter, aim: SELF }) ??
    read(find(view, ({ kind, appearance }) => kind.itemClass === "scroll" && appearance !== null))
  );
}

/** Healing and cures, and waiting out whatever has none, while nothing is after the hero. */
export function recover({ view }: Situation): Action | undefined {
  const { hp, maxHp, statuses } = view.hero;
  if (statuses.blind + statuses.stunned + statuses.confused + statuses.hallucinating > 0) {
    const water = statuses.blind > 20 ? find(view, ({ kind }) => kind.use === "weedkiller") : undefined;
    const healing = statuses.blind > 20 && maxHp - hp > 20 ? drinkHealing(view) : undefined;
    return applyHorn(view) ?? quaff(water) ?? healing ?? { verb: "wait" };
  }
  if (isFinale(view) && maxHp - hp > TOP_UP) return castHealing(view) ?? drinkHealing(view);
  if (hp > 0.7 * maxHp) return undefined;
  return castHealing(view) ?? (hp < 0.45 * maxHp ? drinkHealing(view) : undefined);
}

/** What the hero must do at once to get out of a grip, or to live through the next turn or two. */
export function emergency(battle: Battle, stance: Stance, attack: Attack | undefined): Action | undefined {
  const { view } = battle;
  const { hp, maxHp } = view.hero;
  if (view.sheet.heldBy !== 0) return writeElbereth(battle, stylusOf(battle)) ?? teleport(view);
  const foes = pursuers(battle);
  const harm = stance.damage * (1 - (attack?.relief ?? 0));
  if (hp > 2.2 * harm + 4 && hp > maxHp / 4) return undefined;
  const healing = maxHp - hp >= 15 ? drinkHealing(view) : undefined;
  const isLosing = harm > 0 && hp <= 2.2 * harm + 4;
  if (!isLosing) return healing;
  const isLast = foes.some(({ who }) => who.species.traits.final);
  return (
    (harm > 22 && !isLast ? teleport(view) : undefined) ??
    healing ??
    teleport(view) ??
    ward(battle, stylusOf(battle)) ??
    (hp <= 1.3 * harm
      ? quaff(find(view, (item) => item.kind.itemClass === "potion" && item.appearance !== null))
      : undefined)
  );
}

function throwAtWorst(battle: Battle, stance: Stance): Action | undefined {
  const { view } = battle;
  for (const { who, danger } of pursuers(battle)) {
    if (danger * who.hp < 4 * view.hero.hp || distance(view, stance.square, who.square) > 2) continue;
    if (who.statuses.confused > 0 || stance.endOfFlight(who.square) !== who.square) continue;
    const potion = find(view, ({ kind }) => {
      const [status] = kind.dose?.gives ?? [];
      if (status === undefined || (status === "asleep" && resists(who, "sleep"))) return false;
      return who.statuses[status] === 0 && (DISABLING[status] ?? 0) > 0.5;
    });
    if (potion !== undefined)
      return { verb: "throw", letter: potion.letter, aim: { type: "square", ...pointOf(view, who.square) } };
  }
  return undefined;
}

/** The potions and cures that tip a hard fight. */
export function prepare(battle: Battle, stance: Stance, attack: Attack | undefined): Action | undefined {
  const { view } = battle;
  const { statuses, hp } = view.hero;
  const peril = perilOf(battle);
  if (peril <= hp / 4) return undefined;
  if (statuses.blind > 8) {
    const cure =
      quaff(find(view, ({ kind }) => kind.use === "weedkiller")) ??
      (peril > hp / 2 ? drinkHealing(view) : undefined) ??
      applyHorn(view);
    if (cure !== undefined) return cure;
  }
  const isLull = stance.damage === 0 && attack === undefined;
  const topUp = isLull && peril > hp / 2 && view.hero.maxHp - hp > TOP_UP ? drinkHealing(view) : undefined;
  const speed =
    statuses.fast === 0 && peril > 0.7 * hp ? find(view, ({ kind }) => kind.dose?.gives?.[0] === "fast") : undefined;
  const isClose = pursuers(battle).some(({ who }) => distance(view, stance.square, who.square) <= 4);
  const stylus = peril > 0.6 * hp && stance.damage > 0 && !view.rules.strictElbereth ? stylusOf(battle) : undefined;
  return (
    (stylus && ward(battle, stylus)) ??
    topUp ??
    quaff(isClose ? speed : undefined) ??
    (peril > hp / 2 ? throwAtWorst(battle, stance) : undefined)
  );
}
