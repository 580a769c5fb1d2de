import { type Command, Option } from "commander";
import { actionOption, addPositionOptions, asciiOption, examples, jsonOption, rulesOption } from "../options.js";
import type { OddsOptions } from "../shots/odds-options.js";

const another = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function define(command: Command): void {
  command
    .description("work out the exact odds of one action")
    .argument("<map...>", "map files or NetHack screens, or - for standard input")
    .addOption(actionOption())
    .addOption(rulesOption())
    .addOption(
      new Option("--all", "compare the eight directions").conflicts(["vary", "show", "csv", "histogram", "svg"]),
    )
    .option(
      "--vary <key=values>",
      "a row for each value, and for each combination if repeated; a key is rules, do, hero.FIELD, X,Y.FIELD or " +
        "LETTER.FIELD, and values are a list or a range",
      another,
    )
    .addOption(
      new Option("--show <figure>", "keep only the figures whose names hold this; it can be repeated")
        .argParser(another)
        .conflicts("json"),
    )
    .option("--histogram", "give the chance of each amount of damage")
    .option("--svg <file>", "also draw the shot, sweep or histogram; - is standard output")
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .addOption(jsonOption("map or case"))
    .addOption(asciiOption())
    .addHelpText(
      "after",
      examples(
        'brainfire odds corner.toml --do "zap lightning ne"',
        "brainfire odds screen.txt --reflection",
        "brainfire odds corner.toml --vary hero.ac=-10..10 --show hero.hit --svg chart.svg",
        'brainfire odds lich.toml --do "3,1: cast" --vary 3,1.level=1..50 --csv',
      ),
    )
    .action(async (files: string[], options: OddsOptions) =>
      (await import("../shots/odds.js")).printOdds(files, options),
    );
  addPositionOptions(command);
}
