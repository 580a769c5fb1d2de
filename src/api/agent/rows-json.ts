import { areaOf, type Grid, type Square, squareAt } from "../../core/grid.js";

const code = (character: string): number => character.charCodeAt(0);
const QUOTE = code('"');
const BACKSLASH = code("\\");
const COMMA = code(",");
const isEscaped = (glyph: number): boolean => glyph === QUOTE || glyph === BACKSLASH;

/** A grid's rows as JSON strings with commas between. Few cells change at a time, so the text is patched in place. */
export class RowsJson {
  /** The caller fills these in before `encode`. */
  readonly cells: Uint8Array;
  readonly grid: Grid;
  private readonly codes: Uint8Array;
  /** The cells, and those that the text shows, eight at a time. They are all below 128, so no word is NaN or -0. */
  private readonly words: Float64Array;
  private readonly shown: Float64Array;
  /** Where each square is in the text. 0 for the border, which is not there. */
  private readonly places: Int32Array;
  private text: Uint8Array | null = null;

  /** `codes` gives each cell's ASCII character. */
  constructor({ width, height }: Grid, codes: Uint8Array) {
    this.grid = { width, height };
    this.codes = codes;
    this.words = new Float64Array(Math.ceil(areaOf(this.grid) / 8));
    this.shown = this.words.slice();
    this.cells = new Uint8Array(this.words.buffer);
    this.places = new Int32Array(this.cells.length);
  }

  encode(): Uint8Array {
    if (this.text === null || !this.patch(this.text)) this.text = this.writeAll();
    this.shown.set(this.words);
    return this.text;
  }

  private glyphAt(square: Square): number {
    return this.codes[this.cells[square] ?? 0] ?? 0;
  }

  /** Gives up where an escape comes or goes, because that moves the rest of the text. */
  private patch(text: Uint8Array): boolean {
    const { words, shown, places } = this;
    for (let word = 0; word < words.length; word++) {
      if (words[word] === shown[word]) continue;
      for (let square = 8 * word; square < 8 * word + 8; square++) {
        const place = places[square] ?? 0;
        if (place === 0) continue;
        const glyph = this.glyphAt(square);
        if (isEscaped(glyph) !== isEscaped(text[place] ?? 0)) return false;
        text[place] = glyph;
      }
    }
    return true;
  }

  private writeAll(): Uint8Array {
    const { grid } = this;
    const text = new Uint8Array(grid.height * (2 * grid.width + 3));
    let at = 0;
    for (let y = 0; y < grid.height; y++) {
      if (y > 0) text[at++] = COMMA;
      text[at++] = QUOTE;
      for (let square = squareAt(grid, 0, y); square < squareAt(grid, grid.width, y); square++) {
        if (isEscaped(this.glyphAt(square))) text[at++] = BACKSLASH;
        this.places[square] = at;
        text[at++] = this.glyphAt(square);
      }
      text[at++] = QUOTE;
    }
    return text.subarray(0, at);
  }
}
