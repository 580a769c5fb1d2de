import type { Direction } from "../../../../core/direction.js";
import { clamp } from "../../../geometry.js";
import type { Canvas } from "../../../terminal/canvas.js";
import type { InputEvent } from "../../../terminal/events.js";
import { keyOf } from "../../../terminal/events.js";
import { Menu, type MenuItem } from "../../../widgets/menu.js";
import type { Lab } from "../lab.js";
import type { Command } from "../mode.js";
import { drawPanelRows, heading } from "../rows.js";

/** A mode with a list in the side panel, in which selecting is all there is to do. */
export abstract class ListMode {
  private readonly menu = new Menu([]);
  private area: Canvas | undefined;
  private length = 0;

  /** `name` heads the list. */
  constructor(
    protected readonly lab: Lab,
    private readonly name = "",
  ) {}

  protected get selected(): number {
    return this.menu.selected;
  }

  protected get leaving(): Command {
    const run = () => this.lab.enter(undefined);
    return { key: "escape", label: "Go back to the odds", hint: "back to the odds", run };
  }

  protected setRows(rows: readonly Pick<MenuItem, "label" | "note">[]): void {
    this.length = rows.length;
    this.menu.setItems(rows.map((row) => ({ ...row, run: () => undefined })));
  }

  protected select(index: number): void {
    this.menu.selected = clamp(index, 0, Math.max(0, this.length - 1));
  }

  drawPanel(canvas: Canvas, header = heading(this.name, `${this.selected + 1} of ${this.length}`)): void {
    drawPanelRows(canvas.region(0, 0, canvas.width - (this.length >= canvas.height ? 3 : 1)), [header]);
    this.area = canvas.region(0, 1);
    this.menu.draw(this.area);
  }

  /** Takes clicks and the wheel over the list, and the keys that turn pages. */
  handle(event: InputEvent): boolean {
    const isPaging = ["home", "end", "pageup", "pagedown"].includes(keyOf(event));
    return (isPaging || ("x" in event && this.area?.locate(event) !== undefined)) && this.menu.handle(event);
  }

  move({ dx, dy }: Direction): void {
    this.select(this.selected + (dy || dx));
  }
}
