import type { Command } from "commander";
import { asciiOption, examples, jsonOption } from "../options.js";
import type { ReplayOptions } from "../replay/run.js";

export function define(command: Command): void {
  command
    .description("watch, check or export a script or a recording")
    .argument("<file...>", "scripts or recordings, or - for standard input")
    .option("--verify", "run the actions with no screen, and check the result")
    .addOption(jsonOption("verified file"))
    .option("--print", "print a plain transcript")
    .option("--screen", "with --print, add the final screen")
    .option("--to-script <file>", "export as an editable script")
    .option("--to-cast <file>", "export as an asciicast, for asciinema")
    .addOption(asciiOption())
    .addHelpText(
      "after",
      examples(
        "brainfire replay bank-shot.txt",
        "brainfire replay games/*.rec --verify --json",
        "brainfire replay game.rec --to-cast game.cast",
      ),
    )
    .action(async (files: string[], options: ReplayOptions) => {
      const { replay } = await import("../replay/run.js");
      await replay(files, options);
    });
}
