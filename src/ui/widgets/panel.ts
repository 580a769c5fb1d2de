import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import { type Text, truncate } from "../terminal/text.js";
import { drawHints, type Hint, hintsWidth } from "./hints.js";

/** The columns and rows that a panel's frame and padding take. */
export const PANEL_MARGIN = { width: 4, height: 2 } as const;

/** Blanks the canvas and frames it, with a title in the top edge and hints in the bottom one. Returns the inside. */
export function drawPanel(canvas: Canvas, title: Text = "", hints: readonly Hint[] = []): Canvas {
  const { width, height } = canvas;
  const edge = "─".repeat(Math.max(0, width - 2));
  canvas.fill();
  canvas.text(0, 0, `┌${edge}┐`, INK.frame);
  canvas.text(0, height - 1, `└${edge}┘`, INK.frame);
  for (const x of [0, width - 1]) canvas.region(x, 1, 1, height - 2).fill("│", INK.frame);
  if (title !== "") {
    canvas.put(1, 0, " ");
    canvas.put(canvas.text(2, 0, truncate(title, width - PANEL_MARGIN.width), INK.title), 0, " ");
  }
  if (hints.length > 0) {
    const gap = canvas.region(1, height - 1, Math.min(hintsWidth(hints) + 2, width - 2), 1);
    gap.fill();
    drawHints(gap.region(1, 0, gap.width - 2), hints);
  }
  return canvas.region(2, 1, width - PANEL_MARGIN.width, height - PANEL_MARGIN.height);
}
