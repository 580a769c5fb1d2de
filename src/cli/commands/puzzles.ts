import { type Command, Option } from "commander";
import { asciiOption, dailyOption, examples, jsonOption, lineModeOption, seedOption } from "../options.js";
import type { PuzzleOptions } from "../puzzles.js";

export function define(command: Command): void {
  command
    .description("solve, generate and check trick-shot puzzles")
    .argument("[file]", "a map to play as a puzzle")
    .addOption(seedOption())
    .addOption(dailyOption())
    .option("--write <file>", "write the puzzle of --seed or --daily to a new file, or to standard output for -")
    .addOption(new Option("--check <file>", "solve a map, and check its par").conflicts(["seed", "daily", "write"]))
    .addOption(jsonOption("check"))
    .addOption(asciiOption())
    .addOption(lineModeOption())
    .addHelpText(
      "after",
      examples(
        "brainfire puzzles --daily",
        "brainfire puzzles --seed 42 --write mine.toml",
        "brainfire puzzles --check mine.toml",
      ),
    )
    .action(async (file: string | undefined, options: PuzzleOptions) =>
      (await import("../puzzles.js")).runPuzzles(file, options),
    );
}
