import type { Widgets } from "blessed";
import type { Point } from "../../core/grid.js";
import { box, contentOf, RIGHT_HALVES } from "./blessed.js";
import { type Area, Display, type Maker } from "./display.js";
import { type Ink, Strokes } from "./strokes.js";
import { PLAIN, packStyle, type Style } from "./style.js";
import { glyphsOf, glyphWidth, isOrdinary, type Span, spansOf, type Text, textWidth, wrap } from "./text.js";

const lastDrawing = { subject: {}, shape: "", strokes: new Strokes() };
let offscreen: Display | undefined;

function holds({ left, top, width, height }: Area, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

function overlap(a: Area, b: Area): Area {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const width = Math.max(0, Math.min(a.left + a.width, b.left + b.width) - left);
  return { left, top, width, height: Math.max(0, Math.min(a.top + a.height, b.top + b.height) - top) };
}

/** A rectangle of the screen, with 0,0 at its top left, in which to place elements and draw. The rest is dropped. */
export class Canvas {
  readonly width: number;
  readonly height: number;

  constructor(
    readonly display: Display,
    private readonly area: Area,
    private readonly clip = area,
  ) {
    this.width = area.width;
    this.height = area.height;
  }

  /** A screen that no terminal shows, for printing. It lasts until the next is asked for. */
  static blank(width: number, height: number): Canvas {
    offscreen ??= new Display();
    return new Canvas(offscreen, offscreen.begin(width, height));
  }

  /** A part of this canvas with its own coordinates. It reaches the right and bottom edges unless given a size. */
  region(x: number, y: number, width = this.width - x, height = this.height - y): Canvas {
    const { left, top } = this.area;
    const area = { left: left + x, top: top + y, width: Math.max(0, width), height: Math.max(0, height) };
    return new Canvas(this.display, area, overlap(area, this.clip));
  }

  /** A region in the middle, no larger than this canvas. */
  centred(width: number, height: number): Canvas {
    const across = Math.min(width, this.width);
    const down = Math.min(height, this.height);
    return this.region((this.width - across) >> 1, (this.height - down) >> 1, across, down);
  }

  /** Covers this canvas with a blessed element. `owner` is the widget that it belongs to, or a name for its kind. */
  place<Element extends Widgets.BoxElement>(owner: object | string, make: Maker<Element>): Element {
    return this.display.place(owner, this.clip, make);
  }

  /** Covers this canvas with a blessed box that holds these lines. */
  box(name: string, lines: readonly Text[] = []): void {
    const element = this.place(name, (options) => box({ ...options, name, wrap: false }));
    // blessed fills the rest of a line far faster than it fills what lies past the end of its content.
    const content = lines.map(contentOf).join("\n") + "\n".repeat(Math.max(1, this.height - lines.length + 1));
    if (content !== element.content) element.setContent(content);
  }

  /** Draws by `draw`, which must place no element, or repeats the last such drawing if it was of this `subject`, here. */
  drawOnce(subject: object, variant: string, draw: () => void): void {
    const shape = `${variant} ${Object.values(this.area)} ${Object.values(this.clip)}`;
    const { strokes } = this.display;
    const start = strokes.length;
    if (lastDrawing.subject === subject && lastDrawing.shape === shape) strokes.addFrom(lastDrawing.strokes);
    else {
      draw();
      Object.assign(lastDrawing, { subject, shape }).strokes.length = 0;
      lastDrawing.strokes.addFrom(strokes, start);
    }
  }

  /** Draws one character. */
  put(x: number, y: number, glyph: string, style?: Style): void {
    const packed = style === undefined ? PLAIN : packStyle(style);
    if (glyph.length !== 1 || ((glyph < " " || glyph > "~") && !isOrdinary(glyph)))
      this.write(x, y, glyphsOf(glyph)[0] ?? " ", packed);
    else this.set(x, y, packed, glyph);
  }

  /** Draws one line of text, and returns the x at which it ends. A span's own style wins over `style`. */
  text(x: number, y: number, text: Text, style: Style = {}): number {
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
    for (let y = 0; y < this.height; y++) this.text(0, y, glyph.repeat(this.width), style);
  }

  /** Changes the given parts of a cell's style, and keeps its character. */
  tint(x: number, y: number, style: Style): void {
    this.set(x, y, style, null);
  }

  /** Changes a cell's character, and keeps its style. */
  reglyph(x: number, y: number, glyph: string): void {
    this.set(x, y, null, glyph);
  }

  /** Makes a click anywhere on this canvas arrive as a press of `key`, until the next frame. */
  clickAs(key: string): void {
    this.display.clicks.push({ area: this.clip, key });
  }

  /** The key that a click stands for, if any. */
  keyAt({ x, y }: Point): string | undefined {
    return this.display.clicks.findLast(({ area }) => holds(area, x, y))?.key;
  }

  /** Where a mouse event falls in this canvas's coordinates, if it does. */
  locate({ x, y }: Point): Point | undefined {
    return holds(this.clip, x, y) ? { x: x - this.area.left, y: y - this.area.top } : undefined;
  }

  private write(x: number, y: number, text: string, style: number): number {
    let at = x;
    for (const glyph of glyphsOf(text)) {
      this.set(at++, y, style, glyph);
      if (glyphWidth(glyph) === 2) this.set(at++, y, style, RIGHT_HALVES[0]);
    }
    return at;
  }

  private set(x: number, y: number, ink: Ink, glyph: string | null): void {
    const column = (this.area.left + x) | 0;
    const row = (this.area.top + y) | 0;
    if (holds(this.clip, column, row)) this.display.strokes.add(column, row, ink, glyph);
  }
}
