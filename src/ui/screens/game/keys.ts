import type { Direction } from "../../../core/direction.js";
import type { Point } from "../../../core/grid.js";
import type { View } from "../../../engine/view.js";
import type { GameCommand, Keymap } from "../../../storage/keymap.js";
import { clamp, isSamePoint } from "../../geometry.js";
import type { Hint } from "../../widgets/hints.js";

/** A hint with the command's real key. There is none for a command that has no key. */
export function hintFor(keymap: Keymap, command: GameCommand, label: string): Hint[] {
  const [key] = keymap.binding(command).keys;
  return key === undefined ? [] : [[key, label]];
}

/** Moves a cursor, and keeps it on the map. */
export function nudged(view: View, { x, y }: Point, { dx, dy }: Direction, squares = 1): Point {
  return { x: clamp(x + dx * squares, 0, view.width - 1), y: clamp(y + dy * squares, 0, view.height - 1) };
}

/** The point after `current` for Tab, or before it for Shift-Tab. */
export function cycled(points: readonly Point[], current: Point | undefined, key: string): Point | undefined {
  const index = points.findIndex((point) => isSamePoint(point, current));
  return key === "tab" ? points[(index + 1) % points.length] : points.at(Math.max(0, index) - 1);
}

/** Names the direction keys. The diagonals are spelled out, since a newcomer would not guess them. */
export function movementHints(keymap: Keymap, label: string): Hint[] {
  const keysOf = (commands: readonly GameCommand[]) => commands.map((command) => keymap.binding(command).keys);
  const letters = (all: readonly (readonly string[])[]) =>
    all.map((keys) => keys.find((key) => key.length === 1) ?? "").join("");
  const straight = keysOf(["move-w", "move-s", "move-n", "move-e"]);
  const diagonals = letters(keysOf(["move-nw", "move-ne", "move-sw", "move-se"]));
  const hasArrows = straight[0]?.includes("left");
  return [hasArrows ? ["arrows", `or ${diagonals} ${label}`] : ["keys", `${letters(straight)}${diagonals} ${label}`]];
}
