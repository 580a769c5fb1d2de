import { act } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import type { Detail, GameEvent } from "../engine/events.js";
import type { Game } from "../engine/state.js";
import type { Message } from "../text/message.js";
import { narrate } from "../text/narrate.js";

/** Someone who follows an action as it unfolds. Both calls come while the game is as the event found it. */
export interface Watcher {
  onEvent?(event: GameEvent, message: Message | null): void;
  onDetail?(detail: Detail): void;
}

/** Plays one action, and returns what the hero is told of it. */
export function play(game: Game, action: Action, watcher?: Watcher): Message[] | Refusal {
  const messages: Message[] = [];
  game.onEvent = (event) => {
    const message = narrate(game, event);
    if (message !== null) messages.push(message);
    watcher?.onEvent?.(event, message);
  };
  game.onDetail = watcher?.onDetail?.bind(watcher) ?? null;
  const refusal = act(game, action);
  game.onEvent = null;
  game.onDetail = null;
  return refusal ?? messages;
}
