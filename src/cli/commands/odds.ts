import type { Command } from "commander";
import { actionOption, addPositionOptions, asciiOption, examples, jsonOption, rulesOption } from "../options.js";
import type { OddsOptions } from "../shots/odds.js";

export function define(command: Command): void {
  command
    .description("work out the exact odds of one action")
    .argument("<map...>", "map files or NetHack screens, or - for standard input")
    .addOption(actionOption())
    .addOption(rulesOption())
    .option("--all", "compare the eight directions")
    .addOption(jsonOption("map"))
    .addOption(asciiOption())
    .addHelpText(
      "after",
      examples('brainfire odds corner.toml --do "zap lightning ne"', "brainfire odds screen.txt --reflection"),
    )
    .action(async (files: string[], options: OddsOptions) =>
      (await import("../shots/odds.js")).printOdds(files, options),
    );
  addPositionOptions(command);
}
