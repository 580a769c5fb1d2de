const SEQUENCES = {
  ...{ enter: "\r", tab: "\t", backspace: "\x7f", space: " ", escape: "\x1b", "shift-tab": "\x1b[Z" },
  ...{ up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", home: "\x1b[H", end: "\x1b[F" },
  ...{ "shift-up": "\x1b[1;2A", "shift-down": "\x1b[1;2B", "shift-right": "\x1b[1;2C", "shift-left": "\x1b[1;2D" },
  ...{ insert: "\x1b[2~", delete: "\x1b[3~", pageup: "\x1b[5~", pagedown: "\x1b[6~" },
  ...{ f1: "\x1bOP", f2: "\x1bOQ", f3: "\x1bOR", f4: "\x1bOS", f5: "\x1b[15~" },
};

/** What xterm sends for a key. */
export function keyBytes(key) {
  if ([...key].length === 1) return key;
  if (/^ctrl-[a-z]$/.test(key)) return String.fromCharCode(key.charCodeAt(5) - 96);
  if (key in SEQUENCES) return SEQUENCES[key];
  throw new Error(`no key is called "${key}"; use type() for text`);
}

/** The place of `text` among rows of single-width characters. */
export function findText(rows, text) {
  const y = rows.findIndex((row) => row.includes(text));
  if (y < 0) throw new Error(`"${text}" is not on the screen:\n${rows.join("\n")}`);
  return { x: rows[y].indexOf(text), y };
}
