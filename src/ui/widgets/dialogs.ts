import { homedir } from "node:os";
import { InputError, onBadInput } from "../../core/input-error.js";
import type { App } from "../app/app.js";
import { INK } from "../palette.js";
import { FOREGROUND } from "../terminal/colour.js";
import { keyOf } from "../terminal/events.js";
import { type Text, textWidth, wrap } from "../terminal/text.js";
import { type Content, Dialog, type DialogOptions } from "./dialog.js";
import type { Hint } from "./hints.js";
import { Menu, type MenuItem } from "./menu.js";
import { Pager } from "./pager.js";
import { TextField } from "./text-field.js";

// Each of these opens a dialog over the current screen. The dialog has closed by the time a callback runs.

const CANCEL: Hint = ["escape", "cancel"];
export const MENU_HINTS: readonly Hint[] = [["enter", "choose"], CANCEL];
const PROSE_WIDTH = 56;
const LONGEST_PATH = 1000;
const PROSE = { fg: FOREGROUND, bold: false };

interface MenuOptions extends DialogOptions {
  readonly items: readonly MenuItem[];
  readonly selected?: number;
}

/** Gives an open menu other rows. */
export type Refill = (items: readonly MenuItem[]) => void;

export function showMenu(app: App, options: MenuOptions): Refill {
  const closing = (run: () => void) => () => {
    app.pop(dialog);
    run();
  };
  const rowsOf = (items: readonly MenuItem[]) => items.map((item) => ({ ...item, run: item.run && closing(item.run) }));
  const menu = new Menu(rowsOf(options.items), options.selected);
  const dialog: Dialog = new Dialog(app, menu, { hints: MENU_HINTS, ...options });
  app.push(dialog);
  return (items) => menu.setItems(rowsOf(items));
}

interface TextOptions extends DialogOptions {
  readonly paragraphs: readonly Text[];
  readonly startAt?: "start" | "end";
}

/** Help, a description, a history or a notice. `onCancel` runs however it is closed. */
export function showText(app: App, options: TextOptions): void {
  const keys = { enter: options.onCancel, q: options.onCancel, ...options.keys };
  const pager = new Pager(options.paragraphs, options.startAt);
  app.push(new Dialog(app, pager, { hints: [["escape", "close"]], ...options, keys }));
}

/** Runs `work`, and shows an `InputError` in a dialog. */
export function reporting(app: App, title: string, work: () => void, onCancel?: () => void): void {
  onBadInput(work, ({ message }) => showText(app, { title, paragraphs: [message], onCancel }));
}

interface ConfirmOptions {
  readonly title?: Text;
  readonly question: Text;
  readonly onYes: () => void;
  readonly onNo?: () => void;
}

/** `y` agrees, and so does Enter once an arrow has moved to it. A held Enter or direction key cannot. */
export function confirm(app: App, { title, question, onYes, onNo }: ConfirmOptions): void {
  const lines = wrap(question, PROSE_WIDTH).map((spans) => ({ label: spans.map((span) => ({ ...PROSE, ...span })) }));
  const answers = [
    { key: "y", label: "yes", run: onYes },
    { key: "n", label: "no", run: () => onNo?.() },
  ];
  const items = [...lines, { label: "" }, ...answers];
  showMenu(app, { title, items, selected: items.length - 1, keys: { Y: onYes, N: onNo }, onCancel: onNo });
}

interface AskOptions {
  readonly title: Text;
  readonly prompt?: Text;
  readonly initial?: string;
  /** In characters. */
  readonly limit?: number;
  /** If this throws an `InputError`, the dialog comes back with the text as typed and shows the error. */
  readonly onSubmit: (text: string) => void;
  readonly onCancel?: () => void;
}

export function askText(app: App, options: AskOptions): void {
  const field = new TextField(options.initial, options.limit);
  let problem = "";
  const linesOf = (text: Text, width: number) => (text === "" ? 0 : wrap(text, width).length);
  const { prompt = "" } = options;
  const content: Content = {
    width: Math.max(PROSE_WIDTH, textWidth(options.initial ?? "") + 1),
    takesText: true,
    heightAt: (width) => linesOf(prompt, width) + 1 + linesOf(problem, width),
    draw(canvas) {
      const y = prompt === "" ? 0 : canvas.paragraph(0, prompt);
      field.draw(canvas.region(0, y));
      canvas.paragraph(y + 1, problem, INK.danger);
    },
    handle(event) {
      if (keyOf(event) !== "") problem = "";
      return field.handle(event);
    },
  };
  const submit = () => options.onSubmit(field.value);
  const askAgain = ({ message }: InputError) => {
    problem = message;
    app.push(dialog);
  };
  const dialog = new Dialog(app, content, {
    ...options,
    hints: [["enter", "accept"], CANCEL],
    keys: { enter: () => onBadInput(submit, askAgain) },
  });
  app.push(dialog);
}

/** Asks for a file's name. No shell expands `~` here, so this does. */
export function askPath(app: App, options: AskOptions): void {
  const onSubmit = (text: string) => {
    if (["", "-"].includes(text.trim())) throw new InputError("type a file name");
    options.onSubmit(text.trim().replace(/^~(?=\/)/, homedir()));
  };
  askText(app, { prompt: "File name:", limit: LONGEST_PATH, ...options, onSubmit });
}
