import { InputError } from "../../core/input-error.js";

// A patch takes one JSON value to another:
//   {"key": patch}   changes those keys of an object, or those entries of a list
//   [offset, "text"] overwrites part of a string
//   [value]          replaces with a list or an object
//   []               removes the key
// and anything else replaces with itself.

type Branch = Record<string, unknown>;

const DEEPEST = 12;
/** A string shorter than this is as cheaply replaced as overwritten. */
const WORTH_OVERWRITING = 16;

const isBranch = (value: unknown): value is Branch => typeof value === "object" && value !== null;

function overwriting(before: string, after: string): [number, string] {
  let start = 0;
  let end = after.length;
  while (before.charCodeAt(start) === after.charCodeAt(start)) start++;
  while (before.charCodeAt(end - 1) === after.charCodeAt(end - 1)) end--;
  return [start, after.slice(start, end)];
}

function withChange(patch: Branch | undefined, key: string | number, change: unknown): Branch {
  const grown = patch ?? {};
  grown[key] = change;
  return grown;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): unknown {
  if (before.length !== after.length) return [after];
  let patch: Branch | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change !== undefined) patch = withChange(patch, index, change);
  }
  return patch;
}

function diffObjects(before: Branch, after: Branch): Branch | undefined {
  let patch: Branch | undefined;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change !== undefined) patch = withChange(patch, key, change);
  }
  for (const key in before) if (!(key in after)) patch = withChange(patch, key, []);
  return patch;
}

/** The patch from `before` to `after`, or undefined if they are equal. */
export function diff(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (typeof after === "string" && typeof before === "string" && after.length >= WORTH_OVERWRITING)
    return before.length === after.length ? overwriting(before, after) : after;
  if (!isBranch(after)) return after;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  return isBranch(before) && !Array.isArray(before) && !Array.isArray(after) ? diffObjects(before, after) : [after];
}

function misfit(): never {
  throw new InputError("a change does not fit what came before it");
}

/** Changes `value` in place where it can, and returns the result. The patch may be anyone's. */
export function applyPatch(value: unknown, patch: unknown, depth = 0): unknown {
  if (!isBranch(patch)) return patch;
  if (Array.isArray(patch)) {
    if (patch.length < 2) return patch[0];
    const [start, text] = patch;
    if (typeof value !== "string" || typeof text !== "string" || !Number.isInteger(start) || start < 0) misfit();
    return start + text.length > value.length
      ? misfit()
      : value.slice(0, start) + text + value.slice(start + text.length);
  }
  if (!isBranch(value) || depth > DEEPEST) misfit();
  for (const key in patch) {
    const isThere = Object.hasOwn(value, key);
    if (Array.isArray(value) ? !isThere || key === "length" : key === "__proto__") misfit();
    const changed = applyPatch(isThere ? value[key] : undefined, patch[key], depth + 1);
    if (changed === undefined) delete value[key];
    else value[key] = changed;
  }
  return value;
}

/** Where two values first differ, such as `["hero", "hp"]`, with what each has there. */
export function firstDifference(one: unknown, other: unknown): { path: string[]; one: unknown; other: unknown } | null {
  if (diff(one, other) === undefined) return null;
  if (isBranch(one) && isBranch(other)) {
    for (const key of new Set([...Object.keys(other), ...Object.keys(one)])) {
      const found = firstDifference(one[key], other[key]);
      if (found !== null) return { ...found, path: [key, ...found.path] };
    }
  }
  return { path: [], one, other };
}
