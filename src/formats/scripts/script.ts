import type { Action } from "../../engine/action.js";
import type { Role } from "../../engine/role.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { Check } from "./check.js";

export const SCRIPT_LIMITS = {
  bytes: 8 << 20,
  lineLength: 8000,
  actions: 1_000_000,
} as const;

/** The seed of a script that names none, so that every script gives the same result every time. */
export const DEFAULT_SCRIPT_SEED = "0";

export interface ScriptSettings {
  seed?: string;
  role?: Role;
  rules?: Ruleset;
  heat?: number;
  /** The release that the script was made with. */
  version?: string;
  /** The path is relative to the script. */
  map?: { readonly path: string; readonly line: number };
}

interface ScriptLine {
  readonly line: number;
  /** As it was typed, without its comment, its repeat or the word "expect". */
  readonly text: string;
}

export interface ActionLine extends ScriptLine {
  readonly action: Action;
  readonly repeats: number;
}

export interface ExpectLine extends ScriptLine {
  readonly check: Check;
}

export interface Script {
  readonly file: string | undefined;
  readonly settings: Readonly<ScriptSettings>;
  readonly lines: readonly (ActionLine | ExpectLine)[];
}
