import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameResult } from "../bots/bot-game.js";
import { BotTally } from "../bots/report/tally.js";
import { ROLES } from "../content/roles.js";
import { InputError } from "../core/input-error.js";
import { RandomStream } from "../core/random.js";
import { safeJson } from "../core/safe-text.js";
import { RECORDING_EXTENSION } from "../formats/recordings/format.js";
import { Recorder } from "../formats/recordings/recorder.js";
import { setupOf } from "../play/start/named-setup.js";
import { newGame, type Setup } from "../play/start/new-game.js";
import { USUAL_SEED } from "../play/start/seed.js";
import { botReport } from "../ui/report/bot-report.js";
import { type Entrant, entrantsOf } from "./entrants.js";
import { EXIT, finishEvenUnread, printError, printLine } from "./output.js";
import { runJobs } from "./pool.js";
import { Progress } from "./progress.js";
import { tuneForWholeGames } from "./tuning.js";

export interface BotOptions {
  readonly bot?: string;
  readonly games: number;
  readonly seed?: string;
  readonly role?: string;
  readonly rules?: string;
  readonly heat?: number;
  readonly record?: string;
  readonly check?: boolean;
  readonly json?: boolean;
}

/** Games are numbered from 1, and take the roles in turn. */
function setupFor({ seed = USUAL_SEED, role, rules, heat }: BotOptions, number: number): Setup {
  return setupOf({ seed: `${seed}-${number}`, role: role ?? ROLES[(number - 1) % ROLES.length]?.name, rules, heat });
}

/** The tag stands for the setup, so that jobs can share a folder. */
function fileNameOf(entrant: Entrant, number: number, { seed, role, rules, heat }: Setup): string {
  const tag = RandomStream.of(seed, `${role?.name} ${rules?.name} ${heat ?? 0}`).below(36 ** 5);
  return `${entrant.name}-${`${number}`.padStart(4, "0")}-${tag.toString(36).padStart(5, "0")}`;
}

type Report = GameResult & { readonly recording?: { readonly name: string; readonly text: string } };

/** Jobs are each bot's games in turn. */
export async function botsTask(options: BotOptions): Promise<(job: number) => Report> {
  const players = await entrantsOf(options.bot);
  return (job) => {
    const entrant = players[Math.floor(job / options.games)];
    if (entrant === undefined) throw new RangeError(`there is no job ${job}`);
    const number = (job % options.games) + 1;
    const setup = setupFor(options, number);
    if (options.record === undefined) return entrant.playGame(newGame(setup), options.check);
    const lines: string[] = [];
    const recorder = Recorder.start(setup, (line) => lines.push(line), entrant.name);
    const result = entrant.playGame(recorder.game, options.check, recorder.play.bind(recorder));
    return { ...result, recording: { name: fileNameOf(entrant, number, setup), text: lines.join("") } };
  };
}

/** A bot that has changed plays the same setup differently, and both games are kept. */
function keep(stem: string, text: string, number = 1): void {
  const path = `${stem}${number === 1 ? "" : `-${number}`}${RECORDING_EXTENSION}`;
  if (!existsSync(path)) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) keep(stem, text, number + 1);
}

function writeInto(folder: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new InputError(`cannot write recordings in ${folder}: ${(error as Error).message}`);
  }
}

export async function printBotGames(options: BotOptions): Promise<void> {
  tuneForWholeGames();
  if (options.check) finishEvenUnread();
  const { games, record } = options;
  const players = await entrantsOf(options.bot);
  // A bad name or folder is reported before any long run, and here rather than in a worker.
  setupFor(options, games);
  if (record !== undefined) writeInto(record, () => mkdirSync(record, { recursive: true }));
  const progress = new Progress(games * players.length, "games");
  let tally = new BotTally();
  await runJobs(botsTask, options, games * players.length, (result, job) => {
    const { recording, fault, seed, role } = result;
    const bot = players[Math.floor(job / games)]?.name ?? "";
    if (record !== undefined && recording !== undefined)
      writeInto(record, () => keep(join(record, recording.name), recording.text));
    if (fault !== null) {
      progress.clear();
      printError(`the ${bot}'s game ${seed} as ${role} broke off on turn ${result.turns}: ${fault}`);
      process.exitCode = EXIT.failure;
    }
    tally.add(result);
    if ((job + 1) % games === 0) {
      const figures = tally.figures(bot);
      tally = new BotTally();
      progress.clear();
      printLine(options.json ? safeJson(figures) : (job < games ? "" : "\n") + botReport(figures).join("\n"));
    }
    if (job + 1 < games * players.length) progress.update(job + 1);
  });
}
