import type { Moment } from "../../../formats/recordings/playback.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64] as const;

export const OPENING_MS = 800;

/** How long a moment stays at normal speed, in milliseconds: longer when there is something to read. */
export function dwell({ fresh, step }: Moment): number {
  return step.number === 0 ? OPENING_MS : 140 + 300 * Math.min(fresh, 4);
}
