import { meanOf } from "../core/dice.js";
import { step } from "../core/direction.js";
import { type Square, squareAt } from "../core/grid.js";
import { finish } from "../core/work.js";
import type { Action } from "../engine/action.js";
import { isVeiled } from "../engine/effects/strike.js";
import { engravingAt } from "../engine/elbereth.js";
import { blowChance, blowDamage } from "../engine/hero/melee.js";
import { heroCanEnter } from "../engine/passage.js";
import { Terrain, terrainAt } from "../engine/terrain.js";
import type { SeenCreature, View } from "../engine/view.js";
import { PATIENCE } from "../odds/exact.js";
import { previewer } from "../odds/preview.js";
import { capitalised, percent, theSpecies } from "../text/names.js";
import { assessing, assessShot, itemUsed } from "./aiming/preview.js";
import { blowsFrom } from "./scene/blows.js";
import { intentsOf } from "./scene/intents.js";

/** A question that came with every committed attack would go unread. */
const WORTH_ASKING = 0.2;
const PROBABLY = 0.5;

/** The view as it would be if the hero stood on another square, and nobody moved. */
export function standingOn(view: View, square: Square): View {
  return { ...view, hero: { ...view.hero, square } };
}

/** Some knacks move the hero, perhaps to where a victim stood. This is asked of every shot, so an estimate must do. */
function afterShot(view: View, action: Action): View {
  const shot = "aim" in action ? finish(assessing(view, action, previewer(view), PATIENCE.glance)) : "no odds";
  if (typeof shot === "string" || shot.heroEndsAt === null) return view;
  const square = squareAt(view, shot.heroEndsAt.x, shot.heroEndsAt.y);
  return { ...standingOn(view, square), monsters: view.monsters.filter((who) => who.square !== square) };
}

/** A blow smudges an Elbereth in the dust, and under some rules forfeits any. */
function afterBlow(view: View): View {
  const { burned, carved } = engravingAt(view, view.hero.square) ?? {};
  return view.warded && (view.rules.strictElbereth || !(burned || carved)) ? { ...view, warded: false } : view;
}

/** What the monsters will find after an action. Null if it takes no turn, or takes the hero away. */
function viewAfter(view: View, action: Action): View | null {
  const { hero, sheet } = view;
  const kind = itemUsed(view, action)?.kind;
  if (action.verb === "descend" || (action.verb === "read" && kind?.scroll === "teleportation")) return null;
  const heals = action.verb === "quaff" ? kind?.dose?.heals : action.verb === "cast" ? action.spell.dose?.heals : null;
  if (heals) return { ...view, hero: { ...hero, hp: Math.min(hero.maxHp, hero.hp + Math.floor(meanOf(heals))) } };
  if (action.verb !== "move" && action.verb !== "close") return afterShot(view, action);
  const square = step(view, hero.square, action.direction);
  const terrain = terrainAt(view, square);
  if (view.monsters.some((monster) => monster.square === square) || view.sensed.includes(square))
    return action.verb === "move" ? afterBlow(view) : view;
  if (action.verb === "close")
    return terrain === Terrain.OpenDoor ? { ...view, terrain: view.terrain.with(square, Terrain.ClosedDoor) } : null;
  if (terrain === Terrain.ClosedDoor) return { ...view, terrain: view.terrain.with(square, Terrain.OpenDoor) };
  if (!heroCanEnter(terrain)) return null;
  const isStuck = sheet.heldBy !== 0 || hero.statuses.trapped > 0 || hero.statuses.sinking > 0;
  return isStuck || terrainAt(view, hero.square) === Terrain.Trifid ? view : standingOn(view, square);
}

/** The chance that an action keeps a monster from attacking. A blow counts only if a middling one would kill. */
function chanceToStop(view: View, action: Action, monster: SeenCreature): number {
  const { hero, sheet } = view;
  if (action.verb === "move") {
    const isStruck = step(view, hero.square, action.direction) === monster.square && !isVeiled(monster);
    return isStruck && meanOf(blowDamage(hero, sheet)) >= monster.hp ? blowChance(view, monster) : 0;
  }
  const shot = assessShot(view, action);
  const prospect = typeof shot === "string" ? undefined : shot.monsters.find(({ who }) => who.id === monster.id);
  const hindered = prospect?.effects.map(({ chance, stops }) => (stops ? chance : 0)) ?? [];
  return (prospect?.killed ?? 0) + Math.max(0, ...hindered);
}

/** What one monster will do to the hero. `killed` is the chance that it kills with no help, and is 0 for blows. */
interface Peril {
  readonly monster: SeenCreature;
  readonly name: string;
  readonly killed: number;
  readonly damage: number;
}

function perilsAfter(action: Action, after: View): Peril[] {
  const intents = intentsOf(after);
  // Elbereth and scrolls have no odds to go by, and bagging may take no time.
  const mayEndBlows = ["engrave", "read", "stash"].includes(action.verb);
  return after.monsters.flatMap((monster) => {
    const { name = "blows", hero = null } = intents.find(({ id }) => id === monster.id) ?? {};
    const damage = (hero?.damage ?? 0) + (mayEndBlows ? 0 : (blowsFrom(after, monster) ?? 0));
    const killed = hero?.killed ?? 0;
    return damage > 0 || killed > 0 ? [{ monster, name, killed, damage }] : [];
  });
}

function wordsFor(perils: readonly Peril[], hp: number): string | null {
  const [worst] = perils.toSorted((a, b) => b.killed - a.killed);
  if (worst !== undefined && worst.killed >= WORTH_ASKING) {
    const attack = `${capitalised(theSpecies(worst.monster.species))}'s ${worst.name}`;
    return `${attack} comes right after this: ${percent(worst.killed)} FATAL${perils.length > 1 ? " by itself" : ""}.`;
  }
  // Attacks that each fall short may kill together.
  const total = Math.round(perils.reduce((sum, { damage }) => sum + damage, 0));
  const spared = perils.reduce((chance, { killed }) => chance * (1 - killed), 1);
  const isDeadly = perils.length > 0 && (total >= hp || 1 - spared >= WORTH_ASKING);
  return isDeadly ? `Attacks for about ${total} of your ${hp} HP come right after this.` : null;
}

/** Why to ask before an action after which the monsters may well kill the hero. Null for any other. */
export function perilWarning(view: View, action: Action): string | null {
  const after = view.sheet.pending === null && view.monsters.length > 0 ? viewAfter(view, action) : null;
  if (after === null) return null;
  const perils = perilsAfter(action, after);
  if (wordsFor(perils, after.hero.hp) === null) return null;
  const unstopped = perils.flatMap((peril) => {
    const stopped = chanceToStop(view, action, peril.monster);
    return stopped >= PROBABLY ? [] : [{ ...peril, killed: peril.killed * (1 - stopped) }];
  });
  return wordsFor(unstopped, after.hero.hp);
}
