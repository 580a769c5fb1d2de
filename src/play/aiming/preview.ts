import { distance, type Point, pointOf, type Square } from "../../core/grid.js";
import { finish, type Work } from "../../core/work.js";
import type { Action, Refusal } from "../../engine/action.js";
import { letterUsed } from "../../engine/action.js";
import { resists } from "../../engine/creature.js";
import type { Discharge } from "../../engine/discharge.js";
import { isTinder } from "../../engine/effects/ground.js";
import { isVeiled } from "../../engine/effects/strike.js";
import { isStick } from "../../engine/items/item.js";
import { SCROLL_FIRE, SCROLL_SINGE } from "../../engine/items/scrolls.js";
import { isSpell } from "../../engine/monsters/commitment.js";
import { escortsOf } from "../../engine/monsters/gathering.js";
import { has, Property } from "../../engine/property.js";
import { shotOf } from "../../engine/shot.js";
import { isSolid, surfaceName, terrainAt } from "../../engine/terrain.js";
import type { SeenCreature, SeenItem, View } from "../../engine/view.js";
import { dischargeOf } from "../../engine/weapon.js";
import type { Oddsmaker } from "../../odds/exact.js";
import type { CreatureOdds, Odds } from "../../odds/odds.js";
import { chanceOfUnknown, hasUnsureBounce, previewer } from "../../odds/preview.js";
import { capitalised, itemNoun, percent, rollText, theSpecies } from "../../text/names.js";
import { itemsAtRisk, NEVER } from "../scene/intents.js";

/** A hit that takes this share of the hero's HP, on average, is worth a question. */
const BADLY = 1 / 3;
/** A question that came with every bank shot would go unread, so chances below these are only shown. */
const WORTH_ASKING = { harm: 0.15, death: 0.005, hit: 0.05 } as const;

const HITS_NOTHING = "This shot hits nothing that you can see.";
const TURNED_ASIDE = "A veil or a ward turns this shot aside.";

/** Something that a shot may do besides damage. */
export interface SideEffect {
  readonly name: string;
  readonly chance: number;
}

export interface Prospect {
  readonly who: SeenCreature;
  /** The chance that the shot comes to its square, or does anything to it. */
  readonly reached: number;
  readonly hit: number;
  /** Null where the hero cannot tell, because the wand or potion is unidentified. */
  readonly killed: number | null;
  /** Mean HP lost, misses included. */
  readonly damage: number;
  /** The chance that it dies or loses its next attack. */
  readonly stopped: number;
  readonly effects: readonly SideEffect[];
  readonly resists: boolean;
  readonly reflects: boolean;
  /** Whether the ice under it may melt, which kills without a hit. */
  readonly drowns: boolean;
}

/** What the hero can foresee of a zap, a spell, a throw or the breaking of a wand. */
export interface Preview {
  readonly odds: Odds;
  readonly element: string;
  readonly monsters: readonly Prospect[];
  readonly hero: Prospect;
  /** Where the shot itself is likely to leave the hero, if it is another square. */
  readonly heroEndsAt: Point | null;
  /** The chance of losing any one item of each stack, likeliest first. */
  readonly atRisk: readonly { readonly name: string; readonly chance: number }[];
  /** The shamans who will have nobody to leap to if the shot kills all that it may. */
  readonly stranded: readonly number[];
  /** Terrain that will change, and what the odds leave out. */
  readonly notes: readonly string[];
  /** Why to ask before firing. Null for a safe shot. */
  readonly warning: string | null;
  /** Why it will do nothing to any monster or to the ground. Null if it may. */
  readonly waste: string | null;
}

export function itemUsed({ hero }: View, action: Action): SeenItem | undefined {
  const letter = letterUsed(action);
  return hero.inventory.find((item) => item.letter === letter);
}

/** What to say before a heavy stick is used, since a cursed one cannot be called off. Null if it is known to be safe. */
function curseWarning(stick: SeenItem): string | null {
  if (isStick(stick.kind) && stick.blessing < 0) return "It is cursed, and will go off at you.";
  return isStick(stick.kind) && !stick.blessingKnown
    ? `The ${itemNoun(stick)} may be cursed. A cursed one goes off at you, wherever you aim.`
    : null;
}

