import type { BotFigures } from "../../bots/tally.js";
import { percent } from "../../text/names.js";
import { table } from "./table.js";

const MOST_CAUSES = 8;

const outOf = (part: number, whole: number): string => `${part} of ${whole} (${percent(part / whole)})`;

/** One bot's games, for people to read. */
export function botReport(figures: BotFigures): string[] {
  const { bankedShare, medianWinTurns } = figures;
  const deaths = figures.games - figures.wins - figures.faults.length;
  const shares = (counts: [string, number][]): string[][] =>
    counts.map(([name, count]) => [name, `${count}`, percent(count / deaths)]);
  const causes = Object.entries(figures.deathsByCause);
  const others = causes.slice(MOST_CAUSES).reduce((sum, [, count]) => sum + count, 0);
  const play = [
    ...Object.entries(figures.roles).map(([role, { wins, games }]) => [`Wins as ${role}`, outOf(wins, games)]),
    ["Turns in a median win", `${medianWinTurns ?? "-"}`],
    ["Zaps a game", figures.zaps.toFixed(1)],
    ["Blows a game", figures.blows.toFixed(1)],
    ["Unused charges at the end", figures.unusedCharges.toFixed(1)],
    ["Ray damage after a bounce", bankedShare === null ? "-" : percent(bankedShare)],
  ];
  const ends = [
    ["Deaths by depth"],
    ...shares(Object.entries(figures.deathsByDepth).map(([depth, count]) => [`  ${depth}`, count])),
    ["Deaths by cause"],
    ...shares(causes.slice(0, MOST_CAUSES).map(([cause, count]) => [`  ${cause}`, count])),
    ...shares(others > 0 ? [["  others", others]] : []),
  ];
  const lines = [...table(play), ...(deaths > 0 ? table(ends) : [])];
  return [`The ${figures.bot} won ${outOf(figures.wins, figures.games)}.`, ...lines.map((line) => `  ${line}`)];
}
