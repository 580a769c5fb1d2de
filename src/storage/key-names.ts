import { InputError } from "../core/input-error.js";
import { foldName, unknownName } from "../core/names.js";
import { printable, quote } from "../core/safe-text.js";

const MODIFIABLE = [
  ...["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete"],
  ...Array.from({ length: 12 }, (_, index) => `f${index + 1}`),
];

/** A terminal sends Ctrl-H, I, J and M as Backspace, Tab and Enter. */
const CONTROL_LETTERS = [..."abcdefgklnopqrstuvwxyz"];

const NAMED_KEYS = [
  ...["enter", "escape", "space", "backspace", "tab", "shift-tab"],
  ...MODIFIABLE.flatMap((key) => [key, `shift-${key}`, `ctrl-${key}`]),
  ...CONTROL_LETTERS.map((letter) => `ctrl-${letter}`),
];

/** These leave, suspend and repaint on every screen. */
const RESERVED = ["ctrl-c", "ctrl-z", "ctrl-l"];

const SHORT_LABELS: Readonly<Record<string, string>> = { escape: "Esc", pageup: "PgUp", pagedown: "PgDn" };

/** A key as help and hints print it: `z`, `Esc`, `Ctrl-P`. */
export function keyLabel(key: string): string {
  if (key.length === 1) return key;
  return key.replace(/[a-z]+/g, (word) => SHORT_LABELS[word] ?? word.charAt(0).toUpperCase() + word.slice(1));
}

/** The key that a user means: one character in its own case, or a name or label in any case. */
export function parseKey(text: string): string {
  if (text === " ") return "space";
  if ([...text].length === 1 && printable(text) === text) return text;
  const name = foldName(text).replace("+", "-");
  if (RESERVED.includes(name)) throw new InputError(`${quote(text)} works on every screen and cannot be rebound`);
  const key = NAMED_KEYS.find((named) => named === name || keyLabel(named).toLowerCase() === name);
  if (key === undefined) throw new InputError(unknownName("key", text, NAMED_KEYS));
  return key;
}