function terrainNotes(view: View, odds: Odds): string[] {
  const likeliest = new Map<string, number>();
  for (const [square, surfaces] of odds.terrain) {
    for (const [to, chance] of surfaces) {
      const from = terrainAt(view, square);
      const change = isSolid(from) ? "The wall crumbles" : `${capitalised(surfaceName(from))} to ${to}`;
      likeliest.set(change, Math.max(chance, likeliest.get(change) ?? 0));
    }
  }
  const changes = [...likeliest].map(([change, chance]) => `${change}: ${percent(chance)}.`);
  // They share a line, as there are only a few under the map.
  return changes.length === 0 ? [] : [changes.join(" ")];
}

function notesOn(view: View, odds: Odds, isKnown: boolean): string[] {
  const unknown = chanceOfUnknown(view, odds);
  return [
    ...(isKnown ? terrainNotes(view, odds) : ["Unidentified: its effect is unknown."]),
    ...(odds.isExact ? [] : ["Too tangled to be exact: these odds are estimates."]),
    ...(odds.chargesGained >= 0.05 ? [`Gives back ${odds.chargesGained.toFixed(1)} charges on average.`] : []),
    ...(unknown > NEVER ? [`Runs into the unknown (${percent(unknown)}).`] : []),
    ...(hasUnsureBounce(view, odds) ? ["An unseen square may change a bounce."] : []),
    ...(view.hero.statuses.blind > 0 ? ["Blind: monsters are left out."] : []),
    ...(view.hero.statuses.hallucinating > 0 ? ["Hallucinating: monsters are not what they seem."] : []),
  ];
}

function tinderNote({ items }: View, { squares }: Odds): string[] {
  const atRisk = items.filter(
    ({ square, item }) => isTinder(item.kind) && (squares.get(square) ?? 0) >= WORTH_ASKING.hit,
  );
  const nouns = [...new Set(atRisk.map(({ item }) => itemNoun(item)))];
  return nouns.length === 0 ? [] : [`May burn on the floor: ${nouns.join(", ")}.`];
}

/** A runed wand is the level's prize, and a crowded table may have no room for its carrier's pack. */
function prizeNotes({ monsters }: View, { creatures }: Odds): string[] {
  return monsters.flatMap(({ id, inventory }) =>
    inventory.flatMap((item) => {
      const carrier = item.kind.plain === null ? undefined : creatures.find((each) => each.id === id);
      const chance = carrier?.atRisk.get(item.letter)?.chance ?? 0;
      return chance < WORTH_ASKING.hit ? [] : `May burst the ${itemNoun(item)}: ${percent(chance)}.`;
    }),
  );
}

/** A bolt or ball stops at the first creature, seen or not. */
function coverNote({ hero, visible }: View, { steps }: Odds): string[] {
  const isHidden = !has(hero, Property.Telepathy) && steps.slice(0, -1).some(({ to }) => visible[to] === 0);
  return isHidden && hero.statuses.blind === 0 ? ["Something unseen may be in its way."] : [];
}

/** `moves` are the squares where the hero may end, likeliest first. */
function moveNote({ monsters }: View, moves: readonly (readonly [Square, number])[]): string[] {
  const [[to, chance] = [0, 0], ...others] = moves;
  const victim = monsters.find(({ square }) => square === to);
  if (victim === undefined) return chance > 0.5 ? ["It moves you a square."] : [];
  const rest = others.reduce((sum, [, each]) => sum + each, 0);
  const elsewhere = rest < WORTH_ASKING.hit ? "" : `, elsewhere ${percent(rest)}`;
  return [`Flings you to ${theSpecies(victim.species)} ${percent(chance)}${elsewhere}.`];
}

/** The weapon's title gives its usual dice. */
function diceNote(view: View, discharge: Discharge | null): string[] {
  if (discharge === null || discharge.shape === "dig") return [];
  const { roll } = shotOf(view, view.hero, discharge);
  return roll === discharge.roll ? [] : [`It leaves with ${rollText(roll)}.`];
}

function sideEffects(who: SeenCreature, odds: CreatureOdds | undefined): SideEffect[] {
  if (odds === undefined) return [];
  return [
    { name: "reels", chance: who.isHero ? 0 : odds.chanceOf("stunned") - odds.killedReeling },
    { name: who.isHero ? "asleep" : "sleeps", chance: odds.chanceOf("asleep") },
    { name: "is paralysed", chance: odds.chanceOf("paralysed") },
    { name: who.isHero ? "blinded" : "goes blind", chance: odds.chanceOf("blind") },
    { name: "pack bursts", chance: who.isHero || who.inventory.length === 0 ? 0 : odds.packLoss },
  ].filter(({ chance }) => chance > NEVER);
}

