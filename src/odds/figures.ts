import { labelOf, type Square } from "../core/grid.js";
import { STATUSES } from "../engine/status.js";
import type { Odds } from "./odds.js";

export interface CreatureFigures {
  hit: number;
  killed: number;
  damage: number;
  /** Mean turns of blindness added. */
  blinded: number;
  /** The chance of being blinded. */
  blindChance: number;
  /** The chance of gaining each status. */
  statuses: Record<string, number>;
  /** The chance that something in the pack is destroyed. */
  packLoss: number;
  lost: Record<string, number>;
  burnt: Record<string, number>;
  /** The chance of ending on each other square. */
  moved: Record<string, number>;
  /** The chance of losing each number of HP. Only on request. */
  histogram?: Record<string, number>;
}

export const UNTOUCHED: Readonly<CreatureFigures> = {
  hit: 0,
  killed: 0,
  damage: 0,
  blinded: 0,
  blindChance: 0,
  statuses: {},
  packLoss: 0,
  lost: {},
  burnt: {},
  moved: {},
};

/** What `odds --json` and `simulate --json` print. Squares are written `x,y`, and creatures go by where they started. */
export interface Figures {
  squares: Record<string, number>;
  terrain: Record<string, Record<string, number>>;
  creatures: Record<string, CreatureFigures>;
  /** The mean number of charges that the hero gains, if any. */
  chargesGained?: number;
  /** Set where `odds` had too many cases to walk, and estimated the figures. */
  estimated?: true;
  /** For a monster's cast: the chance that each spell is the one cast, or "fumble". */
  spells?: Record<string, number>;
  /** Each spell's share of the bare roll, as the psi bolt page counts it. Exact odds only, like the next two. */
  spellRolls?: Record<string, number>;
  /** The chance of each of psi bolt's messages from this cast, and from a psi bolt that is cast. */
  psiMessages?: Record<string, number>;
  psiMessagesPerBolt?: Record<string, number>;
  /** Simulation only. */
  messages?: Record<string, number>;
}

/** Drops the last few digits, which are only rounding error. */
export function tidy(value: number): number {
  return value > 0 && value < 1e-6 ? Number(value.toPrecision(6)) : Math.round(value * 1e12) / 1e12;
}

export function recordOf<Key>(
  totals: Iterable<readonly [Key, number]>,
  name: (key: Key) => string,
): Record<string, number> {
  const record: Record<string, number> = {};
  for (const [key, value] of totals) if (value > 0) record[name(key)] = tidy((record[name(key)] ?? 0) + value);
  return record;
}

export function figuresOf(odds: Odds, wantsHistograms = false): Figures {
  const { grid, squares, terrain, creatures, chargesGained, isExact } = odds;
  const label = (square: Square): string => labelOf(grid, square);
  const figures: Figures = { squares: recordOf(squares, label), terrain: {}, creatures: {} };
  for (const [square, surfaces] of terrain) figures.terrain[label(square)] = recordOf(surfaces, String);
  for (const own of creatures) {
    const chances = STATUSES.map((status) => [status, own.chanceOf(status)] as const);
    const statuses = recordOf(chances, String);
    figures.creatures[label(own.square)] = {
      hit: tidy(own.hit),
      killed: tidy(own.killed),
      damage: tidy(own.damage),
      blinded: tidy(own.blindTurns),
      blindChance: statuses.blind ?? 0,
      statuses,
      packLoss: tidy(own.packLoss),
      lost: recordOf(own.lost, ({ name }) => name),
      burnt: recordOf(own.burnt, ({ name }) => name),
      moved: recordOf(own.moved, label),
      ...(wantsHistograms && { histogram: recordOf(own.histogram.entries(), String) }),
    };
  }
  if (chargesGained !== 0) figures.chargesGained = tidy(chargesGained);
  if (!isExact) figures.estimated = true;
  return figures;
}
