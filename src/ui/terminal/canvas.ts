import type { Point } from "../../core/grid.js";
import { Cells, RIGHT_HALF } from "./cells.js";
import { PLAIN, packStyle, type Style, unpackStyle } from "./style.js";
import { glyphsOf, glyphWidth, type Span, spansOf, type Text, textWidth, wrap } from "./text.js";

interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A rectangle of cells to draw on, with 0,0 at its top left. Whatever falls outside it is dropped. */
export class Canvas {
  private constructor(
    readonly cells: Cells,
    private readonly origin: Point,
    readonly width: number,
    readonly height: number,
    private readonly clip: Bounds,
  ) {}

  static blank(width: number, height: number): Canvas {
    const whole = { left: 0, top: 0, right: width, bottom: height };
    return new Canvas(new Cells(width, height), { x: 0, y: 0 }, width, height, whole);
  }

  /** A part of this canvas with its own coordinates. It reaches the right and bottom edges unless given a size. */
  region(x: number, y: number, width = this.width - x, height = this.height - y): Canvas {
    const origin = { x: this.origin.x + x, y: this.origin.y + y };
    return new Canvas(this.cells, origin, Math.max(0, width), Math.max(0, height), {
      left: Math.max(this.clip.left, origin.x),
      top: Math.max(this.clip.top, origin.y),
      right: Math.min(this.clip.right, origin.x + width),
      bottom: Math.min(this.clip.bottom, origin.y + height),
    });
  }

  /** A region in the middle, no larger than this canvas. */
  centred(width: number, height: number): Canvas {
    const across = Math.min(width, this.width);
    const down = Math.min(height, this.height);
    return this.region((this.width - across) >> 1, (this.height - down) >> 1, across, down);
  }

  /** Draws one character. */
  put(x: number, y: number, glyph: string, style?: Style): void {
    const packed = style === undefined ? PLAIN : packStyle(style);
    this.place(x, y, isMapGlyph(glyph) ? glyph : (glyphsOf(glyph)[0] ?? " "), packed);
  }

  /** Draws one line of text, and returns the x at which it ends. A span's own style wins over `style`. */
  text(x: number, y: number, text: Text, style: Style = {}): number {
    if (typeof text === "string") return this.write(x, y, text, packStyle(style));
    return spansOf(text).reduce((at: number, span: Span) => this.write(at, y, span.text, packStyle(span, style)), x);
  }

  textCentred(y: number, text: Text, style?: Style): void {
    this.text(Math.max(0, (this.width - textWidth(text)) >> 1), y, text, style);
  }

  textRight(y: number, text: Text, style?: Style): void {
    this.text(this.width - textWidth(text), y, text, style);
  }

  /** Draws text wrapped to the canvas, and returns the y below it. */
  paragraph(y: number, text: Text, style?: Style): number {
    const lines = wrap(text, this.width);
    for (const [row, line] of lines.entries()) this.text(0, y + row, line, style);
    return y + lines.length;
  }

  fill(glyph = " ", style?: Style): void {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.put(x, y, glyph, style);
  }

  /** Changes the given parts of a cell's style, and keeps its character. */
  tint(x: number, y: number, style: Style): void {
    const { glyphs, styles } = this.cells;
    let index = this.indexOf(x, y);
    if (index < 0) return;
    if (glyphs[index] === RIGHT_HALF) index--;
    const packed = packStyle(style, unpackStyle(styles[index] ?? PLAIN));
    styles[index] = packed;
    if (glyphs[index + 1] === RIGHT_HALF) styles[index + 1] = packed;
  }

  /** Changes a cell's character, and keeps its style. */
  reglyph(x: number, y: number, glyph: string): void {
    this.place(x, y, glyph, this.cells.styles[this.indexOf(x, y)] ?? PLAIN);
  }

  /** Makes a click anywhere on this canvas arrive as a press of `key`, until the next frame. */
  clickAs(key: string): void {
    const { left, top, right, bottom } = this.clip;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) this.cells.clickKeys.set(y * this.cells.width + x, key);
    }
  }

  /** Where a mouse event falls in this canvas's coordinates, if it does. */
  locate(onScreen: Point): Point | undefined {
    const x = onScreen.x - this.origin.x;
    const y = onScreen.y - this.origin.y;
    return this.indexOf(x, y) < 0 ? undefined : { x, y };
  }

  private write(x: number, y: number, text: string, packed: number): number {
    let at = x;
    for (const glyph of glyphsOf(text)) at += this.place(at, y, glyph, packed);
    return at;
  }

  private place(x: number, y: number, glyph: string, style: number): number {
    const width = glyphWidth(glyph);
    const index = this.indexOf(x, y);
    if (index < 0) return width;
    if (width === 1) this.cells.set(index, glyph, style);
    else if (this.indexOf(x + 1, y) < 0) this.cells.set(index, " ", style);
    else {
      this.cells.set(index + 1, " ", style);
      this.cells.set(index, glyph, style);
      this.cells.glyphs[index + 1] = RIGHT_HALF;
    }
    return width;
  }

  private indexOf(x: number, y: number): number {
    const { left, top, right, bottom } = this.clip;
    const column = this.origin.x + x;
    const row = this.origin.y + y;
    return column >= left && column < right && row >= top && row < bottom
      ? (row | 0) * this.cells.width + (column | 0)
      : -1;
  }
}

/** ASCII, the middle dot, and arrows to box drawing: what maps are made of needs no cleaning. */
function isMapGlyph(glyph: string): boolean {
  const code = glyph.charCodeAt(0);
  return glyph.length === 1 && ((code >= 0x20 && code < 0x7f) || code === 0xb7 || (code >= 0x2190 && code < 0x2700));
}
