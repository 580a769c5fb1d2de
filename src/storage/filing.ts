import { existsSync, mkdirSync, rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { gzipSync } from "node:zlib";
import type { Game } from "../engine/state.js";
import { viewOf } from "../engine/view.js";
import { type About, PACKED_EXTENSION } from "../formats/recordings/format.js";
import { type Recording, readRecording } from "../formats/recordings/read.js";
import { lastTurns } from "../formats/recordings/seen.js";
import { gameAt } from "../formats/recordings/track.js";
import { dumpOf } from "../play/ending/dump.js";
import { type Obituary, obituaryOf } from "../play/ending/obituary.js";
import { knownMap } from "../play/scene/picture.js";
import { sceneOf } from "../play/scene/scene.js";
import { diskTrouble } from "./file-errors.js";
import { homePath } from "./folders.js";
import { type Outlook, outlookAfter } from "./outlook.js";
import { whyUnranked } from "./ranking.js";
import { GAME_SUFFIX, placeOn, readRecordingBytes } from "./recordings.js";
import { addScore, readScores } from "./scores.js";
import { type FileContent, writeWhole } from "./write-whole.js";

// Filing writes the recording, the score and the dump, each only if it is not there yet, and removes the save last.
// So it can be stopped anywhere and done again.

const TURNS_KEPT = 30;

export interface Ending extends Obituary, Outlook {
  /** "number 2 of 14", or that the game is not ranked. */
  readonly standing: string;
  readonly recording: Recording;
  readonly recordingFile: string | null;
  readonly dumpFile: string | null;
  readonly warnings: readonly string[];
}

function writeOnce(path: string, content: () => FileContent): string | null {
  return diskTrouble(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeWhole(path, content());
  });
}

function holds(path: string, bytes: Buffer): boolean {
  let isSame = false;
  diskTrouble(path, () => {
    isSame = readRecordingBytes(path).equals(bytes);
  });
  return isSame;
}

/** Another ending of the same save gets a name of its own. */
function fileRecording(save: string, bytes: Buffer): { path: string; trouble: string | null } {
  const path = placeOn("recordings", save, PACKED_EXTENSION, (place) => !existsSync(place) || holds(place, bytes));
  return { path, trouble: writeOnce(path, () => gzipSync(bytes)) };
}

function enterScore(
  about: About,
  game: Game,
  obituary: Obituary,
  files: { save: string; recording: string },
  date: Date,
) {
  const recording = basename(files.recording);
  const run = about.run ?? undefined;
  const { entries, problem } = readScores();
  const place = (index: number, count: number) => `number ${index + 1} of ${count}`;
  const entered = entries.findIndex((entry) => entry.run === run && entry.recording === recording);
  if (entered >= 0) return { standing: place(entered, entries.length), problem, trouble: null };
  // Release 0.1.0 did not name runs, but its scores name the save's file.
  const wasScored = entries.some((entry) => entry.recording === basename(files.save));
  const reason = wasScored ? "this run already has a score" : whyUnranked(about);
  if (reason !== null) return { standing: `not ranked: ${reason}`, problem: null, trouble: null };
  const { total, conducts } = obituary.score;
  const trouble = addScore({
    date: date.toISOString(),
    score: total,
    won: obituary.hasWon,
    fate: obituary.fate,
    role: obituary.role,
    rules: game.rules.name,
    heat: game.heat,
    knacks: game.sheet.knacks.map(({ name }) => name),
    seed: game.seed,
    depth: game.level.place.depth,
    turn: game.turn,
    conducts: conducts.map(({ name }) => name),
    recording,
    run,
  });
  const ahead = entries.filter(({ score }) => score >= total).length;
  return { standing: place(ahead, entries.length + 1), problem, trouble };
}

const remove = (save: string) => diskTrouble(save, () => rmSync(save, { force: true }));

/** Files the finished game whose save is at `save` and whose whole recording is `bytes`. */
export function fileGame(save: string, bytes: Buffer, date: Date): Ending {
  const recording = readRecording(bytes);
  const { about, steps } = recording;
  const game = gameAt(steps, steps.length - 1);
  if (about === null || game.outcome === null) throw new Error("only a finished game can be filed");
  const obituary = obituaryOf(game, game.outcome, lastTurns(steps, TURNS_KEPT));
  const filed = fileRecording(save, bytes);
  const score = enterScore(about, game, obituary, { save, recording: filed.path }, date);
  const dumpFile = homePath("dumps", basename(filed.path).replace(GAME_SUFFIX, ".txt"));
  const map = knownMap(sceneOf(viewOf(game))).filter((row) => row !== "");
  const dumpTrouble = writeOnce(dumpFile, () => dumpOf(game, obituary, map));
  const troubles = [
    filed.trouble && `The recording was not saved. ${filed.trouble}`,
    score.trouble && `The score was not saved. ${score.trouble}`,
    dumpTrouble && `The character dump was not saved. ${dumpTrouble}`,
  ].filter((trouble) => trouble !== null);
  if (troubles.length === 0) remove(save);
  return {
    ...obituary,
    standing: score.standing,
    ...outlookAfter(game, obituary, basename(filed.path)),
    recording,
    recordingFile: filed.trouble === null ? filed.path : null,
    dumpFile: dumpTrouble === null ? dumpFile : null,
    warnings: score.problem === null ? troubles : [score.problem, ...troubles],
  };
}

/** Files a game whose last actions were never saved. It has no score. */
function fileCutShort(save: string, bytes: Buffer): string {
  const { path, trouble } = fileRecording(save, bytes);
  return (trouble ?? remove(save)) === null ? path : save;
}

/** Files a game that ended but is still among the saves, and returns where its recording is. */
export function fileLate(path: string, bytes: Buffer, played: Date): string {
  const { about, steps } = readRecording(bytes);
  const hasEnding = about !== null && (steps.at(-1)?.standing ?? "playing") !== "playing";
  return hasEnding ? (fileGame(path, bytes, played).recordingFile ?? path) : fileCutShort(path, bytes);
}
