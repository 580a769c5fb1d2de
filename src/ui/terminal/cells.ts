import { PLAIN } from "./style.js";

/** What the cell under the right half of a wide character holds. */
export const RIGHT_HALF = "";

/** The storage behind a canvas and all its regions, row by row. */
export class Cells {
  readonly glyphs: string[];
  readonly styles: Int32Array;
  /** The key that a click on each cell stands for. */
  readonly clickKeys = new Map<number, string>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Array<string>(width * height).fill(" ");
    this.styles = new Int32Array(width * height).fill(PLAIN);
  }

  /** Covering either half of a wide character blanks the other half. */
  set(index: number, glyph: string, style: number): void {
    const { glyphs } = this;
    if (glyphs[index] === RIGHT_HALF) glyphs[index - 1] = " ";
    if (glyphs[index + 1] === RIGHT_HALF) glyphs[index + 1] = " ";
    glyphs[index] = glyph;
    this.styles[index] = style;
  }

  clear(): void {
    this.glyphs.fill(" ");
    this.styles.fill(PLAIN);
    this.clickKeys.clear();
  }
}
