import { dailySetup } from "../play/start/daily.js";
import { setupOf } from "../play/start/named-setup.js";
import type { Setup } from "../play/start/new-game.js";
import { freshSeed } from "../play/start/seed.js";
import { readMapFile } from "../storage/map-file.js";

/** The options of a command that starts a game. */
export interface SetupOptions {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly role?: string;
  readonly rules?: string;
  readonly heat?: number;
  readonly map?: string;
}

export function setupFromOptions({ seed, daily, role, rules, heat, map }: SetupOptions): Setup {
  const today = daily ? dailySetup(new Date()) : undefined;
  return setupOf({
    seed: seed ?? today?.seed ?? freshSeed(`${Math.random()}`),
    role: role ?? (map === undefined ? today?.role.name : undefined),
    rules,
    heat,
    map: map === undefined ? undefined : readMapFile(map),
  });
}
