import { InputError } from "../core/input-error.js";
import { printable } from "../core/safe-text.js";
import { formatAction } from "../formats/actions/format-action.js";
import { writeMap } from "../formats/maps/write-map.js";
import { checkSeed, dailySeed } from "../play/start/seed.js";
import { checkPuzzle } from "../puzzles/check.js";
import { type Leg, loneLeg, seededLeg } from "../puzzles/course.js";
import { generatePuzzle } from "../puzzles/generator/generate.js";
import { planText } from "../puzzles/hints.js";
import { readMapFile } from "../storage/map-file.js";
import { readPuzzleFile } from "../storage/puzzle-files.js";
import { writeWhole } from "../storage/write-whole.js";
import { percent } from "../text/names.js";
import type { App } from "../ui/app/app.js";
import { EXIT, print, printJson, printLine } from "./output.js";
import { sitDown } from "./play.js";
import { tuneForWholeGames } from "./tuning.js";

export interface PuzzleOptions {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly write?: string;
  readonly check?: string;
  readonly json?: boolean;
  readonly ascii?: boolean;
  readonly lineMode?: boolean;
}

function check(file: string, asJson: boolean): void {
  const { solution, statedPar, chance, chanceWithDice, fault } = checkPuzzle(readMapFile(file));
  const par = solution?.length ?? null;
  if (fault !== null) process.exitCode = EXIT.failure;
  if (asJson) {
    printJson({ file, par, statedPar, solution: solution?.map(formatAction) ?? null, chance, chanceWithDice, fault });
    return;
  }
  if (solution !== null) {
    printLine(`${printable(file)}: par ${par}, by ${planText(solution)}.`);
    printLine(
      `That wins ${percent(chance)} of the time as a puzzle, and about ${percent(chanceWithDice)} with the dice of a game.`,
    );
  }
  if (fault !== null) printLine(`${printable(file)}: ${fault}`);
}

function write(seed: string | undefined, file: string): void {
  if (seed === undefined) throw new InputError("--write needs --seed or --daily");
  tuneForWholeGames();
  const { toml } = writeMap(generatePuzzle(seed).map);
  if (file === "-") print(toml);
  else writeWhole(file, toml);
}

function play(leg: Leg | undefined, options: PuzzleOptions): Promise<void> {
  const firstScreen = async () => {
    const { openPuzzle, openPuzzles } = await import("../ui/screens/puzzles/open.js");
    const { showNewGame } = await import("../ui/screens/new-game-menu.js");
    return (app: App) => (leg === undefined ? openPuzzles(app, showNewGame) : openPuzzle(app, leg));
  };
  return sitDown(options, (menu) => menu.openPuzzles(leg), firstScreen);
}

export async function runPuzzles(file: string | undefined, options: PuzzleOptions): Promise<void> {
  const seed = options.daily ? dailySeed(new Date()) : options.seed === undefined ? undefined : checkSeed(options.seed);
  if (file !== undefined && (seed ?? options.check ?? options.write) !== undefined)
    throw new InputError("give a file to play, or --seed, --daily or --check, but not both");
  if (options.check !== undefined) return check(options.check, options.json ?? false);
  if (options.json) throw new InputError("--json goes with --check");
  if (options.write !== undefined) return write(seed, options.write);
  if (file !== undefined) return play(loneLeg(readPuzzleFile(file)), options);
  return play(seed === undefined ? undefined : seededLeg(seed), options);
}
