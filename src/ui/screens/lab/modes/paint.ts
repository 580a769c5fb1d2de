import type { Direction } from "../../../../core/direction.js";
import type { Point } from "../../../../core/grid.js";
import { INK } from "../../../palette.js";
import type { MouseEvent } from "../../../terminal/events.js";
import type { Text } from "../../../terminal/text.js";
import type { MapChange } from "../draft.js";
import type { Lab } from "../lab.js";
import type { Lens } from "../lens.js";
import type { Command, Mode } from "../mode.js";

function lineOf(from: Point, to: Point): Point[] {
  const length = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) => Math.round(start + ((end - start) * step) / length);
  return Array.from({ length: length + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

function boxOf(one: Point, other: Point, isFilled: boolean): Point[] {
  const points: Point[] = [];
  for (let y = Math.min(one.y, other.y); y <= Math.max(one.y, other.y); y++) {
    for (let x = Math.min(one.x, other.x); x <= Math.max(one.x, other.x); x++) {
      if (isFilled || x === one.x || x === other.x || y === one.y || y === other.y) points.push({ x, y });
    }
  }
  return points;
}

/** Puts terrain or monsters on squares, lines and boxes. */
export class PaintMode implements Mode {
  readonly edits = true;
  readonly title: string;
  /** A box's first corner, counted from where the map began, so that it stays put if the map grows. */
  private corner: Point | undefined;
  private stroke = {};
  private isPenDown = false;

  constructor(
    private readonly lab: Lab,
    name: string,
    private readonly brush: MapChange,
  ) {
    this.title = `Painting ${name}`;
  }

  get commands(): Command[] {
    if (this.corner !== undefined) {
      return [
        { key: "space", label: "Fill the box", hint: "fill", run: () => this.paintBox(true) },
        { key: "v", label: "Paint the box's outline", hint: "outline", run: () => this.paintBox(false) },
        { key: "escape", label: "Drop the box", hint: "cancel", run: () => this.setCorner(undefined) },
      ];
    }
    const pen = this.isPenDown ? "pen up" : "pen down";
    return [
      { key: "space", label: "Paint this square", hint: "paint", run: () => this.begin() },
      { key: "d", label: "Paint as the cursor moves, or stop", hint: pen, run: () => this.togglePen() },
      { key: "v", label: "Start a box here", hint: "box", run: () => this.setCorner(this.lab.cursor) },
      { key: "escape", label: "Stop painting", hint: "done", run: () => this.lab.enter(undefined) },
    ];
  }

  caption(): Text {
    if (this.corner !== undefined)
      return "Move to the opposite corner, or click on it. Then fill the box or outline it.";
    return "Move and press Space, or click and drag. Painting outside the map makes it larger.";
  }

  move(direction: Direction): void {
    this.lab.stepCursor(direction);
    if (this.isPenDown) this.paint([this.lab.cursor]);
  }

  mouse({ type }: MouseEvent, was: Point): void {
    if (this.corner !== undefined) return;
    if (type === "click") this.begin();
    else if (type === "drag") this.paint(lineOf(was, this.lab.cursor));
  }

  drawOver(lens: Lens): void {
    for (const { x, y } of this.box(false)) lens.tint(x, y, INK.selected);
  }

  private box(isFilled: boolean): Point[] {
    const { corner, lab } = this;
    const { shift } = lab.draft.original;
    return corner === undefined ? [] : boxOf({ x: corner.x + shift.x, y: corner.y + shift.y }, lab.cursor, isFilled);
  }

  private setCorner(point: Point | undefined): void {
    const { shift } = this.lab.draft.original;
    this.corner = point && { x: point.x - shift.x, y: point.y - shift.y };
    this.isPenDown = false;
  }

  private togglePen(): void {
    this.isPenDown = !this.isPenDown;
    if (this.isPenDown) this.begin();
  }

  private paintBox(isFilled: boolean): void {
    this.begin(this.box(isFilled));
    this.corner = undefined;
  }

  private begin(points = [this.lab.cursor]): void {
    this.stroke = {};
    this.paint(points);
  }

  private paint(points: readonly Point[]): void {
    this.lab.edit(points, this.brush, this.stroke);
  }
}
