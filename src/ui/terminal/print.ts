import type { Canvas } from "./canvas.js";
import { FULL_LOOK, type Look, shownGlyph, shownStyle } from "./look.js";
import { PLAIN, selectStyle } from "./style.js";

/** The rows of a whole canvas as text with no escape sequence and no trailing space. */
export function plainRows(canvas: Canvas, look: Look = FULL_LOOK): string[] {
  return ansiRows(canvas, { ...look, colours: 0 });
}

/** The rows of a whole canvas, each complete with its colours and background. No colours give plain rows. */
export function ansiRows(canvas: Canvas, look: Look = FULL_LOOK): string[] {
  return canvas.display.render().map((line) => {
    let row = "";
    let current = PLAIN;
    for (const [drawn, glyph] of line) {
      const style = look.colours === 0 ? PLAIN : shownStyle(drawn, look);
      row += (style === current ? "" : selectStyle(style)) + shownGlyph(glyph, look);
      current = style;
    }
    return current === PLAIN ? row.trimEnd() : row + selectStyle(PLAIN);
  });
}
