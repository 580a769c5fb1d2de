import type { App } from "../app/app.js";
import type { Screen } from "../app/screen.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";
import { type Text, textWidth } from "../terminal/text.js";
import { type Hint, hintsWidth } from "./hints.js";
import { drawPanel, PANEL_MARGIN } from "./panel.js";

/** What a dialog holds. `Menu` and `Pager` are such things. */
export interface Content {
  readonly width: number;
  readonly takesText?: boolean;
  heightAt(width: number): number;
  draw(canvas: Canvas): void;
  /** Returns whether the event was meant for it. */
  handle(event: InputEvent): boolean;
}

export interface DialogOptions {
  readonly title?: Text | undefined;
  readonly hints?: readonly Hint[] | undefined;
  /** Room for descriptions, which would otherwise wrap to the width of a short list. */
  readonly leastWidth?: number | undefined;
  /** Keys that close the dialog and then do something. */
  readonly keys?: Readonly<Record<string, (() => void) | undefined>> | undefined;
  /** Closes the dialog, and takes pasted text. */
  readonly onPaste?: ((text: string) => void) | undefined;
  /** Runs after Esc or a click outside has closed the dialog. */
  readonly onCancel?: (() => void) | undefined;
}

/** Longer lines are hard to read. */
const WIDEST = 96;

/** A panel in the middle of the screen, as large as its content. */
export class Dialog implements Screen {
  readonly overlay = true;
  private area: Canvas | undefined;

  constructor(
    private readonly app: App,
    private readonly content: Content,
    private readonly options: DialogOptions,
  ) {}

  get takesText(): boolean | undefined {
    return this.content.takesText;
  }

  draw(canvas: Canvas): void {
    const { title = "", hints = [], leastWidth = 0 } = this.options;
    const wanted = Math.max(leastWidth, this.content.width, textWidth(title) + 2, hintsWidth(hints));
    const width = Math.min(wanted, WIDEST, canvas.width - PANEL_MARGIN.width);
    const height = this.content.heightAt(width) + PANEL_MARGIN.height;
    const padding = height + 2 <= canvas.height ? 1 : 0;
    this.area = canvas.centred(width + PANEL_MARGIN.width, height + 2 * padding);
    const inside = drawPanel(this.area, title, hints);
    this.content.draw(inside.region(0, padding, width, inside.height - 2 * padding));
  }

  handle(event: InputEvent): void {
    if (this.content.handle(event)) return;
    const { keys = {}, onCancel, onPaste } = this.options;
    if (event.type === "paste" && onPaste !== undefined) {
      this.app.pop(this);
      onPaste(event.text);
    }
    const key = keyOf(event);
    const cancels = key === "escape" || (event.type === "click" && this.area?.locate(event) === undefined);
    if (!cancels && !Object.hasOwn(keys, key)) return;
    this.app.pop(this);
    (cancels ? onCancel : keys[key])?.();
  }
}
