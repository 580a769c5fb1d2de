import { clamp } from "../geometry.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";
import { type Text, textWidth, wrap } from "../terminal/text.js";
import { drawScrollbar, rowsMoved, SCROLLBAR_WIDTH } from "./scrolling.js";

const WHEEL_ROWS = 3;

/** Paragraphs of text, wrapped and scrollable. */
export class Pager {
  /** The width at which nothing wraps. */
  readonly width: number;
  private rows: readonly Text[] = [];
  private wrappedAt = -1;
  private page = 1;
  private top: number;

  constructor(
    private readonly paragraphs: readonly Text[],
    startAt: "start" | "end" = "start",
  ) {
    this.width = SCROLLBAR_WIDTH + paragraphs.reduce((most: number, text) => Math.max(most, textWidth(text)), 0);
    this.top = startAt === "end" ? Number.MAX_SAFE_INTEGER : 0;
  }

  /** The height at which nothing scrolls. */
  heightAt(width: number): number {
    if (width !== this.wrappedAt) {
      const room = width - SCROLLBAR_WIDTH;
      const fits = (text: Text) => typeof text === "string" && !text.includes("\n") && textWidth(text) <= room;
      this.rows = this.paragraphs.flatMap((text): Text[] => (fits(text) ? [text] : wrap(text, room)));
      this.wrappedAt = width;
    }
    return this.rows.length;
  }

  draw(canvas: Canvas): void {
    const total = this.heightAt(canvas.width);
    this.page = canvas.height;
    this.scroll(0);
    for (const [y, row] of this.rows.slice(this.top, this.top + this.page).entries()) canvas.text(0, y, row);
    if (total > this.page) drawScrollbar(canvas, this.top, total);
  }

  /** Returns whether the event was meant for the pager. */
  handle(event: InputEvent): boolean {
    const page = Math.max(1, this.page - 1);
    const rows = keyOf(event) === "space" ? page : rowsMoved(event, page);
    if (rows !== undefined) this.scroll(event.type === "wheel" ? rows * WHEEL_ROWS : rows);
    return rows !== undefined;
  }

  private scroll(rows: number): void {
    const last = this.wrappedAt < 0 ? Number.MAX_SAFE_INTEGER : this.rows.length - this.page;
    this.top = clamp(this.top + rows, 0, last);
  }
}
