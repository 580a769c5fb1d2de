import { setupOf } from "../play/start/named-setup.js";
import type { Setup } from "../play/start/new-game.js";
import { dailySeed, freshSeed } from "../play/start/seed.js";
import { readMapFile } from "../storage/map-file.js";

/** The options of a command that starts a game. */
export interface SetupOptions {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly role?: string;
  readonly rules?: string;
  readonly map?: string;
}

export function setupFromOptions({ seed, daily, role, rules, map }: SetupOptions): Setup {
  return setupOf({
    seed: seed ?? (daily ? dailySeed(new Date()) : freshSeed(`${Math.random()}`)),
    role,
    rules,
    map: map === undefined ? undefined : readMapFile(map),
  });
}
