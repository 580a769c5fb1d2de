import { box, contentOf } from "../terminal/blessed.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";
import { type Text, textWidth, wrap } from "../terminal/text.js";
import { clickToPage, rowsMoved, SCROLLBAR_WIDTH, scrollbar } from "./scrolling.js";

const WHEEL_ROWS = 3;
const END = Number.MAX_SAFE_INTEGER;

/** Paragraphs of text, wrapped, in one of blessed's scrollable boxes. */
export class Pager {
  /** The width at which nothing wraps. */
  readonly width: number;
  private rows: readonly string[] = [];
  private wrappedAt = -1;
  private page = 1;
  private top: number;

  constructor(
    private readonly paragraphs: readonly Text[],
    startAt: "start" | "end" = "start",
  ) {
    this.width = SCROLLBAR_WIDTH + paragraphs.reduce((most: number, text) => Math.max(most, textWidth(text)), 0);
    this.top = startAt === "end" ? END : 0;
  }

  /** The height at which nothing scrolls. */
  heightAt(width: number): number {
    if (width !== this.wrappedAt) {
      this.rows = this.paragraphs.flatMap((text) => wrap(text, width - SCROLLBAR_WIDTH)).map(contentOf);
      this.wrappedAt = width;
    }
    return this.rows.length;
  }

  draw(canvas: Canvas): void {
    const total = this.heightAt(canvas.width);
    const content = this.rows.join("\n");
    const pane = canvas.place(this, (options) =>
      box({ ...options, ...scrollbar(), content, wrap: false, scrollable: true, alwaysScroll: true }),
    );
    pane.scroll(Math.min(this.top, total) - pane.childBase);
    this.top = pane.childBase;
    this.page = canvas.height;
    if (total > this.page) clickToPage(canvas);
  }

  /** Returns whether the event was meant for the pager. */
  handle(event: InputEvent): boolean {
    const page = Math.max(1, this.page - 1);
    const rows = keyOf(event) === "space" ? page : rowsMoved(event, page);
    if (rows === undefined) return false;
    this.top = Math.max(0, Math.min(END, this.top + (event.type === "wheel" ? rows * WHEEL_ROWS : rows)));
    return true;
  }
}
