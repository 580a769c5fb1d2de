import { InputError } from "../../core/input-error.js";
import { unknownName } from "../../core/names.js";
import { quote } from "../../core/safe-text.js";

// A program in JavaScript can pass anything, so the library checks what the compiler would have.

/** What an argument must be, in words and as a test. */
export type Requirement = readonly [what: string, test: (value: unknown) => boolean];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Promise);

export const TEXT: Requirement = ["text", (value) => typeof value === "string"];
export const WHOLE_NUMBER: Requirement = ["a whole number", Number.isInteger];
export const SEED: Requirement = ["text or a number", (value) => typeof value === "string" || Number.isFinite(value)];

function described(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (Array.isArray(value)) return "an array";
  if (value instanceof Promise) return "a promise";
  if (isObject(value)) return "this object";
  return typeof value === "function" || typeof value === "symbol" ? `a ${typeof value}` : `${value}`;
}

export function checkArgument(name: string, value: unknown, [what, test]: Requirement): void {
  if (!test(value)) throw new InputError(`${name} must be ${what}, not ${described(value)}`);
}

/** Any field may be left out. `what` is what one is called, such as "option". */
export function checkFields(what: string, given: object, fields: Readonly<Record<string, Requirement>>): void {
  for (const [name, value] of Object.entries(given)) {
    const requirement = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (requirement === undefined) throw new InputError(unknownName(what, name, Object.keys(fields)));
    if (value !== undefined) checkArgument(`the ${what} "${name}"`, value, requirement);
  }
}
