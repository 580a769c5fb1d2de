import { blockAround, type Point, pointOf, type Square } from "../../core/grid.js";
import { elementOf } from "../../engine/discharge.js";
import type { Detail } from "../../engine/events.js";
import { seesSquare } from "../../engine/sight/sight.js";
import type { Game } from "../../engine/state.js";
import type { Odds, ShotStep } from "../../odds/odds.js";

/** What befalls a creature: a wound, its death, an item that a monster or the hero loses, or a psi bolt. */
export const BEATS = ["hit", "kill", "burst", "loss", "psi"] as const;
export type Beat = (typeof BEATS)[number];

/** One frame of an effect as the hero saw it: a square of a ray or bolt, or the squares of a blast. */
export interface Flash {
  /** An element, or "dig". */
  readonly element: string;
  /** `| - / \` for a step, and `*` for a blast. */
  readonly glyph: string;
  readonly squares: readonly Point[];
  /** True for the first frame that is seen of an effect. */
  readonly begins: boolean;
  /** Set if the frame shows what befalls the creature on its square. The glyph of a lost item is its class. */
  readonly beat?: Beat | undefined;
  /** The damage, the item's name or the psi bolt's message. */
  readonly text?: string | undefined;
}

export function rayGlyph(dx: number, dy: number): string {
  if (dx === 0 || dy === 0) return dx === 0 ? "|" : "-";
  return dx === dy ? "\\" : "/";
}

/** Returns a listener for an action's details, which adds what the hero sees of them to `flashes`. */
export function collectFlashes(game: Game, flashes: Flash[]): (detail: Detail) => void {
  let element = "";
  let begins = true;
  const add = (glyph: string, squares: readonly Square[]): void => {
    const seen = squares.filter((square) => seesSquare(game, square)).map((square) => pointOf(game.level, square));
    if (seen.length === 0) return;
    flashes.push({ element, glyph, squares: seen, begins });
    begins = false;
  };
  return (detail) => {
    if (detail.type === "launch") element = elementOf(detail.by);
    else if (detail.type === "step") add(rayGlyph(detail.dx, detail.dy), [detail.square]);
    else if (detail.type === "leap") add("*", [detail.square]);
    else if (detail.type === "effect-over") begins = true;
    else if (detail.type === "blast") {
      element = detail.element;
      add("*", blockAround(game.level, detail.centre));
    }
  };
}

/** The line that the likeliest step into each square draws on it. */
export function pathGlyphs({ grid, steps, blasts }: Odds): Map<Square, string> {
  const blasted = new Set([...blasts.keys()].flatMap((centre) => blockAround(grid, centre)));
  const glyphOf = ({ from, to }: ShotStep): string => {
    const [start, end] = [pointOf(grid, from), pointOf(grid, to)];
    return rayGlyph(Math.sign(end.x - start.x), Math.sign(end.y - start.y));
  };
  const likeliestLast = steps.filter(({ to }) => !blasted.has(to)).sort((a, b) => a.times - b.times);
  return new Map(likeliestLast.map((step) => [step.to, glyphOf(step)]));
}
