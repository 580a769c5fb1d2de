import type { Command } from "commander";
import { dailyOption, examples, mapOption, roleOption, rulesOption, seedOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("play by pipe: an action a line in, JSON out")
    .addOption(seedOption())
    .addOption(dailyOption())
    .addOption(roleOption())
    .addOption(rulesOption())
    .addOption(mapOption())
    .addHelpText("after", examples('echo "move e" | brainfire agent --seed 42'));
}
