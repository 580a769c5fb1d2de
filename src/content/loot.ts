import type { Drop, Span, Weights } from "./population.js";

export const STRONG_WANDS = ["wand of fire", "wand of lightning", "wand of cold"];
/** Most of Gehennom resists fire. */
export const DEEP_WANDS = ["wand of lightning", "wand of cold"];
export const STICKS = ["staff of lightning bolts", "staff of firebolts", "wand of ball lightning"];
const JEWELS = ["ring", "ring", "amulet"];
const ODDMENTS = ["tool", "tool", "spellbook", "weapon", "armor"];

const COMMON: readonly Drop[] = [
  { of: ["wand"] },
  { of: ["potion"], count: 2 },
  { of: ["scroll"], count: 2 },
  { of: ["armor"] },
  { of: ODDMENTS, chance: 2 / 3 },
];

interface DepthLoot {
  /** In each of `GOLD_PILES` piles. */
  readonly gold: Span;
  readonly drops: readonly Drop[];
}

export const GOLD_PILES = 4;

/** What every area of a depth holds, from depth 1 down. The cures for blindness and the cloak keep the game fair. */
// biome-ignore format: a table
export const DEPTH_LOOT: readonly DepthLoot[] = [
  { gold: [20, 50], drops: [...COMMON, { of: STRONG_WANDS, count: 2 }, { of: ["potion of healing"], at: "start" }, { of: ["unicorn horn"] }] },
  { gold: [30, 70], drops: [...COMMON, { of: STRONG_WANDS, count: 3 }, { of: ["potion of healing"] }, { of: JEWELS, chance: 1 / 2 }] },
  { gold: [40, 90], drops: [...COMMON, { of: STRONG_WANDS, count: 3 }, { of: ["potion of healing"] }, { of: JEWELS, chance: 1 / 2 }] },
  { gold: [40, 90], drops: [...COMMON, { of: STRONG_WANDS, count: 3 }, { of: ["potion of extra healing"] }, { of: JEWELS }] },
  { gold: [50, 100], drops: [...COMMON, { of: STRONG_WANDS, count: 3 }, { of: ["potion of extra healing"] }, { of: ["cloak of magic resistance"] }] },
  { gold: [60, 120], drops: [...COMMON, { of: DEEP_WANDS, count: 4 }, { of: ["potion of extra healing"] }, { of: JEWELS }] },
  { gold: [60, 120], drops: [...COMMON, { of: DEEP_WANDS, count: 4 }, { of: ["potion of extra healing"], count: 2 }, { of: ["scroll of charging"] }] },
  { gold: [60, 120], drops: [{ of: DEEP_WANDS, count: 3, at: "hoard" }, { of: ["potion of extra healing", "potion of speed"], count: 2, at: "hoard" }, { of: ["scroll of teleportation"], at: "start" }] },
];

/** The wands that intelligent monsters attack with. */
export const MONSTER_WANDS: Weights = {
  "wand of magic missile": 8,
  "wand of fire": 4,
  "wand of lightning": 3,
  "wand of cold": 4,
  "wand of sleep": 1,
};

/** What else an intelligent monster may carry. */
export const MONSTER_SUPPLIES: readonly Drop[] = [
  { of: ["potion of healing"], chance: 1 / 6 },
  { of: ["scroll of teleportation"], chance: 1 / 12 },
  { of: ["wand of digging"], chance: 1 / 25 },
];
