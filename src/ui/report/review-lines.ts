import type { Review } from "../../review/review.js";
import type { TurningPoint } from "../../review/turning-point.js";
import { capitalised } from "../../text/names.js";

/** "Best shot, T:212". */
export function pointHeading({ kind, turn }: TurningPoint): string {
  return `${capitalised(kind)}, T:${turn}`;
}

export function reviewLines({ points, caveat }: Review): string[] {
  return [...points.map((point) => `${pointHeading(point)}. ${point.text}`), ...(caveat === null ? [] : [caveat])];
}