function shrugsOff({ who, hit, killed, effects }: Prospect): boolean {
  return isVeiled(who) && Math.max(hit, killed ?? 0) <= NEVER && effects.length === 0;
}

function strandedBy(view: View, prospects: readonly Prospect[]): number[] {
  const { monsters, hero } = view;
  const mayDie = (who: SeenCreature) =>
    prospects.some((each) => each.who === who && (each.killed ?? 0) >= WORTH_ASKING.hit);
  const mustLeap = ({ threat, mark, square }: SeenCreature) =>
    isSpell(threat) && mark === 0 && distance(view, square, hero.square) > 1;
  return monsters.filter(mustLeap).flatMap((shaman) => {
    const escorts = escortsOf(view, hero.square, shaman);
    return escorts.length > 0 && escorts.every(mayDie) ? shaman.id : [];
  });
}

function plungeWarning({ hero }: View, { terrain }: Odds): string | null {
  const surfaces = has(hero, Property.Levitation) ? undefined : terrain.get(hero.square);
  const chance = (surfaces?.get("pool") ?? 0) + (surfaces?.get("moat") ?? 0);
  return chance < WORTH_ASKING.harm
    ? null
    : `${percent(chance)} to melt the ice under you. Water ruins scrolls and potions.`;
}

function dangerOf(hero: Prospect, odds: CreatureOdds | undefined, isSplash: boolean, dealt: number): string | null {
  const { hit, killed } = hero;
  const toHit = `${percent(hit)} to hit you`;
  if (killed === null) return hit >= WORTH_ASKING.harm ? `${toHit}, and you do not know what it does.` : null;
  // What is lost before the shot turns, with no hit, is a pact's price.
  const price = odds?.directHit === 0 ? odds.directDamage : 0;
  const perHit = hit > NEVER ? ((odds?.damage ?? 0) - price) / hit : 0;
  const cost = `about ${Math.round(perHit)} of your ${hero.who.hp} HP`;
  if (killed >= WORTH_ASKING.death) {
    return `${toHit}, ${percent(killed)} fatal.${perHit >= 1 && killed < hit / 2 ? ` A hit takes ${cost}.` : ""}`;
  }
  if (hit < WORTH_ASKING.harm) return null;
  if (isSplash) return `${toHit}.`;
  if ((odds?.chanceOf("asleep") ?? 0) >= WORTH_ASKING.harm) return `${toHit} and put you to sleep.`;
  if (dealt > 0 && hero.damage > Math.max(1, dealt)) return `${toHit}, for ${cost}: more than it does to them.`;
  return perHit >= BADLY * hero.who.hp ? `${toHit}, for ${cost}.` : null;
}

/** It reads the view alone, and so gives nothing away. Pass one `maker` for many aims in the same turn. */
export function assessShot(view: View, action: Action, maker = previewer(view)): Preview | Refusal {
  return finish(assessing(view, action, maker));
}

/** The same, a little at a time. */
export function* assessing(view: View, action: Action, maker: Oddsmaker, patience?: number): Work<Preview | Refusal> {
  const odds = yield* maker.working(action, false, patience);
  return typeof odds === "string" ? odds : previewFrom(view, action, odds);
}

