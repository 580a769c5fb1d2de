import type { Grid, Point } from "../../../core/grid.js";
import { clamp, isSamePoint } from "../../geometry.js";
import type { Canvas } from "../../terminal/canvas.js";
import { Lens, type Scale } from "./lens.js";

const SMALLEST: Scale = { width: 1, height: 1 };
const SCALES: readonly Scale[] = [SMALLEST, { width: 2, height: 1 }, { width: 4, height: 2 }];
const MARGIN = 4;

function centred(length: number, span: number, focus: number): number {
  return length <= span ? -((span - length) >> 1) : clamp(focus - (span >> 1), 0, length - span);
}

/** Scrolls as little as shows the focus, with some of the map beyond it. */
function followed(start: number, length: number, span: number, focus: number): number {
  const margin = Math.min(MARGIN, span >> 2);
  return clamp(
    start,
    Math.max(focus, Math.min(focus + margin, length - 1)) - span + 1,
    Math.min(focus, Math.max(focus - margin, 0)),
  );
}

/** Decides what part of the map is shown, and how large. It holds still unless the focus would leave it. */
export class Camera {
  private chosen: number | undefined;
  private zoom = 0;
  private origin: Point | undefined;
  private focus: Point | undefined;
  private size = "";

  lens(canvas: Canvas, grid: Grid, focus: Point): Lens {
    const size = `${canvas.width}x${canvas.height}`;
    if (size !== this.size) this.recentre();
    this.size = size;
    const fits = ({ width, height }: Scale) =>
      grid.width * width <= canvas.width && grid.height * height <= canvas.height;
    if (this.origin === undefined) this.zoom = this.chosen ?? Math.max(0, SCALES.findLastIndex(fits));
    const scale = SCALES[this.zoom] ?? SMALLEST;
    const columns = Math.floor(canvas.width / scale.width);
    const rows = Math.floor(canvas.height / scale.height);
    if (this.origin === undefined) {
      this.origin = { x: centred(grid.width, columns, focus.x), y: centred(grid.height, rows, focus.y) };
    } else if (!isSamePoint(focus, this.focus)) {
      const { x, y } = this.origin;
      this.origin = { x: followed(x, grid.width, columns, focus.x), y: followed(y, grid.height, rows, focus.y) };
    }
    this.focus = focus;
    return new Lens(canvas, grid, this.origin, scale);
  }

  recentre(): void {
    this.origin = undefined;
  }

  /** Accepts a new focus without scrolling, which would move the map under the mouse. */
  holdOn(focus: Point): void {
    this.focus = focus;
  }

  scroll(dx: number, dy: number, grid: Grid): void {
    const { origin } = this;
    const slid = (start: number, by: number, length: number) =>
      clamp(start + by, Math.min(start, -MARGIN), Math.max(start, length - MARGIN));
    if (origin) this.origin = { x: slid(origin.x, dx, grid.width), y: slid(origin.y, dy, grid.height) };
  }

  /** Keeps the picture still when the map's squares are renumbered. */
  shift({ x, y }: Point): void {
    const shifted = (point: Point | undefined) => point && { x: point.x + x, y: point.y + y };
    this.origin = shifted(this.origin);
    this.focus = shifted(this.focus);
  }

  zoomBy(steps: number): void {
    this.chosen = clamp(this.zoom + steps, 0, SCALES.length - 1);
    this.zoom = this.chosen;
    this.recentre();
  }
}
