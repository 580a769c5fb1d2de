import { INK } from "../palette.js";
import { box, contentOf } from "../terminal/blessed.js";
import type { Canvas } from "../terminal/canvas.js";
import { type Span, spansOf, type Text, truncate } from "../terminal/text.js";
import { drawHints, type Hint, hintsWidth } from "./hints.js";

/** The columns and rows that a panel's frame and padding take. */
export const PANEL_MARGIN = { width: 4, height: 2 } as const;

const BORDER = { fg: INK.frame.fg };

const inTitleInk = (span: Span): Span => ({ ...INK.title, ...span });

/** Covers the canvas with a bordered box, with a title in the top edge and hints in the bottom one. Returns the inside. */
export function drawPanel(canvas: Canvas, title: Text = "", hints: readonly Hint[] = []): Canvas {
  const { width, height } = canvas;
  const panel = canvas.place("panel", (options) => box({ ...options, border: "line", style: { border: BORDER } }));
  if (title === "") panel.removeLabel();
  else panel.setLabel(contentOf([" ", ...spansOf(truncate(title, width - 6)).map(inTitleInk), " "]));
  if (hints.length > 0) {
    const gap = canvas.region(1, height - 1, Math.min(hintsWidth(hints) + 2, width - 2), 1);
    gap.fill();
    drawHints(gap.region(1, 0, gap.width - 2), hints);
  }
  return canvas.region(2, 1, width - PANEL_MARGIN.width, height - PANEL_MARGIN.height);
}
