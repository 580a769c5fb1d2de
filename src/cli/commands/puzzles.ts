import type { Command } from "commander";
import { asciiOption, examples } from "../options.js";

export function define(command: Command): void {
  command
    .description("solve trick-shot puzzles")
    .addOption(asciiOption())
    .addHelpText("after", examples("brainfire puzzles"))
    .action(async (options: { ascii?: boolean }) => {
      const { loadSettings } = await import("../../storage/settings-file.js");
      const { runApp } = await import("../../ui/app/run.js");
      const { openPuzzles } = await import("../../ui/screens/puzzles/open.js");
      await runApp(loadSettings(options), openPuzzles);
    });
}
