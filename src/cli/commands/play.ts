import type { Command } from "commander";
import { asciiOption, dailyOption, examples, mapOption, roleOption, rulesOption, seedOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("A short roguelike about wands. With no options it opens the title menu.")
    .addOption(seedOption())
    .addOption(dailyOption())
    .addOption(roleOption())
    .addOption(rulesOption())
    .addOption(mapOption())
    .addOption(asciiOption())
    .option("--line-mode", "play line by line, with no cursor movement")
    .addHelpText("after", examples("brainfire", "brainfire --seed 42", "brainfire odds --help"));
}
