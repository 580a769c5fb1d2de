import { type Grid, type Square, xOf, yOf } from "../../../core/grid.js";
import type { Path } from "../../../odds/odds.js";
import { headingName } from "../../../text/explain.js";

/** A straight stretch of a path. */
interface PathLeg {
  readonly heading: string;
  end: Square;
  length: number;
}

/** The way that one ray takes. A shot that forks has several. */
export interface Strand {
  readonly start: Square;
  readonly legs: PathLeg[];
}

/** How a path comes to one of its squares. Null where it does not fly in from next door, as in a blast. */
export function stepInto(grid: Grid, { squares, origins }: Path, index: number): [dx: number, dy: number] | null {
  const [from, to] = [origins[index], squares[index]];
  if (from === undefined || to === undefined) return null;
  const [dx, dy] = [xOf(grid, to) - xOf(grid, from), yOf(grid, to) - yOf(grid, from)];
  return Math.max(Math.abs(dx), Math.abs(dy)) === 1 ? [dx, dy] : null;
}

/** Rays fly abreast, so a path lists their squares mixed together. This sorts them out again. */
export function strandsOf(grid: Grid, path: Path): Strand[] {
  const strands: Strand[] = [];
  path.squares.forEach((end, index) => {
    const step = stepInto(grid, path, index);
    const start = path.origins[index];
    if (step === null || start === undefined) return;
    const heading = headingName(...step);
    const waiting = strands.filter(({ legs }) => legs.at(-1)?.end === start);
    const straightOn = waiting.map(({ legs }) => legs.at(-1)).find((leg) => leg?.heading === heading);
    const leg = { heading, end, length: 1 };
    if (straightOn !== undefined) Object.assign(straightOn, { end, length: straightOn.length + 1 });
    else if (waiting[0] !== undefined) waiting[0].legs.push(leg);
    else strands.push({ start, legs: [leg] });
  });
  return strands;
}
