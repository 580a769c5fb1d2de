import type { Point } from "../../core/grid.js";
import { PSI_FRAMES } from "../../play/scene/beats.js";
import type { Beat, Flash } from "../../play/scene/flashes.js";
import { glowOf } from "./element-colours.js";
import { itemLook } from "./looks.js";
import { drawPsiBolt } from "./psi.js";
import type { Viewport } from "./viewport.js";

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const SPARKS = [
  [-1, -1, "\\"],
  [1, -1, "/"],
  [-1, 1, "/"],
  [1, 1, "\\"],
] as const;

/** In milliseconds at the normal pace. */
const DELAYS = { step: 22, blast: 150, last: 140, hit: 110, kill: 130, burst: 150, loss: 320, psi: 75 } as const;
const LAST_OF_PSI = 350;

function drawBeat(map: Viewport, { text = "", glyph, element }: Flash, beat: Beat, { x, y }: Point): void {
  if (beat === "psi") drawPsiBolt(map, { x, y }, text, Number(glyph) || 0);
  else if (beat === "hit") {
    const digits = text.length > map.cellWidth ? "**" : text;
    map.put(x, y, digits.charAt(0), { fg: 231, bg: 160, bold: true, inverse: true }, digits.charAt(1) || " ");
  } else if (beat === "kill") {
    for (const [dx, dy, spark] of SPARKS) map.put(x + dx, y + dy, spark, { fg: 196, bold: true });
    map.put(x, y, "X", { fg: 196, bg: 231, bold: true, inverse: true });
  } else {
    const { core, strong } = glowOf(element);
    for (const [dx, dy] of SIDES) map.put(x + dx, y + dy, itemLook(glyph).glyph, { fg: core, bg: strong, bold: true });
    map.tint(x, y, { fg: core, bg: 16, inverse: true });
  }
}

/** Draws an action as it stands after its first `count` flashes: a bright head, its trail, and what it last did. */
export function drawFlashes(map: Viewport, flashes: readonly Flash[], count = flashes.length): void {
  const past = flashes.slice(0, count);
  const start = past.findLastIndex(({ begins }) => begins);
  const trail = past.slice(Math.max(0, start)).filter(({ beat }) => beat === undefined);
  const head = past.at(-1);
  for (const { element, squares } of trail) {
    const light = { bg: glowOf(element).faint };
    for (const { x, y } of squares) for (const [dx, dy] of SIDES) map.tint(x + dx, y + dy, light);
  }
  for (const flash of trail) {
    const { core, strong } = glowOf(flash.element);
    const style = { fg: core, bg: strong, bold: true, inverse: flash === head };
    const filler = flash.glyph === "-" || flash.glyph === "*" ? flash.glyph : " ";
    for (const { x, y } of flash.squares) map.put(x, y, flash.glyph, style, filler);
  }
  // The scene is from before the action, so the dead are struck from it here.
  for (const { beat, squares } of past)
    if (beat === "kill") for (const { x, y } of squares) map.put(x, y, "%", { fg: 160 });
  if (head?.beat !== undefined) for (const square of head.squares) drawBeat(map, head, head.beat, square);
}

/** How long a flash stays before the next, in milliseconds at the normal pace. The last of an effect lingers. */
export function flashDelay(flashes: readonly Flash[], index: number): number {
  const { beat, glyph } = flashes[index] ?? {};
  if (beat === "psi" && glyph === `${PSI_FRAMES - 1}`) return LAST_OF_PSI;
  if (beat !== undefined) return DELAYS[beat];
  return glyph === "*" ? DELAYS.blast : flashes[index + 1]?.begins === false ? DELAYS.step : DELAYS.last;
}
