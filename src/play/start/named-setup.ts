import { roles } from "../../content/roles.js";
import { rulesets } from "../../content/rulesets.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import { readHeat } from "./heat.js";
import type { Setup } from "./new-game.js";
import { checkSeed } from "./seed.js";

/** A setup as people give it: with the role and the ruleset by name. */
export interface NamedSetup {
  readonly seed: string;
  readonly role?: string | undefined;
  readonly rules?: string | undefined;
  readonly heat?: number | undefined;
  readonly map?: MapFile | undefined;
}

export function setupOf({ seed, role, rules, heat, map }: NamedSetup): Setup {
  return {
    seed: checkSeed(seed),
    role: role === undefined ? undefined : roles.get(role),
    rules: rules === undefined ? undefined : rulesets.get(rules),
    heat: heat === undefined ? undefined : readHeat(`${heat}`),
    map,
  };
}
