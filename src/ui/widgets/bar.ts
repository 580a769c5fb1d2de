import { INK } from "../palette.js";
import type { Style } from "../terminal/style.js";
import type { Span } from "../terminal/text.js";

/** A bar as text. It is empty only at 0 and full only at 1; unless given a style, it turns from green to red as it falls. */
export function bar(fraction: number, width: number, style: Style = healthStyle(fraction)): Span[] {
  const partly = Math.min(width - 1, Math.max(1, Math.round(fraction * width)));
  const filled = Math.max(0, fraction >= 1 ? width : fraction > 0 ? partly : 0);
  return [
    { ...style, text: "■".repeat(filled) },
    { ...INK.frame, text: "·".repeat(Math.max(0, width - filled)) },
  ];
}

export function healthStyle(fraction: number): Style {
  return fraction > 2 / 3 ? INK.good : fraction > 1 / 3 ? INK.warning : INK.danger;
}
