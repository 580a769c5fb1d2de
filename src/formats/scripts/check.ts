import { contains, type Point, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import type { Refusal } from "../../engine/action.js";
import type { Creature, Game } from "../../engine/state.js";

/** What an expectation can look at. It sees the game as it truly is, not only what the hero knows. */
export interface AfterAction {
  readonly game: Game;
  /** The different messages of the last action line, over all its repeats. */
  readonly messages: readonly string[];
  readonly refusal: Refusal | null;
}

export interface CheckResult {
  readonly holds: boolean;
  /** What is there, in words. */
  readonly found: string;
}

/** `who` is the hero, or the monster that the expectation is about. */
export type Check = (moment: AfterAction, who: Creature) => CheckResult;

export function negatedIf(isNegated: boolean, check: Check): Check {
  if (!isNegated) return check;
  return (moment, who) => {
    const { holds, found } = check(moment, who);
    return { holds: !holds, found };
  };
}

/** A square off the map is a mistake in the script: denying something of it would otherwise always pass. */
export function squareOf({ level }: Game, { x, y }: Point): Square {
  if (contains(level, x, y)) return squareAt(level, x, y);
  throw new InputError(`${x},${y} is off the map, which ends at ${level.width - 1},${level.height - 1}`);
}

const MOST_LISTED = 20;

/** What was found, with commas between, and cut short if there is much of it. */
export function itemised(things: readonly string[], none: string): string {
  const more = things.length > MOST_LISTED ? [`and ${things.length - MOST_LISTED} more`] : [];
  return things.length === 0 ? none : [...things.slice(0, MOST_LISTED), ...more].join(", ");
}
