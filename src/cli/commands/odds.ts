import type { Command } from "commander";
import { actionOption, asciiOption, examples, jsonOption, rulesOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("work out the exact odds of one action")
    .argument("<map...>", "map files, or - for standard input")
    .addOption(actionOption())
    .addOption(rulesOption())
    .option("--all", "compare the eight directions")
    .addOption(jsonOption("map"))
    .addOption(asciiOption())
    .addHelpText("after", examples('brainfire odds corner.toml --do "zap lightning ne"'));
}