function previewFrom(view: View, action: Action, odds: Odds): Preview {
  const item = itemUsed(view, action);
  const discharge = dischargeOf(view.hero, action);
  const isKnown = item === undefined || item.appearance === null;
  const harm = discharge === null || discharge.shape === "dig" || !isKnown ? null : discharge.element;
  const element = harm ?? (discharge?.shape === "dig" ? "dig" : "magic");
  const isBroken = action.verb === "break" || action.verb === "throw";
  const oddsAt = (square: Square) => odds.creatures.find((each) => each.square === square);
  const prospect = (who: SeenCreature): Prospect => ({
    who,
    reached: Math.max(
      odds.squares.get(who.square) ?? 0,
      oddsAt(who.square)?.hit ?? 0,
      oddsAt(who.square)?.stopped ?? 0,
    ),
    // A plain potion makes no hit roll: it breaks over whoever stops it.
    hit: (discharge === null ? odds.squares.get(who.square) : oddsAt(who.square)?.hit) ?? 0,
    killed: isKnown ? (oddsAt(who.square)?.killed ?? 0) : null,
    damage: isKnown ? (oddsAt(who.square)?.damage ?? 0) : 0,
    stopped: isKnown ? Math.min(1, oddsAt(who.square)?.stopped ?? 0) : 0,
    effects: isKnown ? sideEffects(who, oddsAt(who.square)) : [],
    drowns:
      isKnown &&
      odds.terrain.has(who.square) &&
      (oddsAt(who.square)?.killed ?? 0) > (oddsAt(who.square)?.hit ?? 0) + NEVER,
    resists: harm !== null && resists(who, harm),
    reflects: discharge?.shape === "ray" && !isBroken && has(who, Property.Reflection),
  });
  const hero = prospect(view.hero);
  const own = oddsAt(view.hero.square);
  const monsters = view.monsters
    .filter(({ square }) => odds.squares.has(square) || oddsAt(square))
    .map(prospect)
    .sort((a, b) => b.hit - a.hit);
  const moves = [...(own?.moved ?? [])].sort(([, one], [, other]) => other - one);
  const [landing] = moves.filter(([, chance]) => chance > 0.5);
  const dealt = monsters.reduce((sum, { damage }) => sum + damage, 0);
  const isSpared =
    !isKnown && action.verb === "break" && discharge !== null && shotOf(view, view.hero, discharge).sparesShooter;
  const warnings = [
    item && curseWarning(item),
    isKnown && plungeWarning(view, odds),
    isSpared ? null : dangerOf(hero, own, discharge === null, dealt),
  ];
  const reached = monsters.filter(({ reached, killed }) => Math.max(reached, killed ?? 0) >= WORTH_ASKING.hit);
  const isTurnedAside = isKnown && discharge !== null && reached.every(shrugsOff);
  const isOnPurpose =
    odds.terrain.size > 0 || view.hero.statuses.blind > 0 || ("aim" in action && action.aim.type === "self");
  return {
    odds,
    element,
    monsters,
    hero,
    heroEndsAt: landing === undefined ? null : pointOf(view, landing[0]),
    atRisk: itemsAtRisk(view, odds),
    stranded: strandedBy(view, monsters),
    notes: [
      ...(reached.length === 0 && view.monsters.length > 0 ? ["Hits no monster in sight."] : []),
      ...(discharge?.shape === "bolt" || discharge?.shape === "ball" ? coverNote(view, odds) : []),
      ...moveNote(view, moves),
      ...(isKnown ? prizeNotes(view, odds) : []),
      ...(isKnown && !isBroken ? diceNote(view, discharge) : []),
      ...(harm === "fire" && discharge?.shape === "ray" ? tinderNote(view, odds) : []),
      ...notesOn(view, odds, isKnown),
    ],
    warning: warnings.filter(Boolean).join(" ") || null,
    waste: isOnPurpose ? null : reached.length === 0 ? HITS_NOTHING : isTurnedAside ? TURNED_ASIDE : null,
  };
}

/** Why to ask before a stick is readied. Null if it is known to be safe, or cannot be readied. */
export function readyingWarning(view: View, letter: string): string | null {
  const stick = view.hero.inventory.find((item) => item.letter === letter);
  if (stick === undefined || !isStick(stick.kind)) return null;
  const shot = stick.blessing < 0 ? assessShot(view, { verb: "zap", wand: letter, aim: { type: "self" } }) : "no odds";
  const warning = typeof shot === "string" ? curseWarning(stick) : shot.warning;
  return warning && `${warning} The charge is spent before you aim.`;
}

/** Why to ask before a scroll is read. Null unless it is known to do harm. */
export function readingWarning({ hero }: View, letter: string): string | null {
  const scroll = hero.inventory.find((item) => item.letter === letter);
  if (scroll?.kind.scroll !== "fire") return null;
  const burn = resists(hero, "fire") || scroll.blessing > 0 ? "" : `you for ${rollText(SCROLL_SINGE)}, `;
  return `It burns ${burn}all beside you for ${rollText(SCROLL_FIRE)}, and maybe your own scrolls and potions.`;
}
