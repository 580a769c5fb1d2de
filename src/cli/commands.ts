// What each command takes. The code that does its work is loaded only when it runs.

import { Option } from "commander";
import { safeJson } from "../core/safe-text.js";
import type { AgentOptions } from "./agent.js";
import type { BotOptions } from "./bot-games.js";
import type { CatalogOptions } from "./catalog.js";
import type { LabOptions } from "./lab.js";
import { another, type BrainfireCommand, countOption } from "./options.js";
import { printError, printLine } from "./output.js";
import type { PlayOptions } from "./play.js";
import type { PuzzleOptions } from "./puzzles.js";
import type { ReplayOptions } from "./replay/run.js";
import type { OddsOptions } from "./shots/odds-options.js";
import type { SimulateOptions } from "./shots/simulation.js";

const PROTOCOL = `
The first observation comes before any action. After that, each line gets one
line back: an observation for an action ("move ne", "zap a 10,4"), for "explore"
and for "reset [SEED]"; odds for "odds zap a ne"; the legal actions for
"actions"; or {"error": ...}. See docs/programs.md.`;

export function definePlay(command: BrainfireCommand): void {
  command
    .description("A short roguelike about wands. With no options it opens the title menu.")
    .shared("seed", "daily", "role", "rules", "heat", "map", "ascii", "lineMode")
    .examples("brainfire", "brainfire --seed 42", "brainfire odds --help")
    .action(async (options: PlayOptions) => (await import("./play.js")).play(options));
}

function lab(command: BrainfireCommand): void {
  command
    .description("explore ray geometry by hand, with exact odds")
    .argument("[map]", "a map or a NetHack screen, or - for standard input (default: choose an example)")
    .shared("rules", "ascii")
    .examples("brainfire lab", "brainfire lab corner.toml")
    .action(async (file: string | undefined, options: LabOptions) => (await import("./lab.js")).runLab(file, options))
    .positionOptions();
}

function puzzles(command: BrainfireCommand): void {
  command
    .description("solve, generate and check trick-shot puzzles")
    .argument("[file]", "a map to play as a puzzle")
    .shared("seed", "daily")
    .option("--write <file>", "write the puzzle of --seed or --daily to a new file, or to standard output for -")
    .addOption(new Option("--check <file>", "solve a map, and check its par").conflicts(["seed", "daily", "write"]))
    .json("check")
    .shared("ascii", "lineMode")
    .examples(
      "brainfire puzzles --daily",
      "brainfire puzzles --seed 42 --write mine.toml",
      "brainfire puzzles --check mine.toml",
    )
    .action(async (file: string | undefined, options: PuzzleOptions) =>
      (await import("./puzzles.js")).runPuzzles(file, options),
    );
}

function odds(command: BrainfireCommand): void {
  command
    .description("work out the exact odds of one action")
    .argument("<map...>", "map files or NetHack screens, or - for standard input")
    .shared("action", "rules")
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
    .json("map or case")
    .shared("ascii")
    .examples(
      'brainfire odds corner.toml --do "zap lightning ne"',
      "brainfire odds screen.txt --reflection",
      "brainfire odds corner.toml --vary hero.ac=-10..10 --show hero.hit --svg chart.svg",
      'brainfire odds lich.toml --do "3,1: cast" --vary 3,1.level=1..50 --csv',
    )
    .action(async (files: string[], options: OddsOptions) =>
      (await import("./shots/odds.js")).printOdds(files, options),
    )
    .positionOptions();
}

function simulate(command: BrainfireCommand): void {
  command
    .description("roll one action many times and count what happens")
    .argument("<map...>", "map files or NetHack screens, or - for standard input")
    .shared("action", "rules")
    .addOption(countOption("--trials <count>", "how many times to roll it", 1_000_000_000).default(10_000))
    .shared("seed")
    .json("map")
    .shared("ascii")
    .examples('brainfire simulate corner.toml --do "zap fire e" --trials 100000')
    .action(async (files: string[], options: SimulateOptions) =>
      (await import("./shots/simulation.js")).printSimulations(files, options),
    )
    .positionOptions();
}

function replay(command: BrainfireCommand): void {
  command
    .description("watch, check or export a script or a recording")
    .argument("<file...>", 'scripts or recordings, "last" for your latest game, or - for standard input')
    .option("--verify", "run the actions with no screen, and check the result")
    .json("verified file")
    .option("--strict", "fail a script at an action that is refused, unless it expects that")
    .option("--print", "print a plain transcript")
    .option("--screen", "with --print, add the final screen")
    .option("--review", "show the turning points: in the viewer, or as text with --print, --json or a pipe")
    .option("--to-script <file>", "export as an editable script; - is standard output")
    .option("--to-cast <file>", "export as an asciicast, for asciinema")
    .option("--turns <range>", "export only these turns, as in 40..60")
    .option("--reveal", "in an asciicast, show what the hero did not see; the default for a game on a map")
    .option("--no-reveal", "in an asciicast, show only what the hero saw")
    .shared("ascii")
    .examples(
      "brainfire replay bank-shot.txt",
      "brainfire replay games/*.rec --verify --json",
      "brainfire replay last --review",
      "brainfire replay last --to-cast fight.cast --turns 40..60 --reveal",
    )
    .action(async (files: string[], options: ReplayOptions) =>
      (await import("./replay/run.js")).replay(files, options),
    );
}

function agent(command: BrainfireCommand): void {
  command
    .description("play by pipe: an action a line in, JSON out")
    .shared("seed", "daily", "role", "rules", "heat", "map")
    .option("--record <folder>", "write a recording of each game there, or to a file named NAME.rec")
    .addHelpText("after", PROTOCOL)
    .examples('echo "move e" | brainfire agent --seed 42')
    .action(async (options: AgentOptions) => (await import("./agent.js")).serveAgent(options));
}

function bots(command: BrainfireCommand): void {
  command
    .description("have bots play whole games")
    .option("--bot <name>", "brawler, gunner, tactician, runner, or a file of your own (default: the first three)")
    .addOption(countOption("--games <count>", "how many games each bot plays", 1_000_000).default(20))
    .shared("seed", "role", "rules", "heat")
    .option("--record <folder>", "write a recording of each game there")
    .option("--check", "check the game's invariants after every action")
    .json("bot")
    .examples("brainfire bots --bot tactician --games 100")
    .action(async (options: BotOptions) => (await import("./bot-games.js")).printBotGames(options));
}

function scores(command: BrainfireCommand): void {
  command
    .description("list the best games")
    .json("game")
    .addOption(countOption("--top <count>", "how many games to list", 1_000_000).default(20))
    .examples("brainfire scores", "brainfire scores --top 3 --json")
    .action(async ({ json, top }: { json?: boolean; top: number }) => {
      const { readScores } = await import("../storage/scores.js");
      const { scoreReport } = await import("../ui/report/score-table.js");
      const { entries, problem } = readScores();
      const best = entries.slice(0, top);
      if (problem !== null) printError(problem);
      for (const line of json ? best.map(safeJson) : scoreReport(best)) printLine(line);
    });
}

function catalog(command: BrainfireCommand): void {
  command
    .description("list what a seed holds")
    .shared("seed", "daily", "rules")
    .option("--wands", "list the kinds of wand instead")
    .json("level or wand")
    .examples("brainfire catalog --seed 42")
    .action(async (options: CatalogOptions) => (await import("./catalog.js")).printCatalog(options));
}

export const SUBCOMMANDS = { lab, puzzles, odds, simulate, replay, agent, bots, scores, catalog };
