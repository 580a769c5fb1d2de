import { contains, type Grid, type Point } from "../../core/grid.js";
import { clamp } from "../geometry.js";
import type { Canvas } from "../terminal/canvas.js";
import type { Style } from "../terminal/style.js";

/** The first square shown along one axis. It jumps only when the focus nears an edge, since a jump repaints everything. */
function scroll(length: number, span: number, focus: number, before: number | undefined): number {
  if (length <= span) return -((span - length) >> 1);
  const margin = span >> 2;
  const isInView = before !== undefined && focus >= before + margin && focus < before + span - margin;
  const stride = Math.max(1, margin);
  return clamp(isInView ? before : Math.round((focus - span / 2) / stride) * stride, 0, length - span);
}

/** A window on a map: it draws on squares, and turns mouse positions back into them. */
export class Viewport {
  readonly columns: number;

  /** `origin` is the square at the top left. It is negative where a small map is centred. */
  constructor(
    readonly canvas: Canvas,
    readonly grid: Grid,
    readonly origin: Point,
    readonly cellWidth: number,
  ) {
    this.columns = Math.floor(canvas.width / cellWidth);
  }

  static around(canvas: Canvas, grid: Grid, focus: Point, previous?: Viewport): Viewport {
    // Two cells make a square look square, and a diagonal look like one.
    const cellWidth = canvas.width >= 2 * grid.width ? 2 : 1;
    const x = scroll(grid.width, Math.floor(canvas.width / cellWidth), focus.x, previous?.origin.x);
    const y = scroll(grid.height, canvas.height, focus.y, previous?.origin.y);
    return new Viewport(canvas, grid, { x, y }, cellWidth);
  }

  /** `filler` goes in the second cell of a wide square. */
  put(x: number, y: number, glyph: string, style: Style, filler = " "): void {
    const column = (x - this.origin.x) * this.cellWidth;
    const row = y - this.origin.y;
    this.canvas.put(column, row, glyph, style);
    if (this.cellWidth === 1) return;
    const isBare = filler === " " && style.bg === undefined && !style.inverse;
    this.canvas.put(column + 1, row, filler, isBare ? undefined : style);
  }

  /** Writes the second cell of a wide square alone. */
  tag(x: number, y: number, glyph: string, style: Style): void {
    if (this.cellWidth === 2) this.canvas.put((x - this.origin.x) * 2 + 1, y - this.origin.y, glyph, style);
  }

  tint(x: number, y: number, style: Style): void {
    for (let cell = 0; cell < this.cellWidth; cell++) {
      this.canvas.tint((x - this.origin.x) * this.cellWidth + cell, y - this.origin.y, style);
    }
  }

  /** The square under the mouse, if there is one. */
  locate(onScreen: Point): Point | undefined {
    const cell = this.canvas.locate(onScreen);
    if (cell === undefined) return undefined;
    const x = this.origin.x + Math.floor(cell.x / this.cellWidth);
    const y = this.origin.y + cell.y;
    return contains(this.grid, x, y) ? { x, y } : undefined;
  }
}
