import { ROLES } from "../../content/roles.js";
import { STANDARD } from "../../content/rulesets.js";
import { RandomStream } from "../../core/random.js";
import type { Role } from "../../engine/role.js";
import type { Setup } from "./new-game.js";
import { dailySeed } from "./seed.js";

const roleOfTheDay = (seed: string): Role => RandomStream.of(seed, "role").pick(ROLES);

export const isDailySeed = (seed: string): boolean => /^daily-\d{4}-\d\d-\d\d$/.test(seed);

/** The run that everyone plays on one UTC day: its dungeon and its role, under the standard rules. */
export function dailySetup(date: Date): Setup & { readonly role: Role } {
  const seed = dailySeed(date);
  return { seed, role: roleOfTheDay(seed) };
}

/** Whether a game on a daily seed is set up as everyone else's is. */
export function isTheDaily({ seed, role, rules = STANDARD, heat = 0 }: Setup): boolean {
  return role === roleOfTheDay(seed) && rules === STANDARD && heat === 0;
}
