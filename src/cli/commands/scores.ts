import type { Command } from "commander";
import { safeJson } from "../../core/safe-text.js";
import { countOption, examples, jsonOption } from "../options.js";
import { printError, printLine } from "../output.js";

export function define(command: Command): void {
  command
    .description("list the best games")
    .addOption(jsonOption("game"))
    .addOption(countOption("--top <count>", "how many games to list", 1_000_000).default(20))
    .addHelpText("after", examples("brainfire scores", "brainfire scores --top 3 --json"))
    .action(async ({ json, top }: { json?: boolean; top: number }) => {
      const { readScores } = await import("../../storage/scores.js");
      const { scoreReport } = await import("../../ui/report/score-table.js");
      const { entries, problem } = readScores();
      const best = entries.slice(0, top);
      if (problem !== null) printError(problem);
      for (const line of json ? best.map(safeJson) : scoreReport(best)) printLine(line);
    });
}
