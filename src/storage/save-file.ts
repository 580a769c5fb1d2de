import { closeSync, copyFileSync, ftruncateSync, mkdirSync, openSync, statSync, writeSync } from "node:fs";
import { RECORDING_EXTENSION } from "../formats/recordings/format.js";
import { troubleOf } from "./file-errors.js";
import { homePath } from "./folders.js";
import { tryLock } from "./lock.js";
import { shelve } from "./recordings.js";

/** A save as it was when it was read. */
export interface Earlier {
  readonly path: string;
  readonly size: number;
}

/** Made of the clock and chance alone, so that no seed or name can choose a path. */
function freshPath(): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
  return homePath("saves", `${time}-${Math.random().toString(36).slice(2, 8)}${RECORDING_EXTENSION}`);
}

/** Appends to one game's file. What the disk will not take is kept, and written as soon as it will. */
export class SaveFile {
  path: string;
  private size: number;
  private descriptor: number | null = null;
  private release: (() => void) | null = null;
  private readonly unwritten: string[] = [];
  private isFailing = false;
  private isClosed = false;

  /** `tell` takes news for the player. */
  constructor(
    private readonly tell: (news: string) => void,
    earlier?: Earlier,
  ) {
    this.path = earlier?.path ?? freshPath();
    this.size = earlier?.size ?? 0;
  }

  /** Whether all that was appended is on the disk. */
  get isSaved(): boolean {
    return !this.isFailing;
  }

  append(lines: string): void {
    this.unwritten.push(lines);
    this.flush();
  }

  /** Moves a finished game out of the saves. If that fails, listing the saves does it later. */
  finish(): void {
    try {
      if (this.isSaved) this.path = shelve(this.path, "recordings");
    } catch (error) {
      this.tell(`The recording could not be filed: ${troubleOf(error)}.`);
    }
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (this.isFailing) this.flush();
    if (this.isFailing) this.tell("Your latest actions could not be saved.");
    this.letGo();
  }

  private flush(): void {
    let written = 0;
    try {
      this.descriptor ??= this.open();
      for (const lines of this.unwritten) {
        this.write(this.descriptor, Buffer.from(lines));
        written++;
      }
      if (this.isFailing) this.tell("Saving works again, and nothing was lost.");
      this.isFailing = false;
    } catch (error) {
      const trouble = troubleOf(error);
      if (!this.isFailing) this.tell(`The game is not being saved: ${trouble}. You can play on.`);
      this.isFailing = true;
    }
    this.unwritten.splice(0, written);
  }

  private write(descriptor: number, bytes: Buffer): void {
    let done = 0;
    try {
      while (done < bytes.length) done += writeSync(descriptor, bytes, done, bytes.length - done, this.size + done);
    } catch (error) {
      if (done > 0) ftruncateSync(descriptor, this.size);
      throw error;
    }
    this.size += done;
  }

  private open(): number {
    this.letGo();
    mkdirSync(homePath("saves"), { recursive: true });
    this.release = tryLock(this.path);
    if (this.size === 0) return openSync(this.path, "wx");
    if (this.release !== null && statSync(this.path).size === this.size) return openSync(this.path, "r+");
    return this.openCopy();
  }

  /** Another window has the file, or has played on since it was read. Neither waits for the other. */
  private openCopy(): number {
    const copy = freshPath();
    this.letGo();
    this.release = tryLock(copy);
    copyFileSync(this.path, copy);
    const descriptor = openSync(copy, "r+");
    ftruncateSync(descriptor, this.size);
    this.path = copy;
    this.tell("This game is open in another window too. This window plays a copy.");
    return descriptor;
  }

  private letGo(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.release?.();
    this.descriptor = null;
    this.release = null;
  }
}
