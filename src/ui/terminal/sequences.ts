import type { InputEvent } from "./events.js";

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x1b": "escape",
  " ": "space",
};

/** The numpad's middle key, with Num Lock off. */
const CENTRE = "5";

/** By the last letter of `ESC [ ...` or `ESC O ...`. */
const LETTER_KEYS: Readonly<Record<string, string>> = {
  ...{ A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", E: CENTRE, G: CENTRE, Z: "shift-tab" },
  ...{ P: "f1", Q: "f2", R: "f3", S: "f4" },
};

/** By the number in `ESC [ n ~`. */
const NUMBER_KEYS: Readonly<Record<string, string>> = {
  ...{ 1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end" },
  ...{ 11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6" },
  ...{ 18: "f7", 19: "f8", 20: "f9", 21: "f10", 23: "f11", 24: "f12" },
};

const SHIFT = 1;
const CTRL = 4;
const ALT_OR_META = 2 | 8;
/** rxvt tells the modifiers by the last character. */
const NUMBER_ENDINGS: Readonly<Record<string, number>> = { "~": 0, $: SHIFT, "^": CTRL, "@": CTRL | SHIFT };

const BUTTONS = ["left", "middle", "right"] as const;

export function characterKey(character: string): string | undefined {
  const named = CONTROL_KEYS[character];
  if (named !== undefined) return named;
  if (character >= "\x01" && character <= "\x1a") return `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}`;
  return /[\p{Cc}\ufffd]/u.test(character) ? undefined : character;
}

/** What a whole escape sequence, less its ESC, stands for. Unknown ones stand for nothing. */
export function sequenceEvent(sequence: string): InputEvent | undefined {
  if (sequence.startsWith("[<")) {
    const [code = 0, column = 0, row = 0] = sequence.slice(2, -1).split(";").map(Number);
    return mouseEvent(code, column, row, sequence.endsWith("m"));
  }
  if (sequence.startsWith("[M")) {
    const [code = 0, column = 0, row = 0] = [2, 3, 4].map((at) => sequence.charCodeAt(at) - 32);
    return (code & 3) === 3 ? mouseEvent(0, column, row, true) : mouseEvent(code, column, row, false);
  }
  const key = sequenceKey(sequence);
  return key === undefined ? undefined : { type: "key", key };
}

function sequenceKey(sequence: string): string | undefined {
  const last = sequence.slice(-1);
  if (sequence.startsWith("[[")) return last >= "A" && last <= "E" ? `f${last.charCodeAt(0) - 64}` : undefined;
  const isShifted = sequence.startsWith("O");
  if (isShifted && last === "M") return "enter";
  // In application mode the numpad sends its characters 64 places up.
  if (isShifted && last >= "j" && last <= "y") return String.fromCharCode(last.charCodeAt(0) - 64);
  if (last >= "a" && last <= "d" && sequence.length === 2) {
    return modified(LETTER_KEYS[last.toUpperCase()], isShifted ? CTRL : SHIFT);
  }
  const [number = "", modifiers = "1"] = sequence.slice(1, -1).split(";");
  const ending = NUMBER_ENDINGS[last];
  // A key that is named by its letter has no number but 1. Anything else is the terminal's reply to something.
  if (ending === undefined && !isShifted && number !== "" && number !== "1") return undefined;
  const key = ending === undefined ? LETTER_KEYS[last] : NUMBER_KEYS[number];
  return modified(key, Math.max(0, Number(modifiers) - 1) | (ending ?? 0));
}

function modified(key: string | undefined, modifiers: number): string | undefined {
  if (modifiers & ALT_OR_META) return undefined;
  if (key === undefined || key === CENTRE || key === "shift-tab") return key;
  return modifiers & CTRL ? `ctrl-${key}` : modifiers & SHIFT ? `shift-${key}` : key;
}

function mouseEvent(code: number, column: number, row: number, released: boolean): InputEvent | undefined {
  if (!(column >= 1 && row >= 1 && code >= 0 && code < 128)) return undefined;
  const at = { x: column - 1, y: row - 1 };
  if (code & 64) return code & 2 || released ? undefined : { type: "wheel", step: code & 1 ? 1 : -1, ...at };
  const button = BUTTONS[code & 3];
  return button && { type: released ? "release" : code & 32 ? "drag" : "click", button, ...at };
}
