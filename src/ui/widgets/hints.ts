import { keyLabel } from "../../storage/key-names.js";
import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import { textWidth } from "../terminal/text.js";

/** A key's name and what it does. Clicking the hint presses the key. */
export type Hint = readonly [key: string, label: string];

const GAP = 2;

function hintWidth([key, label]: Hint): number {
  return textWidth(`${keyLabel(key)} ${label}`);
}

export function hintsWidth(hints: readonly Hint[]): number {
  return hints.reduce((width, hint) => width + GAP + hintWidth(hint), -GAP);
}

/** Draws hints from the top left, on as many rows as the canvas has. Those that do not fit are left out. */
export function drawHints(canvas: Canvas, hints: readonly Hint[]): void {
  let x = 0;
  let y = 0;
  for (const hint of hints) {
    const [key, label] = hint;
    const width = hintWidth(hint);
    if (x > 0 && x + width > canvas.width) [x, y] = [0, y + 1];
    const place = canvas.region(x, y, width, 1);
    place.text(place.text(0, 0, keyLabel(key), INK.key) + 1, 0, label, INK.muted);
    place.clickAs(key);
    x += width + GAP;
  }
}
