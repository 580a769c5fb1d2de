import type { Action, Refusal } from "../engine/action.js";
import type { Message } from "../text/message.js";
import { Summary, withoutRepeats } from "../text/summary.js";
import { collectFlashes, type Flash } from "./scene/flashes.js";
import type { Session } from "./session.js";

/** An action as the player is shown it. */
export interface Telling {
  /** With one summary for each ray, bolt or blast. What befalls the hero keeps its own messages. */
  readonly messages: readonly Message[];
  /** The same, as the engine worded it. */
  readonly unabridged: readonly Message[];
  readonly flashes: readonly Flash[];
}

export function playAndTell(session: Session, action: Action): Telling | Refusal {
  const { game } = session;
  const messages: Message[] = [];
  const flashes: Flash[] = [];
  const collect = collectFlashes(game, flashes);
  let effect: { summary: Summary; at: number } | undefined;
  const begin = (name: string, isHeros: boolean): void => {
    effect ??= { summary: new Summary(game, name, isHeros), at: messages.length };
  };
  const end = (): void => {
    const message = effect?.summary.message();
    if (effect && message) messages.splice(effect.at, 0, message);
    effect = undefined;
  };
  const unabridged = session.play(action, {
    onEvent(event, message) {
      if (message !== null && !effect?.summary.fold(event)) messages.push(message);
    },
    onDetail(detail) {
      collect(detail);
      if (detail.type === "launch") begin(detail.by.name, detail.who.isHero);
      else if (detail.type === "blast") begin("blast", false);
      else if (detail.type === "effect-over") end();
      else effect?.summary.note(detail);
    },
  });
  end();
  return typeof unabridged === "string" ? unabridged : { messages: withoutRepeats(messages), unabridged, flashes };
}
