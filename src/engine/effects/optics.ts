import type { Heading } from "../../core/direction.js";
import { Terrain } from "../terrain.js";

// What vanes and prisms do to a ray. It costs no range, and counts as a bounce.

/** The two headings that lie an eighth of a turn to either side. */
export function flanksOf({ dx, dy }: Heading): Heading[] {
  return [1, -1].map((side) => ({ dx: Math.sign(dx + side * dy), dy: Math.sign(dy - side * dx) }));
}

/** The headings on which a ray leaves a vane or a prism. None, if it passes unchanged. */
export function waysOut(terrain: Terrain, { dx, dy }: Heading, hasBounced: boolean): Heading[] {
  if (terrain === Terrain.Prism) return hasBounced ? [] : [{ dx, dy }, ...flanksOf({ dx, dy })];
  const way = terrain === Terrain.RisingVane ? { dx: 0 - dy, dy: 0 - dx } : { dx: dy, dy: dx };
  return way.dx === dx && way.dy === dy ? [] : [way];
}

/** What a push makes of a vane. Undefined for any other terrain. */
export function swivelled(terrain: Terrain): Terrain | undefined {
  if (terrain === Terrain.RisingVane) return Terrain.FallingVane;
  return terrain === Terrain.FallingVane ? Terrain.RisingVane : undefined;
}
