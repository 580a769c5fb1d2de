import lettering from "../../../assets/brain-on-fire.txt?raw";
import type { Point } from "../../core/grid.js";
import { PSI_FRAMES } from "../../play/scene/beats.js";
import { PSI_BOLT_MESSAGES } from "../../text/phrases.js";
import type { Canvas } from "../terminal/canvas.js";
import type { Viewport } from "./viewport.js";

export const PSI_INK = { fg: 201, bg: 231, inverse: true, bold: true } as const;

const BRAIN_ON_FIRE = PSI_BOLT_MESSAGES[1];
const LETTERING = lettering.trimEnd().split("\n");
const LETTERING_WIDTH = Math.max(...LETTERING.map((row) => row.length));
/** From the tip of a flame to its root. */
const FLAME = [52, 88, 124, 160, 202, 208, 214, 220];
const RINGS = [201, 165, 129, 93, 54];

/** Flames that climb the whole map, behind the words. */
function drawBlaze(canvas: Canvas, frame: number): void {
  canvas.fill();
  const rise = Math.min(1, (frame + 1) / 3);
  for (let x = 0; x < canvas.width; x++) {
    const flicker = (Math.sin(x * 0.9 + frame * 2) + Math.sin(x * 0.37 - frame)) / 8;
    const height = Math.round(canvas.height * rise * (0.8 + flicker));
    for (let depth = 0; depth < height; depth++) {
      const heat = FLAME[Math.floor((depth / height) ** 2 * FLAME.length)];
      canvas.put(x, canvas.height - height + depth, " ", { bg: heat });
    }
  }
  const words = canvas.centred(LETTERING_WIDTH, LETTERING.length);
  for (const [y, row] of LETTERING.entries()) {
    for (const [x, glyph] of [...row].entries()) if (glyph !== " ") words.put(x, y, glyph, { fg: 231, bg: 16 });
  }
}

/** One frame of a psi bolt. Rings close on the hero, or for the message that the game is named for, the map burns. */
export function drawPsiBolt(map: Viewport, hero: Point, message: string, frame: number): void {
  const { canvas, grid } = map;
  if (message === BRAIN_ON_FIRE && frame > 0) {
    drawBlaze(canvas, frame - 1);
    return;
  }
  const radius = PSI_FRAMES - 1 - frame;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const bg = RINGS[Math.round(Math.hypot(x - hero.x, y - hero.y)) - radius];
      if (bg !== undefined) map.tint(x, y, { bg, inverse: false });
    }
  }
  const banner = canvas.region(0, hero.y - map.origin.y > canvas.height / 2 ? 1 : canvas.height - 4, canvas.width, 3);
  banner.fill(" ", PSI_INK);
  banner.textCentred(1, message, PSI_INK);
}
