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

/** The options that give a blessed element its scrollbar. */
export function scrollbar() {
  return { scrollbar: { ch: "█", style: { ...INK.muted }, track: { ch: "░", style: { ...INK.frame } } } };
}

/** A click on the upper or lower half of a scrollbar turns a page. */
export function clickToPage(canvas: Canvas): void {
  canvas.region(canvas.width - 1, 0).clickAs("pageup");
  canvas.region(canvas.width - 1, canvas.height >> 1).clickAs("pagedown");
}
