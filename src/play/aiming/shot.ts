import type { Square } from "../../core/grid.js";
import type { Action, Refusal } from "../../engine/action.js";
import { resists } from "../../engine/creature.js";
import { isStick } from "../../engine/items/item.js";
import { has, Property } from "../../engine/property.js";
import { surfaceName, terrainAt } from "../../engine/terrain.js";
import type { SeenCreature, SeenItem, View } from "../../engine/view.js";
import { dischargeOf } from "../../engine/weapon.js";
import type { Oddsmaker } from "../../odds/exact.js";
import type { CreatureOdds, Odds } from "../../odds/odds.js";
import { chanceOfUnknown, hasUnsureBounce, previewer } from "../../odds/preview.js";
import { capitalised, itemNoun, percent, theSpecies } from "../../text/names.js";

/** A hit that takes this share of the hero's HP, on average, is worth a question. */
const BADLY = 1 / 3;
const NEVER = 1e-9;
/**
 * Any wall may throw a diagonal ray back, 1 time in 75. Were that asked about, every bank shot would be, and the question
 * would go unread. Chances below these are only shown.
 */
const WORTH_ASKING = { harm: 0.02, death: 0.0001 } as const;

export interface Prospect {
  readonly who: SeenCreature;
  readonly hit: number;
  /** Null where the hero cannot tell, because the wand or potion is unidentified. */
  readonly killed: number | null;
  readonly resists: boolean;
  readonly reflects: boolean;
}

/** What the hero can foresee of a zap, a spell, a throw or the breaking of a wand. */
export interface Shot {
  readonly odds: Odds;
  readonly element: string;
  readonly monsters: readonly Prospect[];
  readonly hero: Prospect;
  readonly blinded: number;
  /** The chance of losing any one item of each stack, likeliest first. */
  readonly atRisk: readonly { readonly name: string; readonly chance: number }[];
  /** Terrain that will change, and what the odds leave out. */
  readonly notes: readonly string[];
  /** Why to ask before firing. Null for a safe shot. */
  readonly warning: string | null;
}

function itemUsed({ hero }: View, action: Action): SeenItem | undefined {
  const letter = "wand" in action ? action.wand : "letter" in action ? action.letter : undefined;
  return hero.inventory.find((item) => item.letter === letter);
}

/** What to say before a heavy stick is used, since a cursed one cannot be called off. Null if it is known to be safe. */
function curseWarning(stick: SeenItem): string | null {
  return isStick(stick.kind) && !stick.blessingKnown
    ? `The ${itemNoun(stick)} may be cursed. A cursed one goes off at you, wherever you aim.`
    : null;
}

function terrainNotes(view: View, odds: Odds): string[] {
  const likeliest = new Map<string, number>();
  for (const [square, surfaces] of odds.terrain) {
    for (const [to, chance] of surfaces) {
      const change = `${capitalised(surfaceName(terrainAt(view, square)))} to ${to}`;
      likeliest.set(change, Math.max(chance, likeliest.get(change) ?? 0));
    }
  }
  return [...likeliest].map(([change, chance]) => `${change}: ${percent(chance)}.`);
}

function notesOn(view: View, odds: Odds, isKnown: boolean): string[] {
  const unknown = chanceOfUnknown(view, odds);
  return [
    ...(isKnown ? terrainNotes(view, odds) : ["Unidentified: its effect is unknown."]),
    ...(unknown > NEVER ? [`Runs into the unknown (${percent(unknown)}).`] : []),
    ...(hasUnsureBounce(view, odds) ? ["An unseen square may change a bounce."] : []),
    ...(view.hero.statuses.blind > 0 ? ["Blind: monsters are left out."] : []),
    ...(view.hero.statuses.hallucinating > 0 ? ["Hallucinating: monsters are not what they seem."] : []),
  ];
}

