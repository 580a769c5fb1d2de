import { InputError } from "../../core/input-error.js";
import { quote } from "../../core/safe-text.js";

export const MOST_REPEATS = 100_000;

/** Splits "wait x3" into its action and the number of times that it is taken. */
export function splitRepeat(line: string): { text: string; repeats: number } {
  const match = /\sx([-+]?\d[\d.,]*)\s*$/i.exec(line);
  if (match === null) return { text: line, repeats: 1 };
  const [suffix, count = ""] = match;
  const repeats = /^(\d+|\d{1,3}(,\d{3})+)$/.test(count) ? Number(count.replaceAll(",", "")) : 0;
  if (repeats < 1 || repeats > MOST_REPEATS)
    throw new InputError(`${quote(`x${count}`)} is not a repeat from x1 to x${MOST_REPEATS}`);
  return { text: line.slice(0, -suffix.length).trimEnd(), repeats };
}
