import { DIRECTIONS, type Direction } from "../core/direction.js";
import type { Point } from "../core/grid.js";
import type { Aim } from "../engine/action.js";
import type { Aiming } from "../engine/weapon.js";

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function isSamePoint(one: Point | undefined, other: Point | undefined): boolean {
  return one?.x === other?.x && one?.y === other?.y;
}

/** Distance in king's moves. */
export function movesBetween(one: Point, other: Point): number {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

export function nearestFirst<Thing extends Point>(things: readonly Thing[], from: Point): Thing[] {
  const range = ({ x, y }: Point): number => Math.hypot(x - from.x, y - from.y);
  return things.toSorted((a, b) => range(a) - range(b));
}

/** The nearest of the eight directions. There is none from a square to itself. */
export function directionToward(from: Point, to: Point): Direction | undefined {
  if (isSamePoint(from, to)) return undefined;
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return DIRECTIONS[(eighths + 8) % 8];
}

/** The aim at a square. A ray takes the nearest of the eight directions. */
export function aimToward(aiming: Aiming, from: Point, to: Point): Aim {
  const direction = directionToward(from, to);
  if (direction === undefined) return { type: "self" };
  return aiming === "square" ? { type: "square", x: to.x, y: to.y } : { type: "direction", direction };
}

export function arrowOf(dx: number, dy: number): string {
  return "↖↑↗←·→↙↓↘".charAt((dy + 1) * 3 + dx + 1);
}
