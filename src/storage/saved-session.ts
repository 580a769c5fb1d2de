import type { Action, Refusal } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import type { Recorder, Write } from "../formats/recordings/recorder.js";
import type { Watcher } from "../play/play.js";
import type { Glimpse } from "../play/scene/scene.js";
import type { Session } from "../play/session.js";
import type { Message } from "../text/message.js";
import { type Ending, fileGame } from "./filing.js";
import { type Earlier, SaveFile } from "./save-file.js";

/** A game whose every action is appended to its file, which is both its save and its recording. */
export class SavedSession implements Session {
  /** The game that this program opened last. */
  static latest: SavedSession | undefined;

  readonly game: Game;
  readonly file: SaveFile;
  earlierMessages: readonly Message[] = [];
  readonly warnings: string[] = [];
  private readonly recorder: Recorder;
  private filed: Ending | null = null;
  private isClosed = false;

  constructor(
    readonly scored: boolean,
    record: (write: Write) => Recorder,
    earlier?: Earlier,
  ) {
    this.file = new SaveFile((news) => this.warnings.push(news), earlier);
    this.recorder = record((lines) => this.file.append(lines));
    this.game = this.recorder.game;
    SavedSession.latest = this;
  }

  get glimpse(): Glimpse | undefined {
    return this.recorder.glimpse;
  }

  get recordingFile(): string {
    return this.filed?.recordingFile ?? this.file.path;
  }

  /** Null until the game is over. Filing waits for the disk, so it is left until this is asked for, or `close`. */
  ending(): Ending | null {
    if (this.game.outcome !== null) this.filed ??= fileGame(this.file.path, this.file.tape.bytes(), new Date());
    return this.filed;
  }

  play(action: Action, watcher?: Watcher): Message[] | Refusal {
    const result = this.recorder.play(action, watcher);
    if (this.game.outcome !== null && !this.file.isSaved) this.file.markEnded();
    return result;
  }

  takeWarning(): string | null {
    return this.warnings.splice(0).join(" ") || null;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (this.ending() !== null) return;
    this.file.flush();
    if (!this.file.isSaved) this.warnings.push("Your latest actions could not be saved.");
  }
}
