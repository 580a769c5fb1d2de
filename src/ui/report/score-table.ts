import { printable } from "../../core/safe-text.js";
import type { ScoreEntry } from "../../storage/scores.js";
import { table } from "./table.js";

export const NO_SCORES = "No game has been finished yet.";

/** A heading, and then a line for each entry. */
export function scoreTable(entries: readonly ScoreEntry[]): string[] {
  const rows = entries.map(({ score, role, heat, depth, turn, fate }, index) =>
    [index + 1, score, role, heat, depth, turn, fate].map((cell) => printable(`${cell}`)),
  );
  return table([["#", "Score", "Role", "Heat", "Depth", "Turn", "Fate"], ...rows], [2, 6]);
}

export function scoreDetails({ date, seed, rules, knacks, conducts }: ScoreEntry): string {
  const build = knacks.length === 0 ? "" : ` Knacks: ${knacks.join(", ")}.`;
  return printable(
    `${date.slice(0, 10)}, seed ${seed}, ${rules} rules.${build} Conducts: ${conducts.join(", ") || "none"}.`,
  );
}

/** The table, with each game's details under its line. */
export function scoreReport(entries: readonly ScoreEntry[]): string[] {
  if (entries.length === 0) return [NO_SCORES];
  const [heading = "", ...rows] = scoreTable(entries);
  return [heading, ...entries.flatMap((entry, index) => [rows[index] ?? "", `     ${scoreDetails(entry)}`])];
}
