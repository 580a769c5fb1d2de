import { keyLabel } from "../../storage/key-names.js";
import { clamp } from "../geometry.js";
import { INK } from "../palette.js";
import { contentOf, list } from "../terminal/blessed.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";
import type { Style } from "../terminal/style.js";
import { plainText, spansOf, type Text, textWidth, truncate, wrap } from "../terminal/text.js";
import { clickToPage, rowsMoved, SCROLLBAR_WIDTH, scrollbar } from "./scrolling.js";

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

/** A row that only remarks on those around it. */
export const aside = (text: string): MenuItem => ({ label: { text, ...INK.muted, bold: false } });

const MARKER_WIDTH = 2;
const GAP = 2;

const canChoose = (item: MenuItem | undefined) => item?.run !== undefined && !item.disabled;

const inked = (text: Text, ink: Style) => spansOf(text).map((span) => ({ ...ink, ...span }));

/** A blessed list to choose from with arrows and Enter, an item's own key, or the mouse. */
export class Menu {
  /** The index of the selected item. */
  selected = 0;
  private items: readonly MenuItem[] = [];
  private keyWidth = 0;
  private top = 0;
  private list: Canvas | undefined;
  /** The element that was last given the rows. */
  private filled: object | undefined;

  constructor(
    items: readonly MenuItem[],
    selected = 0,
    private readonly choosingKey = "enter",
  ) {
    this.setItems(items, selected);
  }

  setItems(items: readonly MenuItem[], selected = this.selected): void {
    this.items = items;
    this.filled = undefined;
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
    const area = canvas.region(0, 0, canvas.width, height);
    const rows = area.region(0, 0, canvas.width - (scrolls ? SCROLLBAR_WIDTH : 0));
    const style = { selected: canChoose(items[selected]) ? INK.selected : {} };
    const element = area.place(this, (options) => list({ ...options, ...(scrolls ? scrollbar() : {}) }));
    if (this.filled !== element) element.setItems(items.map((item) => contentOf(this.rowOf(item, rows.width))));
    Object.assign(element.style, style);
    // Passing over the neighbours scrolls them into view, and with them the heading above the first item.
    for (const index of [selected + 1, selected - 1, selected]) element.select(index);
    [this.filled, this.list, this.top] = [element, rows, element.childBase];
    if (canChoose(items[selected])) rows.put(0, selected - this.top, "►", INK.selected);
    if (scrolls) clickToPage(area);
    canvas.paragraph(height + 1, items[selected]?.detail ?? "", INK.muted);
  }

  /** Returns whether the event was meant for the menu. */
  handle(event: InputEvent): boolean {
    const key = keyOf(event);
    const row = event.type === "click" && event.button === "left" ? this.list?.locate(event)?.y : undefined;
    const chosen = row === undefined ? this.items.findIndex((item) => item.key === key) : this.top + row;
    if (chosen >= 0 || key === this.choosingKey) {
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

  private rowOf({ label, key, note: wholeNote = "", run, disabled }: MenuItem, width: number): Text {
    if (run === undefined) return inked(truncate(label, width), INK.heading);
    const room = width - MARKER_WIDTH - this.keyWidth - 1;
    const note = truncate(wholeNote, Math.max(room >> 1, room - textWidth(label) - GAP));
    const name = truncate(label, room - (textWidth(note) > 0 ? textWidth(note) + 1 : 0));
    const row = [
      { text: " ".repeat(MARKER_WIDTH) + (key === undefined ? "" : keyLabel(key)).padEnd(this.keyWidth), ...INK.key },
      ...spansOf(name),
      " ".repeat(Math.max(0, room - textWidth(name) - textWidth(note))),
      ...inked(note, INK.muted),
    ];
    return disabled ? { text: plainText(row), ...INK.disabled } : row;
  }

  private detailHeight(width: number): number {
    return this.most(({ detail }) => (detail === undefined ? 0 : 1 + wrap(detail, width).length));
  }

  private most(measure: (item: MenuItem) => number): number {
    return this.items.reduce((most, item) => Math.max(most, measure(item)), 0);
  }
}
