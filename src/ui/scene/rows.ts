import type { SceneItem, SceneMonster } from "../../play/scene/scene.js";
import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import { type Span, spansOf, type Text, textWidth, truncate } from "../terminal/text.js";

/** How much a row of the sidebar is needed. Those that are needed least give way first. */
export const Need = { Spacing: 0, Extra: 1, Useful: 2, Pressing: 3, Vital: 4 } as const;

/** One line of the sidebar. The note goes at its right, and `about` is what a click on it means. */
export interface Row {
  readonly text: Text;
  readonly note?: Text;
  readonly about?: SceneItem | SceneMonster;
  readonly need: number;
  /** Stands for the row in the line that lists what had no room. */
  readonly sign?: Span;
}

export const BLANK: Row = { text: "", need: Need.Spacing };

export const label = (text: string): Span => ({ text, ...INK.muted });

/** The rows that fit, in their order. Of those that are needed equally, the later give way. */
export function fitted(rows: readonly Row[], height: number): readonly Row[] {
  const ranked = rows.toSorted((a, b) => b.need - a.need);
  const isAnyHidden = ranked.slice(height).some(({ sign }) => sign !== undefined);
  const kept = new Set(ranked.slice(0, isAnyHidden ? height - 1 : height));
  const signs = rows.flatMap((row) => (kept.has(row) ? [] : (row.sign ?? [])));
  const rest = { text: [label("also "), ...signs], need: Need.Vital };
  return [...rows.filter((row) => kept.has(row)), ...(isAnyHidden ? [rest] : [])];
}

export function drawRows(canvas: Canvas, rows: readonly Row[]): void {
  const lines = rows.map(({ text, note = "" }) => {
    const room = canvas.width - textWidth(note);
    const start = truncate(text, room - (textWidth(note) === 0 ? 0 : 1));
    return [...spansOf(start), " ".repeat(Math.max(0, room - textWidth(start))), ...spansOf(note)];
  });
  canvas.box("sidebar", lines);
}
