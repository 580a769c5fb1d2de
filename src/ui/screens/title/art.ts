import bankShot from "../../../../assets/bank-shot.txt?raw";
import logo from "../../../../assets/title.txt?raw";
import { COLOURS, INK } from "../../palette.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { Style } from "../../terminal/style.js";

const LOGO = logo.trimEnd().split("\n");
const LOGO_WIDTH = Math.max(...LOGO.map((row) => row.length));
/** A colour for each row, from the tips of the flames to the embers. */
const HEAT = [202, 208, 226, 220, 214, 208, 202];

const RAY = { fg: COLOURS.orange, bold: true };
const INKS: Readonly<Record<string, Style>> = {
  "/": RAY,
  "\\": RAY,
  "@": { fg: COLOURS.white, bold: true },
  o: { fg: COLOURS["bright-green"], bold: true },
  "■": INK.muted,
};

export function drawLogo(canvas: Canvas): void {
  for (const [y, row] of LOGO.entries()) canvas.text((canvas.width - LOGO_WIDTH) >> 1, y, row, { fg: HEAT[y] });
}

export function drawBankShot(canvas: Canvas): void {
  for (const [y, row] of bankShot.split("\n").entries())
    for (const [x, glyph] of [...row].entries()) canvas.put(x, y, glyph, INKS[glyph] ?? INK.frame);
}
