import type { Widgets } from "blessed";
import { BlessedScreen, box, type Cell, halvesOf, RIGHT_HALVES } from "./blessed.js";
import { type Look, shownGlyph, shownStyle } from "./look.js";
import { glyphWidth } from "./text.js";

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Makes a blessed element with these options among its own. */
export type Maker<Element> = (options: Area & { parent: Widgets.Screen }) => Element;

/** Changes cells of the screen, once blessed has rendered the element that they lie on. */
export type Stroke = (screen: BlessedScreen) => void;

interface Placed {
  readonly element: Widgets.BoxElement;
  readonly area: Area;
  strokes: Stroke[];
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
  private strokes: Stroke[] = [];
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
    const area = { left: 0, top: 0, width, height };
    this.place("background", area, box);
    return area;
  }

  /** Puts an element over all before it. It is the last frame's, if that had one with this owner and area. */
  place<Element extends Widgets.BoxElement>(owner: object | string, area: Area, make: Maker<Element>): Element {
    const key = typeof owner === "string" ? `${owner} ${this.placed.size}` : owner;
    let placed = this.unclaimed.get(key);
    if (placed !== undefined && isSameArea(placed.area, area)) this.unclaimed.delete(key);
    else {
      const made: Placed = { element: make({ ...area, parent: this.blessed.screen }), area, strokes: [] };
      made.element.on("render", () => {
        for (const stroke of made.strokes) stroke(this.blessed);
      });
      placed = made;
    }
    this.placed.get(key)?.element.destroy();
    this.placed.set(key, placed);
    placed.element.setFront();
    // blessed does not render an element with no room, so the strokes that follow stay with the one before.
    if (area.width > 0 && area.height > 0) this.strokes = placed.strokes = [];
    return placed.element as Element;
  }

  paint(stroke: Stroke): void {
    this.strokes.push(stroke);
  }

  /** The strokes that `draw` paints. It must place no element. */
  strokesOf(draw: () => void): Stroke[] {
    const start = this.strokes.length;
    draw();
    return this.strokes.slice(start);
  }

  /** Has blessed render the frame and send what has changed. Returns its cells. */
  render(): readonly (readonly Cell[])[] {
    if (!this.isRendered) {
      this.isRendered = true;
      this.sweep();
      this.paint(() => this.finish());
      this.blessed.screen.render();
      this.blessed.screen.program.flush();
    }
    return this.blessed.lines;
  }

  /** Makes the next frame start from a cleared screen. */
  forget(): void {
    this.blessed.screen.realloc();
  }

  private sweep(): void {
    for (const { element } of this.unclaimed.values()) element.destroy();
    this.unclaimed.clear();
  }

  /** Blanks what is left of any wide character that was half covered, and applies the look. */
  private finish(): void {
    const { look, blessed } = this;
    let [drawn, shown] = [-1, -1];
    blessed.lines.forEach((line, y) => {
      for (let x = 0; x < line.length; x++) {
        const cell = line[x] as Cell;
        if (cell[0] !== drawn) shown = look === undefined ? cell[0] : shownStyle(cell[0], look);
        drawn = cell[0];
        if (cell[1] <= "~" && cell[1] >= " " && cell[1].length === 1) blessed.put(x, y, shown, cell[1]);
        else x += this.finishGlyph(x, y, shown, cell[1], line[x + 1]?.[1]);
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
