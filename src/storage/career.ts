import { KNACKS } from "../content/knacks/knacks.js";
import { ROLES } from "../content/roles.js";
import type { ScoreEntry } from "./scores.js";

// What the ranked games so far leave still to do.

const most = (figures: readonly number[]): number => figures.reduce((high, figure) => Math.max(high, figure), 0);

/** How far the player has got with a role. Empty for one that is untried. */
export function bestAs(role: string, entries: readonly ScoreEntry[]): string {
  const own = entries.filter((entry) => entry.role === role);
  const wins = own.filter(({ won }) => won);
  if (wins.length > 0) return `won at heat ${most(wins.map(({ heat }) => heat))}`;
  return own.length === 0 ? "" : `reached depth ${most(own.map(({ depth }) => depth))}`;
}

/** Empty where it would be true of every knack. */
export function noveltyOf(knack: string, entries: readonly ScoreEntry[]): string {
  const held = entries.filter(({ knacks }) => knacks.includes(knack));
  if (entries.length > 0 && held.length === 0) return "new to you";
  return entries.some(({ won }) => won) && !held.some(({ won }) => won) ? "no win with it yet" : "";
}

export function winsText(entries: readonly ScoreEntry[]): string {
  const wins = entries.filter(({ won }) => won);
  const roles = ROLES.filter(({ name }) => wins.some(({ role }) => role === name));
  const knacks = KNACKS.filter(({ name }) => wins.some((win) => win.knacks.includes(name)));
  return `You have won with ${roles.length} of ${ROLES.length} roles and ${knacks.length} of ${KNACKS.length} knacks.`;
}
