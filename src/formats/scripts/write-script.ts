import { quotedIfNeeded } from "../actions/quoting.js";
import { SCRIPT_LIMITS } from "./script.js";

export interface WrittenSettings {
  readonly seed: string;
  readonly role?: string | null | undefined;
  readonly rules?: string | null | undefined;
  /** A path, relative to where the script will be. */
  readonly map?: string | null | undefined;
}

/** A script that plays these actions, given as `formatAction` writes them. A run of one action becomes a repeat. */
export function writeScript({ seed, role, rules, map }: WrittenSettings, actions: Iterable<string>): string {
  const settings = Object.entries({ seed, role, rules, map }).flatMap(([key, value]) =>
    typeof value === "string" ? [`${key}: ${quotedIfNeeded(value)}`] : [],
  );
  const runs: { readonly action: string; count: number }[] = [];
  for (const action of actions) {
    const last = runs.at(-1);
    if (last?.action === action && last.count < SCRIPT_LIMITS.repeats) last.count++;
    else runs.push({ action, count: 1 });
  }
  const lines = runs.map(({ action, count }) => (count === 1 ? action : `${action} x${count}`));
  return `${[...settings, "", ...lines].join("\n")}\n`;
}
