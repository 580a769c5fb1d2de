import { percent } from "../../../text/names.js";
import { INK } from "../../palette.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { Style } from "../../terminal/style.js";
import { type Span, type Text, textWidth, truncate } from "../../terminal/text.js";

/** A line of a panel. A click on it presses its key. */
export interface PanelRow {
  readonly text: Text;
  readonly right?: Text;
  readonly key?: string | undefined;
}

export const BLANK: PanelRow = { text: "" };

export function drawPanelRows(canvas: Canvas, rows: readonly PanelRow[]): void {
  const fitting = rows.length > canvas.height ? canvas.height - 1 : rows.length;
  for (const [y, { text, right = "", key }] of rows.slice(0, fitting).entries()) {
    canvas.text(0, y, truncate(text, canvas.width - textWidth(right)));
    canvas.textRight(y, right);
    if (key !== undefined) canvas.region(0, y, canvas.width, 1).clickAs(key);
  }
  if (fitting < rows.length)
    canvas.text(0, fitting, `${rows.length - fitting} more lines in a taller window`, INK.muted);
}

export function heading(text: string, right = ""): PanelRow {
  return { text: { text, ...INK.heading }, right: { text: right, ...INK.muted } };
}

export function cell(text: string, width: number, style: Style = {}): Span {
  return { text: text.padStart(width), ...style };
}

/** A chance in a column. One that is nil is a dash, so that the others stand out. */
export function chanceCell(chance: number, style: Style = {}, width = 5): Span {
  return chance > 0 ? cell(percent(chance), width, style) : cell("-", width, INK.muted);
}
