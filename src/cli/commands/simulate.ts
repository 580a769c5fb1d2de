import type { Command } from "commander";
import {
  actionOption,
  addPositionOptions,
  asciiOption,
  countOption,
  examples,
  jsonOption,
  rulesOption,
  seedOption,
} from "../options.js";
import type { SimulateOptions } from "../shots/simulation.js";

export function define(command: Command): void {
  command
    .description("roll one action many times and count what happens")
    .argument("<map...>", "map files or NetHack screens, or - for standard input")
    .addOption(actionOption())
    .addOption(rulesOption())
    .addOption(countOption("--trials <count>", "how many times to roll it", 1_000_000_000).default(10_000))
    .addOption(seedOption())
    .addOption(jsonOption("map"))
    .addOption(asciiOption())
    .addHelpText("after", examples('brainfire simulate corner.toml --do "zap fire e" --trials 100000'))
    .action(async (files: string[], options: SimulateOptions) =>
      (await import("../shots/simulation.js")).printSimulations(files, options),
    );
  addPositionOptions(command);
}
