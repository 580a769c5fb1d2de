import { InputError } from "../../core/input-error.js";
import { quote } from "../../core/safe-text.js";
import type { Step } from "./format.js";

/** The indices of the first and last steps of a part of a recording. */
export interface Clip {
  readonly first: number;
  readonly last: number;
}

/** The actions taken on some turns, from the position before them. `turns` is "40..60", "40..", "..60" or "40". */
export function clipOf(steps: readonly Step[], turns = ".."): Clip {
  const [whole, from = "", dots, to = ""] = /^\s*(\d*)\s*(\.\.|-)?\s*(\d*)\s*$/.exec(turns) ?? [];
  const earliest = Number(from);
  const latest = dots === undefined ? earliest : to === "" ? Infinity : Number(to);
  if (whole === undefined || (dots === undefined && (from === "" || to !== "")) || earliest > latest)
    throw new InputError(`${quote(turns)} is not a range of turns, such as 40..60, 40.. or ..60`);
  const reached = steps.findIndex(({ turn }) => turn >= earliest);
  if (reached === -1 && from !== "") throw new InputError(`this game ends on turn ${steps.at(-1)?.turn ?? 0}`);
  const passed = steps.findIndex(({ turn }) => turn > latest);
  return { first: Math.max(0, reached), last: passed === -1 ? steps.length - 1 : passed };
}
