import { d, type Roll } from "../core/dice.js";
import type { Element } from "../engine/discharge.js";
import type { MoveName } from "../engine/monsters/moves.js";
import { Property } from "../engine/property.js";
import { type Attack, type BlowEffect, type Colour, type Species, TRAITS, type Trait } from "../engine/species.js";
import { ray } from "./discharges.js";

export function blow(verb: string, roll: Roll, effect: BlowEffect = "plain"): Attack {
  return { type: "blow", verb, roll, effect };
}

export const hit = (count: number, sides: number, effect?: BlowEffect): Attack => blow("hit", d(count, sides), effect);
export const bite = (count: number, sides: number, effect?: BlowEffect): Attack =>
  blow("bite", d(count, sides), effect);
export const claw = (count: number, sides: number, effect?: BlowEffect): Attack =>
  blow("claw", d(count, sides), effect);
export const touch = (count: number, sides: number, effect?: BlowEffect): Attack =>
  blow("touch", d(count, sides), effect);
export const gaze = (count: number, sides: number): Attack => ({ type: "gaze", roll: d(count, sides) });
export const spell = (count = 1, sides = 6): Attack => ({ type: "spell", roll: d(count, sides) });
export const times = (count: number, attack: Attack): Attack[] => Array.from({ length: count }, () => attack);

export function breath(element: Element, count: number): Attack {
  const name = `blast of ${element === "shock" ? "lightning" : element}`;
  return { type: "breath", ray: ray(name, element, d(count, 6), { fromWand: false, isBreath: true }) };
}

/** A species' `own` moves come after its instincts and its shots, and before its blows. */
function movesFor(features: readonly (Property | Trait)[], own: readonly MoveName[]): MoveName[] {
  const onlyIf = (trait: Trait, move: MoveName): MoveName[] => (features.includes(trait) ? [move] : []);
  if (features.includes("inert")) return [...own];
  return [
    "doze",
    "reel",
    "hold its aim",
    ...onlyIf("swims", "flounder"),
    "shrink from Elbereth",
    ...onlyIf("uses items", "use belongings"),
    "flee",
    "stumble",
    "shoot",
    ...own,
    "gather a spell",
    "strike",
    "keep its range",
    "approach",
  ];
}

type SpeciesFigures = readonly [level: number, speed: number, ac: number, mr: number];

/** `features` lists the species' resistances and traits together. */
export function species(
  name: string,
  [colour, glyph]: readonly [Colour, string],
  [level, speed, ac, mr]: SpeciesFigures,
  features: readonly (Property | Trait)[],
  attacks: readonly Attack[],
  details: Partial<Pick<Species, "hp" | "defence" | "moves" | "burst" | "remains">> = {},
): Species {
  const psiRoll = attacks.find((attack) => attack.type === "spell")?.roll;
  const skill = psiRoll ? Property.WandSkill : 0;
  return {
    name,
    glyph,
    colour,
    level,
    hp: details.hp ?? null,
    speed,
    ac,
    defence: details.defence ?? 2 * (10 - ac),
    mr,
    properties: features.reduce<number>((all, feature) => (typeof feature === "number" ? all | feature : all), skill),
    traits: Object.fromEntries(TRAITS.map((trait) => [trait, features.includes(trait)])) as Record<Trait, boolean>,
    attacks,
    spell: psiRoll,
    breath: attacks.find((attack) => attack.type === "breath")?.ray,
    missile: attacks.find((attack) => attack.type === "ball"),
    moves: movesFor(features, details.moves ?? []),
    burst: details.burst ?? null,
    remains: details.remains ?? null,
  };
}
