import { accessSync, appendFileSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../core/input-error.js";
import { RECORDING_EXTENSION } from "../../formats/recordings/format.js";
import { Recorder } from "../../formats/recordings/recorder.js";
import type { Setup } from "../../play/start/new-game.js";
import { onFile } from "../../storage/file-errors.js";

interface GameOnItsWay {
  /** Null until the game has a file. */
  path: string | null;
  unwritten: string;
}

/** Gives each of the agent's games a file that grows as it is played. A game with no action gets none. */
export class RecordingFiles {
  private readonly isFolder: boolean;
  private readonly behind = new Set<GameOnItsWay>();
  private number = 0;

  /** `target` is a folder, or the first game's file if it is named as a recording is. */
  constructor(private readonly target: string) {
    if (/\.gz$/i.test(target))
      throw new InputError("a recording that grows as it is played cannot be compressed; name it .rec", {
        file: target,
      });
    this.isFolder = !target.toLowerCase().endsWith(RECORDING_EXTENSION);
    if (!this.isFolder && existsSync(target)) throw new InputError("file already exists", { file: target });
    const folder = this.isFolder ? target : dirname(target);
    onFile(folder, () => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
    });
  }

  start(setup: Setup): Recorder {
    const game: GameOnItsWay = { path: null, unwritten: "" };
    let hasStarted = false;
    const write = (lines: string): void => {
      game.unwritten += lines;
      if (hasStarted) this.behind.add(game);
    };
    const recorder = Recorder.start(setup, write, "agent");
    hasStarted = true;
    return recorder;
  }

  /** Writes all that has been played. Throws an `InputError` if it cannot. */
  catchUp(): void {
    for (const game of this.behind) {
      onFile(game.path ?? this.target, () => {
        game.path ??= this.createFile();
        appendFileSync(game.path, game.unwritten);
      });
      game.unwritten = "";
    }
    this.behind.clear();
  }

  /** Takes the next free name, even if other agents write to the same folder. */
  private createFile(): string {
    for (;;) {
      const path = this.pathOf(++this.number);
      try {
        writeFileSync(path, "", { flag: "wx" });
        return path;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      }
    }
  }

  private pathOf(number: number): string {
    const { target, isFolder } = this;
    if (isFolder) return join(target, `agent-${`${number}`.padStart(4, "0")}${RECORDING_EXTENSION}`);
    return number === 1 ? target : `${target.slice(0, -RECORDING_EXTENSION.length)}-${number}${RECORDING_EXTENSION}`;
  }
}
