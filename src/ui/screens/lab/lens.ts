import type { Grid, Point } from "../../../core/grid.js";
import { percent } from "../../../text/names.js";
import { Viewport } from "../../scene/viewport.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { Style } from "../../terminal/style.js";

/** How many cells a square takes. */
export type Scale = Grid;

const GOES_DOWN = "│┌┐├┤┬┼";

/** A viewport at any origin and scale, which also reaches past the edges of its map. */
export class Lens extends Viewport {
  readonly rows: number;

  constructor(
    canvas: Canvas,
    grid: Grid,
    origin: Point,
    private readonly scale: Scale,
  ) {
    super(canvas, grid, origin, scale.width);
    this.rows = Math.floor(canvas.height / scale.height);
  }

  get hasLabels(): boolean {
    return this.scale.height > 1;
  }

  shows({ x, y }: Point): boolean {
    const { origin } = this;
    return x >= origin.x && y >= origin.y && x <= origin.x + this.columns && y <= origin.y + this.rows;
  }

  override put(x: number, y: number, glyph: string, style: Style, filler = " "): void {
    if (this.scale.height === 1) {
      super.put(x, y, glyph, style, filler);
      return;
    }
    const block = this.block(x, y);
    const isLine = "─-".includes(filler);
    if (style.bg !== undefined || style.inverse || (filler !== " " && !isLine))
      block.fill(isLine ? " " : filler, style);
    else block.region(1, 0).fill();
    block.put(1, 0, glyph, style);
    // A wall's line runs on into the first cell of the next square.
    if (isLine) this.block(x, y, this.scale.width + 1).text(2, 0, filler.repeat(style.bg === undefined ? 3 : 2), style);
    if (GOES_DOWN.includes(glyph) || (glyph === "|" && style.bg === undefined))
      block.put(1, 1, glyph === "|" ? "|" : "│", style);
  }

  override tint(x: number, y: number, style: Style): void {
    const block = this.block(x, y);
    for (let row = 0; row < block.height; row++)
      for (let cell = 0; cell < block.width; cell++) block.tint(cell, row, style);
  }

  /** Writes a percentage under a square's glyph, if the scale leaves room for it. */
  label(x: number, y: number, chance: number): void {
    const text = percent(chance).replace("%", "");
    if (this.hasLabels) this.overwrite(x, y, { x: text.length < 3 ? 1 : 0, y: 1 }, text);
  }

  /** Changes a square's glyph, and keeps its style. */
  stamp({ x, y }: Point, glyph: string): void {
    this.overwrite(x, y, { x: this.scale.height - 1, y: 0 }, glyph);
  }

  private overwrite(x: number, y: number, within: Point, text: string): void {
    const block = this.block(x, y);
    for (const [index, glyph] of [...text].entries()) block.reglyph(within.x + index, within.y, glyph);
  }

  override locate(onScreen: Point): Point | undefined {
    const cell = this.canvas.locate(onScreen);
    const { origin, scale } = this;
    return cell && { x: origin.x + Math.floor(cell.x / scale.width), y: origin.y + Math.floor(cell.y / scale.height) };
  }

  private block(x: number, y: number, width = this.scale.width): Canvas {
    const { origin, scale } = this;
    return this.canvas.region((x - origin.x) * scale.width, (y - origin.y) * scale.height, width, scale.height);
  }
}
