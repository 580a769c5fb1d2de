import type { Widgets } from "blessed";
import { BlessedScreen, type Cell, halvesOf, RIGHT_HALVES } from "./blessed.js";
import { type Look, shownGlyph, shownStyle } from "./look.js";
import { Strokes } from "./strokes.js";
import { glyphWidth } from "./text.js";

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Makes a blessed element with these options among its own. */
export type Maker<Element> = (options: Area & { parent: Widgets.Screen }) => Element;

interface Placed {
  readonly element: Widgets.BoxElement;
  readonly area: Area;
  /** They are painted once blessed has rendered the element. */
  readonly strokes: Strokes;
}

const isRightHalf = (glyph?: string) => glyph === RIGHT_HALVES[0] || glyph === RIGHT_HALVES[1];
const isSameArea = (a: Area, b: Area) =>
  a.left === b.left && a.top === b.top && a.width === b.width && a.height === b.height;

/** The blessed elements on a screen. Each frame names those that it needs, bottom first, and the rest are removed. */
export class Display {
  /** Without one, cells keep the glyphs and styles that were drawn. */
  look: Look | undefined;
  /** The key that a click on each area stands for. */
  clicks: { readonly area: Area; readonly key: string }[] = [];
  private readonly blessed: BlessedScreen;
  private placed = new Map<unknown, Placed>();
  private unclaimed = new Map<unknown, Placed>();
  /** What is drawn before any element is placed. */
  private readonly background = new Strokes();
  /** Those of the element on top. */
  strokes = this.background;
  private isRendered = false;

  constructor(write?: (text: string) => void) {
    this.blessed = new BlessedScreen(write);
  }

  /** Starts a frame on a blank background, and returns its area. */
  begin(width: number, height: number): Area {
    const { screen } = this.blessed;
    this.sweep();
    [this.unclaimed, this.placed] = [this.placed, this.unclaimed];
    if (screen.width !== width || screen.height !== height) {
      this.sweep();
      this.blessed.resize(width, height);
    }
    this.isRendered = false;
    this.clicks = [];
    this.strokes = this.background;
    this.strokes.length = 0;
    return { left: 0, top: 0, width, height };
  }

  /** Puts an element over all before it. It is the last frame's, if that had one with this owner and area. */
  place<Element extends Widgets.BoxElement>(owner: object | string, area: Area, make: Maker<Element>): Element {
    const key = typeof owner === "string" ? `${owner} ${this.placed.size}` : owner;
    let placed = this.unclaimed.get(key);
    if (placed !== undefined && isSameArea(placed.area, area)) this.unclaimed.delete(key);
    else {
      const made: Placed = { element: make({ ...area, parent: this.blessed.screen }), area, strokes: new Strokes() };
      made.element.on("render", () => this.paint(made.strokes));
      placed = made;
    }
    this.placed.get(key)?.element.destroy();
    this.placed.set(key, placed);
    placed.element.setFront();
    // blessed does not render an element with no room, so the strokes that follow stay with the one before.
    if (area.width > 0 && area.height > 0) this.strokes = placed.strokes;
    placed.strokes.length = 0;
    return placed.element as Element;
  }

  /** Has blessed render the frame and send what has changed. Returns its cells. */
  render(): readonly (readonly Cell[])[] {
    if (!this.isRendered) {
      this.isRendered = true;
      this.sweep();
      const { screen } = this.blessed;
      screen.clearRegion(0, Number(screen.width), 0, Number(screen.height));
      this.paint(this.background);
      screen.render();
      screen.program.flush();
    }
    return this.blessed.lines;
  }

  /** Makes the next frame start from a cleared screen. */
  forget(): void {
    this.blessed.screen.realloc();
  }

  private paint(strokes: Strokes): void {
    strokes.paint(this.blessed);
    if (strokes === this.strokes) this.finish();
  }

  private sweep(): void {
    for (const { element } of this.unclaimed.values()) element.destroy();
    this.unclaimed.clear();
  }

  /** Blanks what is left of any wide character that was half covered, and applies the look. */
  private finish(): void {
    const { look, blessed } = this;
    blessed.lines.forEach((line, y) => {
      for (let x = 0, end = 1; x < line.length; x = end++) {
        const cell = line[x] as Cell;
        const style = cell[0];
        const glyph = cell[1];
        const shown = look === undefined ? style : shownStyle(style, look);
        if (glyph > "~" || glyph < " " || glyph.length > 1) end += this.finishGlyph(x, y, shown, glyph, line[end]?.[1]);
        else {
          while (end < line.length && line[end]?.[0] === style && line[end]?.[1] === glyph) end++;
          blessed.put(x, y, shown, glyph, end - x);
        }
      }
    });
  }

  /** For a glyph that is not ASCII. Returns 1 if it takes the `next` cell too. */
  private finishGlyph(x: number, y: number, style: number, drawn: string, next: string | undefined): 0 | 1 {
    const { look, blessed } = this;
    const glyph = look === undefined ? drawn : shownGlyph(drawn, look);
    const isWide = glyphWidth(drawn) === 2;
    if (!isWide || !isRightHalf(next)) {
      blessed.put(x, y, style, isWide || isRightHalf(drawn) ? " " : glyph);
      return 0;
    }
    const [left, right] = look === undefined ? [glyph, ""] : look.ascii ? ["?", "?"] : halvesOf(glyph, x);
    blessed.put(x, y, style, left);
    blessed.put(x + 1, y, style, right);
    return 1;
  }
}
