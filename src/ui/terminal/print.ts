import type { Canvas } from "./canvas.js";
import { RIGHT_HALF } from "./cells.js";
import { FULL_LOOK, type Look, shownGlyph, shownStyle } from "./look.js";
import { PLAIN, unpackStyle } from "./style.js";

/** The rows of a whole canvas as text with no escape sequence and no trailing space. */
export function plainRows(canvas: Canvas, look: Look = FULL_LOOK): string[] {
  return rows(canvas, look, () => PLAIN);
}

/** The rows of a whole canvas, each complete with its colours. A look with no colours gives plain rows. */
export function ansiRows(canvas: Canvas, look: Look = FULL_LOOK): string[] {
  return rows(canvas, look, (style) => (look.colours === 0 ? PLAIN : shownStyle(style, look)));
}

function rows({ cells }: Canvas, look: Look, restyle: (style: number) => number): string[] {
  return Array.from({ length: cells.height }, (_, y) => {
    let row = "";
    let current = PLAIN;
    for (let index = y * cells.width; index < (y + 1) * cells.width; index++) {
      const glyph = cells.glyphs[index] ?? " ";
      if (glyph === RIGHT_HALF) continue;
      const style = restyle(cells.styles[index] ?? PLAIN);
      if (style !== current) row += selectStyle(style);
      row += shownGlyph(glyph, look);
      current = style;
    }
    return current === PLAIN ? row.trimEnd() : row + selectStyle(PLAIN);
  });
}

function selectStyle(packed: number): string {
  const { fg, bg, bold, dim, underline, inverse } = unpackStyle(packed);
  const codes = [bold && 1, dim && 2, underline && 4, inverse && 7, colourCode(fg, 30), colourCode(bg, 40)];
  return `\x1b[${[0, ...codes.filter(Boolean)].join(";")}m`;
}

function colourCode(colour: number | undefined, base: number): string {
  if (colour === undefined) return "";
  if (colour >= 16) return `${base + 8};5;${colour}`;
  return `${colour < 8 ? base + colour : base + 52 + colour}`;
}
