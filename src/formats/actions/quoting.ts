import { InputError } from "../../core/input-error.js";
import { escapeUnprintable, quote } from "../../core/safe-text.js";

/** Text in double quotes, in the curly ones of word processors, or in single quotes. */
export const QUOTED = /"(?:[^"\\]|\\.)*"|“[^“”]*”|'[^']*'(?!\S)/su;

const WHOLLY_QUOTED = new RegExp(`^(?:${QUOTED.source})$`, "su");
const ESCAPES: Readonly<Record<string, string>> = { '"': '"', "\\": "\\" };

/** Quotes any text, on one line that is safe to print. */
export function quoted(text: string): string {
  return `"${escapeUnprintable(text.replace(/["\\]/g, "\\$&"))}"`;
}

/** Quotes text only if, bare, it would lose its spaces or read as a comment, a repeat or a quotation. */
export function quotedIfNeeded(text: string): string {
  const inQuotes = quoted(text);
  return inQuotes.slice(1, -1) !== text || /^$|^\s|\s$|#|(^|\s)(['“]|x[-+]?\d\S*$)/i.test(text) ? inQuotes : text;
}

/** What quoted text stands for. Bare text stands for itself, but may not open a double quote and leave it open. */
export function unquoted(text: string): string {
  if (!WHOLLY_QUOTED.test(text)) {
    if (/^"[^"]*$/.test(text)) throw new InputError(`the closing quote is missing after ${quote(text.slice(1))}`);
    return text;
  }
  const inside = text.slice(1, -1);
  if (!text.startsWith('"')) return inside;
  return inside.replace(/\\(?:u([\da-f]{4})|(.))/gis, (whole, code: string | undefined, character: string) =>
    code === undefined ? (ESCAPES[character] ?? whole) : String.fromCharCode(Number.parseInt(code, 16)),
  );
}
