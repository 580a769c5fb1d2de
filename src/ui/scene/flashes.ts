import type { Flash } from "../../play/scene/flashes.js";
import { glowOf } from "./element-colours.js";
import type { Viewport } from "./viewport.js";

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Draws an effect as it stands after its first `count` flashes: a bright head, its trail, and the light they cast. */
export function drawFlashes(map: Viewport, flashes: readonly Flash[], count = flashes.length): void {
  const past = flashes.slice(0, count);
  const start = past.findLastIndex(({ begins }) => begins);
  const shown = past.slice(Math.max(0, start));
  const head = shown.at(-1);
  for (const { element, squares } of shown) {
    const light = { bg: glowOf(element).faint };
    for (const { x, y } of squares) for (const [dx, dy] of SIDES) map.tint(x + dx, y + dy, light);
  }
  for (const flash of shown) {
    const { core, strong } = glowOf(flash.element);
    const style = { fg: core, bg: strong, bold: true, inverse: flash === head };
    const filler = flash.glyph === "-" || flash.glyph === "*" ? flash.glyph : " ";
    for (const { x, y } of flash.squares) map.put(x, y, flash.glyph, style, filler);
  }
}

/** How long a flash stays before the next, in milliseconds at the normal pace. The last of an effect lingers. */
export function flashDelay(flashes: readonly Flash[], index: number): number {
  return flashes[index + 1]?.begins === false ? 25 : 160;
}
