import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";

export const SCROLLBAR_WIDTH = 2;

/** How many rows an event moves through a list, if it is one that does. */
export function rowsMoved(event: InputEvent, page: number): number | undefined {
  if (event.type === "wheel") return event.step;
  const key = keyOf(event);
  if (["up", "k", "8"].includes(key)) return -1;
  if (["down", "j", "2"].includes(key)) return 1;
  if (key === "pageup") return -page;
  if (key === "pagedown") return page;
  if (key === "home") return Number.NEGATIVE_INFINITY;
  return key === "end" ? Number.POSITIVE_INFINITY : undefined;
}

/** Draws in the canvas's last column. A click above or below the thumb turns a page. */
export function drawScrollbar(canvas: Canvas, top: number, total: number): void {
  const { height } = canvas;
  const track = canvas.region(canvas.width - 1, 0);
  const size = Math.max(1, Math.floor((height * height) / total));
  const start = Math.round(((height - size) * top) / (total - height));
  track.fill("░", INK.frame);
  track.region(0, start, 1, size).fill("█", INK.muted);
  track.region(0, 0, 1, start).clickAs("pageup");
  track.region(0, start + size).clickAs("pagedown");
}
