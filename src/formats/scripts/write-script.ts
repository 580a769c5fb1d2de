import { quotedIfNeeded } from "../actions/quoting.js";
import { MOST_REPEATS } from "../actions/repeat.js";

export interface WrittenSettings {
  readonly version?: string | undefined;
  readonly seed: string;
  readonly role?: string | null | undefined;
  readonly rules?: string | null | undefined;
  readonly heat?: number | undefined;
  /** A path, relative to where the script will be. */
  readonly map?: string | null | undefined;
}

/** A script that plays these actions, given as `formatAction` writes them. A run of one action becomes a repeat. */
export function writeScript(
  { version, seed, role, rules, heat, map }: WrittenSettings,
  actions: Iterable<string>,
  claims: readonly string[] = [],
): string {
  const settings = Object.entries({ version, seed, role, rules, heat: heat ? `${heat}` : null, map }).flatMap(
    ([key, value]) => (typeof value === "string" ? [`${key}: ${quotedIfNeeded(value)}`] : []),
  );
  const runs: { readonly action: string; count: number }[] = [];
  for (const action of actions) {
    const last = runs.at(-1);
    if (last?.action === action && last.count < MOST_REPEATS) last.count++;
    else runs.push({ action, count: 1 });
  }
  const lines = runs.map(({ action, count }) => (count === 1 ? action : `${action} x${count}`));
  const ending = claims.length === 0 ? [] : ["", ...claims.map((claim) => `expect ${claim}`)];
  return `${[...settings, "", ...lines, ...ending].join("\n")}\n`;
}
