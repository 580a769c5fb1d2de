import type { Drop, Span, Weights } from "./population.js";

export const STRONG_WANDS = ["wand of fire", "wand of lightning", "wand of cold"];
/** Most of Gehennom resists fire. */
export const DEEP_WANDS = ["wand of lightning", "wand of cold"];
export const STICKS = ["staff of lightning bolts", "staff of firebolts", "wand of ball lightning"];
const JEWELS = ["ring", "ring", "amulet"];
const ODDMENTS = ["tool", "tool", "spellbook", "weapon", "armor"];
const STRONG: Drop = { of: STRONG_WANDS };
const DEEP: Drop = { of: DEEP_WANDS };
const HEALING: Drop = { of: ["potion of healing"] };
const ELIXIR: Drop = { of: ["potion of extra healing"] };

const COMMON: readonly Drop[] = [
  { of: ["wand"], chance: 1 / 2 },
  { of: ["potion"], count: 2, chance: 2 / 3 },
  { of: ["scroll"], count: 2, chance: 2 / 3 },
  { of: ["armor"] },
  { of: ODDMENTS, chance: 2 / 3 },
];

interface DepthLoot {
  /** In each of `GOLD_PILES` piles. */
  readonly gold: Span;
  readonly drops: readonly Drop[];
}

export const GOLD_PILES = 4;

/**
 * What every area of a depth holds, from depth 1 down. The cures for blindness and the cloak keep the game fair. Drops
 * go to the bands in turn, so depth 1's wands lie by its beasts, which cannot pick them up.
 */
// biome-ignore format: a table
export const DEPTH_LOOT: readonly DepthLoot[] = [
  { gold: [15, 35], drops: [{ ...STRONG, count: 2 }, ...COMMON, { ...HEALING, at: "start" }, { of: ["unicorn horn"] }] },
  { gold: [20, 40], drops: [...COMMON, STRONG] },
  { gold: [20, 45], drops: [...COMMON, STRONG, { ...HEALING, chance: 1 / 2 }, { of: JEWELS, chance: 1 / 2 }] },
  { gold: [20, 45], drops: [...COMMON, STRONG, { ...STRONG, chance: 1 / 4 }, { of: JEWELS }] },
  { gold: [20, 45], drops: [...COMMON, STRONG, { of: ["wand of lightning"] }, { of: ["cloak of magic resistance"] }] },
  { gold: [20, 45], drops: [...COMMON, DEEP, { of: JEWELS }] },
  { gold: [20, 45], drops: [...COMMON, { ...DEEP, count: 2 }, HEALING, { of: ["amulet of warding"] }] },
  { gold: [20, 45], drops: [{ of: ["wand of cold"], count: 3, at: "hoard" }, { ...ELIXIR, count: 3, at: "hoard" }, { of: ["potion of speed"], count: 2, at: "hoard" }, { of: ["ring of cold resistance"], at: "hoard" }, { of: ["scroll of teleportation"], at: "start" }, { of: ["scroll of fire"], at: "start" }] },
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
  { of: ["potion of healing"], chance: 1 / 10 },
  { of: ["scroll of teleportation"], chance: 1 / 12 },
  { of: ["wand of digging"], chance: 1 / 25 },
];
