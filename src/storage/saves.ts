import { InputError, withOrigin } from "../core/input-error.js";
import type { Action, Refusal } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import { type About, openingLines, RECORDING_LIMITS, type Step, stepLine } from "../formats/recordings/format.js";
import { describeDamage, type Recording, readEnding } from "../formats/recordings/read.js";
import { aboutOf, Recorder, type Write } from "../formats/recordings/recorder.js";
import { recentMessages } from "../formats/recordings/seen.js";
import { gameAt } from "../formats/recordings/track.js";
import type { Watcher } from "../play/play.js";
import type { Session } from "../play/session.js";
import type { Setup } from "../play/start/new-game.js";
import type { Message } from "../text/message.js";
import { fileError, troubleOf } from "./file-errors.js";
import { KIB } from "./read-text.js";
import { type GameFile, listShelf, readEnds, readRecordingFile, shelve } from "./recordings.js";
import { type Earlier, SaveFile } from "./save-file.js";

const EARLIER_MESSAGES = 100;
/** Older saves are listed without being opened. */
export const CHECKED_SAVES = 20;
/** Enough, nearly always, to hold the last full step. */
const USUAL_TAIL = 512 * KIB;

/** A game whose every action is appended to its file, which is both its save and its recording. */
class SavedSession implements Session {
  readonly game: Game;
  readonly file: SaveFile;
  earlierMessages: readonly Message[] = [];
  readonly warnings: string[] = [];
  private readonly recorder: Recorder;

  constructor(
    readonly scored: boolean,
    record: (write: Write) => Recorder,
    earlier?: Earlier,
  ) {
    this.file = new SaveFile((news) => this.warnings.push(news), earlier);
    this.recorder = record((lines) => this.file.append(lines));
    this.game = this.recorder.game;
  }

  get recordingFile(): string {
    return this.file.path;
  }

  play(action: Action, watcher?: Watcher): Message[] | Refusal {
    const result = this.recorder.play(action, watcher);
    if (typeof result !== "string" && this.game.outcome !== null) this.file.finish();
    return result;
  }

  takeWarning(): string | null {
    return this.warnings.splice(0).join(" ") || null;
  }

  close(): void {
    this.file.close();
  }
}

export function startSession(setup: Setup): Session {
  return new SavedSession(setup.map === undefined, (write) => Recorder.start(setup, write));
}

/** Unfinished games, the latest played first. */
export function listSaves(): GameFile[] {
  return listShelf("saves").filter((save, index) => {
    if (index >= CHECKED_SAVES || (save.summary?.standing ?? "playing") === "playing") return true;
    // The program was stopped between the last action and filing the game.
    setAside(save.path, "recordings");
    return false;
  });
}

/** Returns where the file is now: on a disk that cannot be written, it stays where it was. */
function setAside(path: string, shelf: "recordings" | "damaged"): string {
  try {
    return shelve(path, shelf);
  } catch (error) {
    troubleOf(error);
    return path;
  }
}

/** Plays on from the last of `steps`. `opening` is what the file lacks before the next step. */
function carryOn(
  game: Game,
  steps: readonly Step[],
  scored: boolean,
  opening: string,
  earlier?: Earlier,
): SavedSession {
  const earlierMessages = recentMessages(steps, steps.length - 1, EARLIER_MESSAGES);
  const record = (write: Write) => {
    write(opening);
    return new Recorder(game, write, steps.at(-1)?.number ?? 0);
  };
  return Object.assign(new SavedSession(scored, record, earlier), { earlierMessages });
}

/** A new save that begins with a recording's steps up to `index`. */
function branchOff(recording: Recording, index: number, changes: Partial<About>): SavedSession {
  const steps = recording.steps.slice(0, index + 1);
  const game = gameAt(steps, index);
  if (game.outcome !== null) throw new InputError("the game is over by then");
  const about = { ...(recording.about ?? aboutOf(game)), ...changes };
  return carryOn(game, steps, about.scored, openingLines(about, recording.mapText) + steps.map(stepLine).join(""));
}

/** Starts an unscored game from the step at `index`. The recording is left as it is. */
export function takeOverSession(recording: Recording, index: number): Session {
  return branchOff(recording, index, { scored: false, player: null });
}

function recover(path: string): Session {
  const recording = readRecordingFile(path);
  const { steps, damage } = recording;
  const report = damage === null ? "it is damaged" : describeDamage(damage);
  if ((steps.at(-1)?.standing ?? "lost") !== "playing")
    throw new InputError(`${report}, and no game can be recovered. It is kept as ${setAside(path, "damaged")}`);
  const session = branchOff(recording, steps.length - 1, {});
  const kept = session.file.isSaved ? setAside(path, "damaged") : path;
  session.warnings.unshift(`The save was damaged. Recovered up to T:${session.game.turn}; the file is kept as ${kept}`);
  return session;
}

function resume(path: string): Session {
  for (let length = USUAL_TAIL; ; length *= 4) {
    const { head, tail, size } = readEnds(path, length);
    const { about, steps, isSound } = readEnding(head, tail);
    if (about === null || !isSound) return recover(path);
    if (steps.length > 0) {
      if (steps.at(-1)?.standing !== "playing")
        throw new InputError(`this game is over. Its recording is ${setAside(path, "recordings")}`);
      const opening = tail.subarray(-1).includes("\n") ? "" : "\n";
      return carryOn(gameAt(steps, steps.length - 1), steps, about.scored, opening, { path, size });
    }
    if (length >= Math.min(size, RECORDING_LIMITS.bytes / 4)) return recover(path);
  }
}

/** Reads only the end of a sound file, however long. Throws an `InputError` if there is no game to be had from it. */
export function resumeSession({ path }: Pick<GameFile, "path">): Session {
  try {
    return withOrigin({ file: path }, () => resume(path));
  } catch (error) {
    throw fileError(error, path);
  }
}
