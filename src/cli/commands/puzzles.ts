import type { Command } from "commander";
import { asciiOption, examples } from "../options.js";

export function define(command: Command): void {
  command
    .description("solve trick-shot puzzles")
    .addOption(asciiOption())
    .addHelpText("after", examples("brainfire puzzles"));
}
