import { FEATS, type Feat } from "../../bots/report/feats.js";
import type { BotFigures } from "../../bots/report/tally.js";
import { percent } from "../../text/names.js";
import { table } from "./table.js";

const MOST_CAUSES = 8;

const outOf = (part: number, whole: number): string => `${part} of ${whole} (${percent(part / whole)})`;
const share = (value: number | null): string => (value === null ? "-" : percent(value));

/** One bot's games, for people to read. */
export function botReport(figures: BotFigures): string[] {
  const knacks = Object.entries(figures.knacks).sort(([, a], [, b]) => b.wins / b.games - a.wins / a.games);
  const deaths = figures.games - figures.wins - figures.faults.length;
  const shares = (counts: [string, number][]): string[][] =>
    counts.map(([name, count]) => [name, `${count}`, percent(count / deaths)]);
  const causes = Object.entries(figures.deathsByCause);
  const others = causes.slice(MOST_CAUSES).reduce((sum, [, count]) => sum + count, 0);
  const play = [
    ...Object.entries(figures.roles).map(([role, { wins, games }]) => [`Wins as ${role}`, outOf(wins, games)]),
    ["Turns in a median win", `${figures.medianWinTurns ?? "-"}`],
    ["Zaps a game", figures.zaps.toFixed(1)],
    ["Blows a game", figures.blows.toFixed(1)],
    ["Unused charges at the end", figures.unusedCharges.toFixed(1)],
    ["Most wands carried at once, median", `${figures.medianMostWands ?? "-"}`],
    ["Ray damage after a bounce", share(figures.bankedShare)],
    ["Actions with an awake enemy in sight", share(figures.fightShare)],
    ["Shots with two or more awake enemies in sight", share(figures.crowdShotShare)],
    ["Shots with over 30% to hit each of two enemies", share(figures.doubleShotShare)],
    ["Runs that"],
    ...Object.entries(FEATS).map(([feat, words]) => [`  ${words}`, percent(figures.runs[feat as Feat])]),
    ...(knacks.length > 0 ? [["Wins with each knack"]] : []),
    ...knacks.map(([knack, { wins, games }]) => [`  ${knack}`, outOf(wins, games)]),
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
