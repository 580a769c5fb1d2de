import type { Command } from "commander";
import { asciiOption, examples, jsonOption } from "../options.js";
import type { ReplayOptions } from "../replay/run.js";

export function define(command: Command): void {
  command
    .description("watch, check or export a script or a recording")
    .argument("<file...>", 'scripts or recordings, "last" for your latest game, or - for standard input')
    .option("--verify", "run the actions with no screen, and check the result")
    .addOption(jsonOption("verified file"))
    .option("--strict", "fail a script at an action that is refused, unless it expects that")
    .option("--print", "print a plain transcript")
    .option("--screen", "with --print, add the final screen")
    .option("--review", "show the turning points: in the viewer, or as text with --print, --json or a pipe")
    .option("--to-script <file>", "export as an editable script; - is standard output")
    .option("--to-cast <file>", "export as an asciicast, for asciinema")
    .option("--turns <range>", "export only these turns, as in 40..60")
    .option("--reveal", "in an asciicast, show what the hero did not see; the default for a game on a map")
    .option("--no-reveal", "in an asciicast, show only what the hero saw")
    .addOption(asciiOption())
    .addHelpText(
      "after",
      examples(
        "brainfire replay bank-shot.txt",
        "brainfire replay games/*.rec --verify --json",
        "brainfire replay last --review",
        "brainfire replay last --to-cast fight.cast --turns 40..60 --reveal",
      ),
    )
    .action(async (files: string[], options: ReplayOptions) => {
      const { replay } = await import("../replay/run.js");
      await replay(files, options);
    });
}
