import { clamp } from "../../../geometry.js";
import type { Canvas } from "../../../terminal/canvas.js";
import type { InputEvent } from "../../../terminal/events.js";
import { Menu, type MenuItem } from "../../../widgets/menu.js";
import { drawPanelRows, type PanelRow } from "../rows.js";

/** A list in the side panel, in which selecting is all there is to do. */
export class SideList {
  private readonly menu = new Menu([]);
  private area: Canvas | undefined;
  private length = 0;

  get selected(): number {
    return this.menu.selected;
  }

  setRows(rows: readonly Pick<MenuItem, "label" | "note">[]): void {
    this.length = rows.length;
    this.menu.setItems(rows.map((row) => ({ ...row, run: () => undefined })));
  }

  select(index: number): void {
    this.menu.selected = clamp(index, 0, Math.max(0, this.length - 1));
  }

  draw(canvas: Canvas, header: readonly PanelRow[]): void {
    const scrolls = this.length > canvas.height - header.length;
    drawPanelRows(canvas.region(0, 0, canvas.width - (scrolls ? 3 : 1)), header);
    this.area = canvas.region(0, header.length);
    this.menu.draw(this.area);
  }

  /** Takes clicks and the wheel over the list, and the keys that turn pages if `pages` is set. */
  handle(event: InputEvent, pages: boolean): boolean {
    const isPaging = pages && event.type === "key" && ["home", "end", "pageup", "pagedown"].includes(event.key);
    return (isPaging || ("x" in event && this.area?.locate(event) !== undefined)) && this.menu.handle(event);
  }
}
