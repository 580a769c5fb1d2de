import { keyLabel } from "../../storage/key-names.js";
import { clamp } from "../geometry.js";
import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";
import { plainText, type Text, textWidth, truncate, wrap } from "../terminal/text.js";
import { drawScrollbar, rowsMoved, SCROLLBAR_WIDTH } from "./scrolling.js";

export interface MenuItem {
  readonly label: Text;
  /** Chooses the item at once. */
  readonly key?: string | undefined;
  /** Shown at the right of the row. */
  readonly note?: Text | undefined;
  /** Shown under the list while the item is selected. */
  readonly detail?: Text | undefined;
  readonly disabled?: boolean | undefined;
  /** An item with nothing to run is a heading. */
  readonly run?: (() => void) | undefined;
}

const MARKER_WIDTH = 2;
const GAP = 2;

const canChoose = (item: MenuItem | undefined) => item?.run !== undefined && !item.disabled;

/** A list to choose from with arrows and Enter, an item's own key, or the mouse. */
export class Menu {
  /** The index of the selected item. */
  selected = 0;
  private items: readonly MenuItem[] = [];
  private keyWidth = 0;
  private top = 0;
  private list: Canvas | undefined;

  constructor(items: readonly MenuItem[], selected = 0) {
    this.setItems(items, selected);
  }

  setItems(items: readonly MenuItem[], selected = this.selected): void {
    this.items = items;
    this.keyWidth = this.most(({ key }) => (key === undefined ? 0 : textWidth(keyLabel(key)) + GAP));
    this.select(selected, 1);
  }

  /** The width at which no row is cut short. */
  get width(): number {
    const rowWidth = ({ label, note }: MenuItem) => textWidth(label) + (note === undefined ? 0 : GAP + textWidth(note));
    return MARKER_WIDTH + this.keyWidth + this.most(rowWidth) + 1 + SCROLLBAR_WIDTH;
  }

  /** The height at which nothing scrolls. */
  heightAt(width: number): number {
    return this.items.length + this.detailHeight(width);
  }

  draw(canvas: Canvas): void {
    const { items, selected } = this;
    const wanted = this.detailHeight(canvas.width);
    const height = Math.min(items.length, Math.max(canvas.height - wanted, canvas.height >> 1));
    const scrolls = items.length > height;
    // One row of context keeps the heading above the first item in view.
    const context = height > 2 ? 1 : 0;
    this.top = clamp(clamp(this.top, selected + context - height + 1, selected - context), 0, items.length - height);
    this.list = canvas.region(0, 0, canvas.width - (scrolls ? SCROLLBAR_WIDTH : 0), height);
    for (const [y, item] of items.slice(this.top, this.top + height).entries()) {
      this.drawItem(this.list.region(0, y, this.list.width, 1), item, this.top + y === selected);
    }
    if (scrolls) drawScrollbar(canvas.region(0, 0, canvas.width, height), this.top, items.length);
    canvas.paragraph(height + 1, items[selected]?.detail ?? "", INK.muted);
  }

  /** Returns whether the event was meant for the menu. */
  handle(event: InputEvent): boolean {
    const key = keyOf(event);
    const row = event.type === "click" && event.button === "left" ? this.list?.locate(event)?.y : undefined;
    const chosen = row === undefined ? this.items.findIndex((item) => item.key === key) : this.top + row;
    if (chosen >= 0 || key === "enter") {
      const index = chosen >= 0 ? chosen : this.selected;
      if (canChoose(this.items[index])) {
        this.selected = index;
        this.items[index]?.run?.();
      }
      return true;
    }
    const rows = rowsMoved(event, this.list?.height ?? 1);
    if (rows === undefined) return false;
    const before = this.selected;
    this.select(before + rows, Math.sign(rows));
    const wraps = event.type === "key" && Math.abs(rows) === 1 && this.selected === before;
    if (wraps) this.select(rows > 0 ? 0 : this.items.length, rows);
    return true;
  }

  /** Selects the nearest item that can be chosen, looking first in `direction`. */
  private select(index: number, direction: number): void {
    const start = clamp(index, 0, this.items.length - 1);
    const next = this.items.findIndex((item, at) => at >= start && canChoose(item));
    const previous = this.items.findLastIndex((item, at) => at <= start && canChoose(item));
    this.selected = (direction > 0 ? [next, previous] : [previous, next]).find((at) => at >= 0) ?? 0;
  }

  private drawItem(row: Canvas, item: MenuItem, isSelected: boolean): void {
    if (item.run === undefined) {
      row.text(0, 0, truncate(item.label, row.width), INK.heading);
      return;
    }
    const override = item.disabled ? INK.disabled : isSelected ? INK.selected : undefined;
    const restyled = (text: Text) => (override === undefined ? text : plainText(text));
    if (override === INK.selected) {
      row.fill(" ", override);
      row.put(0, 0, "►", override);
    }
    const x = MARKER_WIDTH + this.keyWidth;
    const room = row.width - x - 1;
    const note = truncate(item.note ?? "", Math.max(room >> 1, room - textWidth(item.label) - GAP));
    const noteWidth = textWidth(note);
    if (item.key !== undefined) row.text(MARKER_WIDTH, 0, keyLabel(item.key), override ?? INK.key);
    row.text(x, 0, restyled(truncate(item.label, room - (noteWidth > 0 ? noteWidth + 1 : 0))), override);
    row.text(row.width - 1 - noteWidth, 0, restyled(note), override ?? INK.muted);
  }

  private detailHeight(width: number): number {
    return this.most(({ detail }) => (detail === undefined ? 0 : 1 + wrap(detail, width).length));
  }

  private most(measure: (item: MenuItem) => number): number {
    return this.items.reduce((most, item) => Math.max(most, measure(item)), 0);
  }
}
