import tombstone from "../../../../assets/tombstone.txt?raw";
import trophy from "../../../../assets/victory.txt?raw";
import type { Obituary } from "../../../play/ending/obituary.js";
import { INK } from "../../palette.js";
import type { Canvas } from "../../terminal/canvas.js";
import { wrap } from "../../terminal/text.js";

export const MONUMENT = { width: 29, height: 11 } as const;

/** Both pictures leave this space for words. */
const FACE = { x: 5, y: 3, width: 18, height: 6 } as const;

/** A tombstone or a trophy, with its inscription. */
export function drawMonument(canvas: Canvas, { hasWon, role, fate }: Obituary): void {
  const rows = (hasWon ? trophy : tombstone).trimEnd().split("\n");
  for (const [y, row] of rows.entries()) {
    const isGrass = !hasWon && y === rows.length - 1;
    canvas.text(0, y, row, hasWon ? INK.warning : isGrass ? INK.good : INK.muted);
  }
  const face = canvas.region(FACE.x, FACE.y, FACE.width, FACE.height);
  const lines = wrap(fate, FACE.width);
  const top = lines.length + 2 < FACE.height ? 1 : 0;
  face.textCentred(top, role, INK.title);
  for (const [y, line] of lines.entries()) face.textCentred(2 * top + 1 + y, line);
}
