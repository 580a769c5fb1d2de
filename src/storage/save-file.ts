import * as fs from "node:fs";
import { dirname } from "node:path";
import { RECORDING_EXTENSION } from "../formats/recordings/format.js";
import { troubleOf } from "./file-errors.js";
import { homePath } from "./folders.js";
import { GAME_SUFFIX } from "./recordings.js";
import { syncSoon } from "./sync.js";
import { Tape } from "./tape.js";

/** A save as it was when it was read. */
export interface Earlier {
  readonly path: string;
  readonly bytes: Buffer;
}

/** Made of the clock and chance alone, so that no seed or name can choose a path. */
export function freshName(): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
  return `${time}-${Math.random().toString(36).slice(2, 8)}`;
}

const freshPath = (): string => homePath("saves", freshName() + RECORDING_EXTENSION);

/** Whether the hero died or won after the disk had stopped taking this save's actions. */
export const isMarkedEnded = (path: string): boolean => path.endsWith(`.ended${RECORDING_EXTENSION}`);

/** Differs once anyone has written, replaced or removed the file. */
const stampOf = (stats: fs.Stats | undefined): string => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;

/**
 * Appends to one game's file. It needs no lock: it only ever adds to a file that holds the start of this very game,
 * and otherwise moves to a new one. What the disk will not take is written as soon as it will.
 */
export class SaveFile {
  path: string;
  readonly tape = new Tape();
  /** Of the file as this game last left it. */
  private stamp: string | null = null;
  private unwritten: Buffer[] = [];
  private isFailing = false;

  /** `tell` takes news for the player. */
  constructor(
    private readonly tell: (news: string) => void,
    earlier?: Earlier,
  ) {
    this.path = earlier?.path ?? freshPath();
    if (earlier !== undefined) this.tape.add(earlier.bytes);
  }

  /** Whether all that was appended is in the file. */
  get isSaved(): boolean {
    return !this.isFailing;
  }

  append(lines: string): void {
    const bytes = Buffer.from(lines);
    this.tape.add(bytes);
    this.unwritten.push(bytes);
    this.flush();
  }

  /** A full disk can still rename, so a save that lacks its last actions need not bring a dead hero back. */
  markEnded(): void {
    const marked = this.path.replace(GAME_SUFFIX, `.ended${RECORDING_EXTENSION}`);
    try {
      fs.renameSync(this.path, marked);
      this.path = marked;
    } catch (error) {
      troubleOf(error);
    }
  }

  flush(): void {
    try {
      const isUntouched = this.stamp === stampOf(fs.statSync(this.path, { throwIfNoEntry: false }));
      if (!isUntouched) this.unwritten = [this.findWhatIsMissing()];
      this.write(Buffer.concat(this.unwritten));
      this.unwritten = [];
      if (this.isFailing) this.tell("Saving works again, and nothing was lost.");
      this.isFailing = false;
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    const trouble = troubleOf(error);
    if (!this.isFailing) this.tell(`The game is not being saved: ${trouble}. You can play on.`);
    this.isFailing = true;
  }

  /** Returns what the file lacks, having moved to a new file if this one holds anything else. */
  private findWhatIsMissing(): Buffer {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    const whole = this.tape.bytes();
    const found = fs.existsSync(this.path) ? fs.readFileSync(this.path) : Buffer.alloc(0);
    if (whole.subarray(0, found.length).equals(found)) return whole.subarray(found.length);
    this.path = freshPath();
    this.tell("Another window or program has changed this save. This game goes on in a copy, and both are kept.");
    return whole;
  }

  private write(bytes: Buffer): void {
    const descriptor = fs.openSync(this.path, "a");
    let done = 0;
    try {
      while (done < bytes.length) done += fs.writeSync(descriptor, bytes, done, bytes.length - done);
      // A save that has since been filed is gone, and needs no sync.
      syncSoon(this.path, (error) => fs.existsSync(this.path) && this.fail(error));
    } catch (error) {
      // A line cut short, or an empty file, would look like damage.
      const sizeBefore = fs.fstatSync(descriptor).size - done;
      if (sizeBefore === 0) fs.rmSync(this.path);
      else fs.truncateSync(this.path, sizeBefore);
      throw error;
    } finally {
      this.stamp = stampOf(fs.fstatSync(descriptor));
      fs.closeSync(descriptor);
    }
  }
}
