import { labelOf } from "../core/grid.js";
import type { Odds } from "./odds.js";

export interface CreatureFigures {
  hit: number;
  killed: number;
  damage: number;
  /** Mean turns of blindness added. Simulation only. */
  blinded?: number;
  /** The chance of being blinded. Exact odds only. */
  blindChance?: number;
  lost: Record<string, number>;
  /** Simulation only. */
  burnt?: Record<string, number>;
}

/** What `odds --json` and `simulate --json` print. Squares are written `x,y`, and creatures go by where they started. */
export interface Figures {
  squares: Record<string, number>;
  terrain: Record<string, Record<string, number>>;
  creatures: Record<string, CreatureFigures>;
  /** Simulation only. */
  messages?: Record<string, number>;
}

/** Drops the last few digits, which are only rounding error. */
const tidy = (value: number): number => Math.round(value * 1e12) / 1e12;

export function figuresOf({ grid, squares, terrain, creatures }: Odds): Figures {
  const figures: Figures = { squares: {}, terrain: {}, creatures: {} };
  for (const [square, chance] of squares) figures.squares[labelOf(grid, square)] = tidy(chance);
  for (const [square, surfaces] of terrain) {
    figures.terrain[labelOf(grid, square)] = Object.fromEntries(
      [...surfaces].map(([name, chance]) => [name, tidy(chance)]),
    );
  }
  for (const { square, hit, killed, damage, blinded, atRisk } of creatures) {
    const lost: Record<string, number> = {};
    for (const { item, chance } of atRisk.values())
      lost[item.kind.name] = tidy((lost[item.kind.name] ?? 0) + item.count * chance);
    figures.creatures[labelOf(grid, square)] = {
      hit: tidy(hit),
      killed: tidy(killed),
      damage: tidy(damage),
      blindChance: tidy(blinded),
      lost,
    };
  }
  return figures;
}
