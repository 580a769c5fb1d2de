import { ROUTE } from "../content/areas.js";
import { heatOf } from "../engine/heat.js";
import type { Game } from "../engine/state.js";
import type { Obituary } from "../play/ending/obituary.js";
import { winsText } from "./career.js";
import { openedHeat, readScores, type ScoreEntry } from "./scores.js";

/** What there is to play for next. */
export interface Outlook {
  readonly goal: string;
  readonly nextHeat: number;
}

/** `others` are the other ranked games, the best first. */
function goalAfter({ level }: Game, { score }: Obituary, others: readonly ScoreEntry[]): string {
  const [best] = others;
  const { depth } = level.place;
  if (best !== undefined && score.total > best.score) return `That beats your best score, ${best.score}.`;
  const deepest = others.reduce((most, entry) => Math.max(most, entry.depth), 0);
  if (best !== undefined && deepest > depth) return `To beat: ${best.score} points, and depth ${deepest}.`;
  const left = ROUTE.length - depth;
  return left <= 0 ? "Only Demogorgon was left." : `Demogorgon was ${left} ${left === 1 ? "depth" : "depths"} away.`;
}

/** `recording` is the name of this game's own file. */
export function outlookAfter(game: Game, obituary: Obituary, recording: string): Outlook {
  const { entries } = readScores();
  const others = entries.filter((entry) => entry.recording !== recording);
  const { heat } = game;
  if (game.sandbox) return { goal: "", nextHeat: heat };
  if (!obituary.hasWon) return { goal: goalAfter(game, obituary, others), nextHeat: heat };
  if (openedHeat(entries) <= heat) return { goal: winsText(entries), nextHeat: heat };
  const nextHeat = heat + 1;
  return { goal: `Heat ${nextHeat} is open. ${heatOf({ heat: nextHeat }).rule}`, nextHeat };
}
