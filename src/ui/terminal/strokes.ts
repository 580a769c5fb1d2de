import type { BlessedScreen } from "./blessed.js";
import { PLAIN, packStyle, type Style, unpackStyle } from "./style.js";

/** A packed style replaces a cell's own, a `Style` changes the parts of it that it names, and null keeps it. */
export type Ink = number | Style | null;

/**
 * Changes to single cells, in order. A map is a thousand of them in every frame, so they are kept in plain lists that are
 * used again, and make no garbage.
 */
export class Strokes {
  length = 0;
  private readonly columns: number[] = [];
  private readonly rows: number[] = [];
  private readonly inks: Ink[] = [];
  /** Null keeps the cell's own. */
  private readonly glyphs: (string | null)[] = [];

  add(x: number, y: number, ink: Ink, glyph: string | null): void {
    const at = this.length++;
    this.columns[at] = x;
    this.rows[at] = y;
    this.inks[at] = ink;
    this.glyphs[at] = glyph;
  }

  addFrom({ length, columns, rows, inks, glyphs }: Strokes, start = 0): void {
    for (let at = start; at < length; at++)
      this.add(columns[at] ?? 0, rows[at] ?? 0, inks[at] ?? null, glyphs[at] ?? null);
  }

  paint(screen: BlessedScreen): void {
    const { columns, rows, inks, glyphs } = this;
    const { lines } = screen;
    for (let at = 0; at < this.length; at++) {
      const x = columns[at] ?? 0;
      const y = rows[at] ?? 0;
      const cell = lines[y]?.[x];
      const old = cell?.[0] ?? PLAIN;
      const ink = inks[at] ?? old;
      screen.put(
        x,
        y,
        typeof ink === "number" ? ink : packStyle(ink, unpackStyle(old)),
        glyphs[at] ?? cell?.[1] ?? " ",
      );
    }
  }
}
