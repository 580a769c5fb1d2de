import type { Action, Refusal } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import type { Message } from "../text/message.js";
import { play, type Watcher } from "./play.js";
import type { Glimpse } from "./scene/scene.js";

/** A game as a screen plays it. The screen need not know whether it is being saved and recorded. */
export interface Session {
  readonly game: Game;
  /** The latest messages from before this sitting. */
  readonly earlierMessages: readonly Message[];

  /** The recording's file, if there is one. */
  readonly recordingFile: string | null;
  /** The game as the last action left it, where saving has worked that out already. */
  readonly glimpse?: Glimpse | undefined;
  play(action: Action, watcher?: Watcher): Message[] | Refusal;
  /** Trouble with the disk that the player has not been told of yet. */
  takeWarning(): string | null;
  close(): void;
}

/** A session that is neither saved nor scored. */
export function passingSession(game: Game): Session {
  return {
    game,
    earlierMessages: [],

    recordingFile: null,
    play: (action, watcher) => play(game, action, watcher),
    takeWarning: () => null,
    close: () => undefined,
  };
}
