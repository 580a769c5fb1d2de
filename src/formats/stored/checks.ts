import * as v from "valibot";
import { InputError } from "../../core/input-error.js";
import { printable } from "../../core/safe-text.js";
import { LONGEST_SEED } from "../../play/start/seed.js";
import { MAP_LIMITS } from "../maps/map-file.js";

// The parts from which the schemas of stored data are built. Every limit is far above what play can reach.

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const list = <Entry extends v.GenericSchema>(entry: Entry, most: number) =>
  v.pipe(v.array(entry), v.maxLength(most));

export const amount = whole(0, 2 ** 31);
export const side = whole(1, MAP_LIMITS.side);
/** Text that is safe to show. */
export const words = v.pipe(v.string(), v.maxLength(1000), v.transform(printable));

export const seed = v.pipe(v.string(), v.maxLength(LONGEST_SEED));

export const outcome = v.nullable(
  v.variant("type", [
    v.object({ type: v.literal("won") }),
    v.object({ type: v.literal("died"), killer: v.nullable(words), means: words }),
  ]),
);

/** Returns a checked copy of `data`, or throws an `InputError` that says which part of `what` is wrong. */
export function checked<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new InputError(`${what} is not valid${path === null ? "" : ` at ${printable(path.slice(0, 80))}`}`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("this is not JSON");
  }
}
