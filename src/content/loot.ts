import type { Place } from "../engine/state.js";
import type { Drop, Spread } from "./band.js";

export const STRONG_WANDS = ["wand of fire", "wand of lightning", "wand of cold"];

const STRONG: Drop = { of: STRONG_WANDS };
/** Most of Gehennom resists fire. */
const DEEP: Drop = { of: ["wand of lightning", "wand of cold"] };
const FIRE: Drop = { of: ["wand of fire"] };
const ODD_WAND: Drop = { of: ["wand"], chance: 1 / 3 };
const STAFF: Drop = { of: ["staff of lightning bolts"], charges: [3, 6] };
const BALL: Drop = { of: ["wand of ball lightning"], charges: [2, 4] };
const HEALING: Drop = { of: ["potion of healing"] };
const ELIXIR: Drop = { of: ["potion of extra healing"] };
const FLASK: Drop = {
  of: ["oil", "oil", "speed", "water"].map((name) => `potion of ${name}`),
};
const SCROLL: Drop = { of: ["scroll of teleportation", "scroll of fire"] };
/** For a hero who has no other fire. */
const SLIME_CURE: Drop = { of: ["scroll of fire"] };
/** A plain one often adds a single charge, which is not worth a turn. */
export const CHARGING: Drop = { of: ["scroll of charging"], isBlessed: true };
const TRINKET: Drop = {
  of: [
    "ring of fire resistance",
    "ring of cold resistance",
    "ring of shock resistance",
    "amulet of reflection",
    "shield of deflection",
    "smoked goggles",
  ],
};

/** The gold that lies with each band. */
export const GOLD: Spread = [40, 80];

/** What lies where each of a level's fights is. */
type Hoards = readonly (readonly Drop[])[];

/** From depth 1 down. */
// biome-ignore format: a table
const HOARDS: readonly Hoards[] = [
  [[STRONG, FLASK], [STAFF, HEALING], [STRONG, SLIME_CURE]],
  [[STRONG, FLASK], [BALL, ODD_WAND], [SCROLL, { of: ["bag"] }]],
  [[STRONG, HEALING], [STAFF, SCROLL], [FLASK, TRINKET, SLIME_CURE]],
  [[FIRE, FLASK], [BALL, ODD_WAND], [CHARGING, SCROLL]],
  [[FIRE, FLASK], [STAFF, TRINKET], [SLIME_CURE, { of: ["cloak of magic resistance"] }]],
  [[STRONG, HEALING], [BALL, ODD_WAND], [DEEP, FLASK]],
  [[DEEP, FLASK], [CHARGING], [BALL, ELIXIR]],
  [[{ of: ["wand of cold"] }, HEALING]],
];

/** Sheol's three halls stand for three of its floors, with the wands of fire that those have. */
const SHEOL: Hoards = [
  [{ ...FIRE, chance: 1 / 3 }, HEALING],
  [{ ...FIRE, count: 2 }, BALL],
  [{ ...FIRE, chance: 1 / 3 }, DEEP, FLASK],
];

export function hoardsOf({ area, depth }: Place): Hoards {
  return area === "Sheol" ? SHEOL : (HOARDS[depth - 1] ?? []);
}
