import { mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, withOrigin } from "../core/input-error.js";
import { isPacked, unpack } from "../formats/recordings/compression.js";
import { type About, RECORDING_LIMITS, type Step } from "../formats/recordings/format.js";
import { readLine, stepOf } from "../formats/recordings/line.js";
import { type Recording, readRecording } from "../formats/recordings/read.js";
import { fileLabel, troubleOf } from "./file-errors.js";
import { homePath } from "./folders.js";
import { readFileBytes } from "./read-text.js";

/** A game in progress is in "saves". When it ends, it is compressed into "recordings". */
export type Shelf = "saves" | "recordings" | "damaged";

export type GameSummary = About & Pick<Step, "number" | "turn" | "depth" | "standing">;

/** Matches the end of a game's file name. */
export const GAME_SUFFIX = /(\.ended)?\.rec(\.gz)?$/;

/** A recording's text, whether or not its file is compressed. */
export function readRecordingBytes(path: string): Buffer {
  const bytes = readFileBytes(path, RECORDING_LIMITS.bytes);
  return isPacked(bytes) ? withOrigin({ file: fileLabel(path) }, () => unpack(bytes)) : bytes;
}

/** Bytes that are not UTF-8 are damage like any other: they fail their line's checksum. */
export function recordingOf(bytes: Buffer, path: string): Recording {
  return withOrigin({ file: fileLabel(path) }, () => readRecording(bytes));
}

export function readRecordingFile(path: string): Recording {
  return recordingOf(readRecordingBytes(path), path);
}

function readSummary(path: string): GameSummary {
  const bytes = readRecordingBytes(path);
  if (bytes.length === 0) throw new InputError("this file is empty");
  const { about } = readRecording(bytes.subarray(0, bytes.indexOf("\n") + 1));
  // A byte above the space is no white space, so this finds the last line that is not blank.
  const end = bytes.findLastIndex((byte) => byte > 32) + 1;
  const line = readLine(bytes, bytes.lastIndexOf("\n", end - 1) + 1, end);
  const last = line && stepOf(line);
  if (about === null || last === null) throw new InputError("this file is damaged");
  return { ...about, number: last.number, turn: last.turn, depth: last.depth, standing: last.standing };
}

/** A game on disk. It is read only when its summary is asked for. */
export class GameFile {
  constructor(
    readonly path: string,
    readonly played: Date,
    private glance?: GameSummary | string,
  ) {}

  /** Null if there is a `problem`. */
  get summary(): GameSummary | null {
    const glance = this.look();
    return typeof glance === "string" ? null : glance;
  }

  get problem(): string | null {
    const glance = this.look();
    return typeof glance === "string" ? glance : null;
  }

  private look(): GameSummary | string {
    try {
      this.glance ??= readSummary(this.path);
    } catch (error) {
      this.glance = troubleOf(error);
    }
    return this.glance;
  }
}

/** An entry that cannot be read is listed as the oldest, with the reason. */
function gameFileAt(path: string): GameFile {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError("this is not a file");
    return new GameFile(path, stats.mtime);
  } catch (error) {
    return new GameFile(path, new Date(0), troubleOf(error));
  }
}

function pathsOn(shelf: Shelf): string[] {
  try {
    return readdirSync(homePath(shelf)).flatMap((name) => (GAME_SUFFIX.test(name) ? [homePath(shelf, name)] : []));
  } catch {
    return [];
  }
}

/** The latest played first. A game that was opened and left at once does not take the first place. */
export function listShelf(...shelves: Shelf[]): GameFile[] {
  const files = shelves.flatMap(pathsOn).map(gameFileAt);
  files.sort((one, other) => +other.played - +one.played);
  const latest = files.find(({ summary, played }) => summary?.number !== 0 && +played > 0);
  return latest === undefined ? files : [latest, ...files.filter((file) => file !== latest)];
}

/** The first of `NAME.rec`, `NAME-2.rec` and so on that `fits`, on a shelf. */
export function placeOn(shelf: Shelf, path: string, suffix: string, fits: (place: string) => boolean): string {
  const stem = basename(path).replace(GAME_SUFFIX, "");
  for (let number = 1; ; number++) {
    const place = join(homePath(shelf), `${stem}${number === 1 ? "" : `-${number}`}${suffix}`);
    if (fits(place)) return place;
  }
}

/** Keeps a damaged save as it was found, and returns where it is now. On a disk that cannot be written, it stays. */
export function setAside(path: string): string {
  try {
    mkdirSync(homePath("damaged"), { recursive: true });
    const taken = pathsOn("damaged");
    const place = placeOn("damaged", path, ".rec", (free) => !taken.includes(free));
    renameSync(path, place);
    return place;
  } catch (error) {
    troubleOf(error);
    return path;
  }
}
