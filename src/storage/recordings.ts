import { closeSync, fstatSync, mkdirSync, openSync, readdirSync, readSync, renameSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, withOrigin } from "../core/input-error.js";
import { type About, RECORDING_EXTENSION, RECORDING_LIMITS, type Step } from "../formats/recordings/format.js";
import { readLine, stepOf } from "../formats/recordings/line.js";
import { type Recording, readRecording } from "../formats/recordings/read.js";
import { fileLabel, troubleOf } from "./file-errors.js";
import { homePath } from "./folders.js";
import { KIB, readFileBytes } from "./read-text.js";

/** A game in progress is in "saves", and moves to "recordings" when it ends. The file is the same. */
export type Shelf = "saves" | "recordings" | "damaged";

export type Summary = About & Pick<Step, "turn" | "depth" | "standing">;

const GLANCE = 16 * KIB;

/** The first line of a file and its last `length` bytes, without the line that the cut falls in. */
export function readEnds(path: string, length: number): { head: Buffer; tail: Buffer; size: number } {
  const descriptor = openSync(path, "r");
  try {
    const { size } = fstatSync(descriptor);
    const read = (position: number, count: number) => {
      const bytes = Buffer.allocUnsafe(Math.min(count, size));
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, position));
    };
    const afterLine = (bytes: Buffer): number => bytes.indexOf("\n") + 1 || bytes.length;
    const start = read(0, GLANCE);
    const end = read(Math.max(0, size - length), length);
    const tail = length >= size ? end : end.subarray(afterLine(end));
    return { head: start.subarray(0, afterLine(start)), tail, size };
  } finally {
    closeSync(descriptor);
  }
}

function readSummary(path: string): Summary {
  for (let length = GLANCE; ; length *= 8) {
    const { head, tail, size } = readEnds(path, length);
    const text = tail.toString().trimEnd();
    if (text === "" && length < Math.min(size, RECORDING_LIMITS.lineLength)) continue;
    const { about } = readRecording(head);
    const line = readLine(Buffer.from(text.slice(text.lastIndexOf("\n") + 1)));
    const last = line && stepOf(line);
    if (about === null || last === null) throw new InputError("this file is damaged");
    return { ...about, turn: last.turn, depth: last.depth, standing: last.standing };
  }
}

/** A game on disk. Only its two ends are read, and only when asked for. */
export class GameFile {
  private glance: Summary | string | undefined;

  constructor(
    readonly path: string,
    readonly played: Date,
  ) {}

  /** Null if there is a `problem`. */
  get summary(): Summary | null {
    const glance = this.look();
    return typeof glance === "string" ? null : glance;
  }

  get problem(): string | null {
    const glance = this.look();
    return typeof glance === "string" ? glance : null;
  }

  private look(): Summary | string {
    try {
      this.glance ??= readSummary(this.path);
    } catch (error) {
      this.glance = troubleOf(error);
    }
    return this.glance;
  }
}

/** The latest played first. An empty file is a game that was never written. */
export function listShelf(shelf: Shelf): GameFile[] {
  let names: string[];
  try {
    names = readdirSync(homePath(shelf)).filter((name) => name.endsWith(RECORDING_EXTENSION));
  } catch {
    return [];
  }
  const files = names.flatMap((name) => {
    const path = homePath(shelf, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size > 0 ? [{ path, time: stats.mtimeMs }] : [];
  });
  return files.sort((one, other) => other.time - one.time).map(({ path, time }) => new GameFile(path, new Date(time)));
}

/** Moves a file to a shelf, and returns its new path. */
export function shelve(path: string, shelf: Shelf): string {
  mkdirSync(homePath(shelf), { recursive: true });
  const moved = join(homePath(shelf), basename(path));
  renameSync(path, moved);
  return moved;
}

/** Bytes that are not UTF-8 are damage like any other: they fail their line's checksum. */
export function recordingOf(bytes: Buffer, path: string): Recording {
  return withOrigin({ file: fileLabel(path) }, () => readRecording(bytes));
}

export function readRecordingFile(path: string): Recording {
  return recordingOf(readFileBytes(path, RECORDING_LIMITS.bytes), path);
}
