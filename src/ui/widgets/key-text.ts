import { keyLabel } from "../../storage/key-names.js";
import { GAME_COMMANDS, type Keymap } from "../../storage/keymap.js";
import { INK } from "../palette.js";
import type { Style } from "../terminal/style.js";
import type { Span } from "../terminal/text.js";

const ARROWS = ["up", "down", "left", "right"];

function keyText(name: string, keymap: Keymap): string {
  const command = GAME_COMMANDS.find((each) => each === name);
  const [first = name, second] = command === undefined ? [] : keymap.binding(command).keys;
  if (ARROWS.includes(first)) return `${keyLabel(first)} arrow`;
  // Small keyboards lack the first keys of the diagonals.
  return name.startsWith("move-") && second !== undefined
    ? `${keyLabel(first)} or ${keyLabel(second)}`
    : keyLabel(first);
}

/** Puts the player's own key in place of `{zap}`. A name that is no command, as in `{enter}`, is itself the key. */
export function withKeys(text: string, keymap: Keymap, style: Style = {}): Span[] {
  return text
    .split(/[{}]/)
    .map((part, index) => (index % 2 ? { text: keyText(part, keymap), ...INK.key } : { text: part, ...style }));
}