function dangerOf(hero: Prospect, odds: CreatureOdds | undefined, element: string, isSplash: boolean): string | null {
  const { hit, killed } = hero;
  const toHit = `${percent(hit)} to hit you`;
  if (killed === null) return hit >= WORTH_ASKING.harm ? `${toHit}, and you do not know what it does.` : null;
  const perHit = hit > NEVER ? (odds?.damage ?? 0) / hit : 0;
  const cost = `about ${Math.round(perHit)} of your ${hero.who.hp} HP`;
  if (killed >= WORTH_ASKING.death) {
    return `${toHit}, ${percent(killed)} fatal.${perHit >= 1 && killed < hit / 2 ? ` A hit takes ${cost}.` : ""}`;
  }
  if (hit < WORTH_ASKING.harm) return null;
  if (isSplash) return `${toHit}.`;
  if (element === "sleep" && !hero.resists) return `${toHit} and put you to sleep.`;
  return perHit >= BADLY * hero.who.hp ? `${toHit}, for ${cost}.` : null;
}

/** It reads the view alone, and so gives nothing away. Pass one `maker` for many aims in the same turn. */
export function assessShot(view: View, action: Action, maker: Oddsmaker = previewer(view)): Shot | Refusal {
  const odds = maker.odds(action, true);
  if (typeof odds === "string") return odds;
  const item = itemUsed(view, action);
  const discharge = dischargeOf(view.hero, action);
  const isKnown = item === undefined || item.appearance === null;
  const harm = discharge === null || discharge.shape === "dig" || !isKnown ? null : discharge.element;
  const element = harm ?? (discharge?.shape === "dig" ? "dig" : "magic");
  const oddsAt = (square: Square) => odds.creatures.find((each) => each.square === square);
  const prospect = (who: SeenCreature): Prospect => ({
    who,
    // A plain potion makes no hit roll: it breaks over whoever stops it.
    hit: (discharge === null ? odds.squares.get(who.square) : oddsAt(who.square)?.hit) ?? 0,
    killed: isKnown ? (oddsAt(who.square)?.killed ?? 0) : null,
    resists: harm !== null && resists(who, harm),
    reflects: discharge?.shape === "ray" && action.verb !== "break" && has(who, Property.Reflection),
  });
  const hero = prospect(view.hero);
  const own = oddsAt(view.hero.square);
  const atRisk = view.hero.inventory
    .map((held) => ({ name: itemNoun(held), chance: own?.atRisk.get(held.letter)?.chance ?? 0 }))
    .filter(({ chance }) => chance > NEVER);
  const warnings = [dangerOf(hero, own, element, discharge === null), item && curseWarning(item)];
  const monsters = view.monsters
    .filter(({ square }) => odds.squares.has(square) || oddsAt(square))
    .map(prospect)
    .sort((a, b) => b.hit - a.hit);
  const missesAll = view.monsters.length > 0 && monsters.length === 0;
  return {
    odds,
    element,
    monsters,
    hero,
    blinded: own?.blinded ?? 0,
    atRisk: atRisk.sort((a, b) => b.chance - a.chance),
    notes: [...(missesAll ? ["Hits no monster in sight."] : []), ...notesOn(view, odds, isKnown)],
    warning: warnings.filter(Boolean).join(" ") || null,
  };
}

/** Why to ask before a stick is readied. Null if it is known to be safe, or cannot be readied. */
export function readyingWarning(view: View, letter: string): string | null {
  const stick = view.hero.inventory.find((item) => item.letter === letter);
  if (stick === undefined || !isStick(stick.kind)) return null;
  const shot = stick.blessing < 0 ? assessShot(view, { verb: "zap", wand: letter, aim: { type: "self" } }) : "no odds";
  const warning =
    typeof shot === "string" ? curseWarning(stick) : `It is cursed, and will go off at you. ${shot.warning ?? ""}`;
  return warning && `${warning} The charge is spent before you aim.`;
}

/** A shot's odds as sentences. */
export function shotLines({ monsters, hero, blinded, atRisk, notes }: Shot): string[] {
  const line = (name: string, { hit, killed, resists }: Prospect): string =>
    `${name}: ${percent(hit)} to be hit${killed === null ? "" : `, ${percent(killed)} to die`}${resists ? " (resists)" : ""}.`;
  return [
    ...monsters.map((prospect) => line(capitalised(theSpecies(prospect.who.species)), prospect)),
    line("You", hero),
    ...(blinded > NEVER ? [`${percent(blinded)} to be blinded.`] : []),
    ...(atRisk.length > 0
      ? [`At risk: ${atRisk.map(({ name, chance }) => `${name} ${percent(chance)}`).join(", ")}.`]
      : []),
    ...notes,
  ];
}
