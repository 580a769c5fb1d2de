import type { Action, Refusal } from "../engine/action.js";
import { isMissile } from "../engine/discharge.js";
import { seesCreature } from "../engine/sight/sight.js";
import type { Creature } from "../engine/state.js";
import type { Message } from "../text/message.js";
import { Summary, withoutRepeats } from "../text/summary.js";
import { watchFlashes } from "./scene/beats.js";
import type { Flash } from "./scene/flashes.js";
import type { Session } from "./session.js";

/** An action as the player is shown it. */
export interface ShownAction {
  /** With one summary for each ray, bolt or blast. What befalls the hero keeps its own messages. */
  readonly messages: readonly Message[];
  /** The same, as the engine worded it. */
  readonly unabridged: readonly Message[];
  readonly flashes: readonly Flash[];
}

const BLAST = "blast";

const tollOf = (loss: number): Message =>
  loss > 0 ? { text: `You lose ${loss} HP.`, tone: "danger" } : { text: "It only grazes you.", tone: "good" };

export function playAndTell(session: Session, action: Action): ShownAction | Refusal {
  const { game } = session;
  const messages: Message[] = [];
  const flashes: Flash[] = [];
  const watcher = watchFlashes(game, flashes);
  /** The summary comes first, so news that a monster woke, warped or reeled would otherwise follow the news of its death. */
  const preludes = new Map<Message, Creature>();
  let effect: { name: string; summary: Summary; at: number } | undefined;
  /** The name of a shot that has set something off, and may fly on. The burst has a summary of its own. */
  let interrupted: string | undefined;
  /** Just past the last message of what befell the hero, short of death. */
  let afterHeros = 0;
  let isPackBursting = false;
  /** Whom the last message says that the hero struck. */
  let struck: Creature | undefined;
  const begin = (name: string, isHeros: boolean, isAimed = false): void => {
    effect ??= { name, summary: new Summary(game, name, isHeros, isAimed), at: messages.length };
  };
  const end = (): void => {
    if (effect === undefined) return;
    const { summary, at } = effect;
    const message = summary.message();
    if (summary.heroLoss > 0 || summary.hasGrazedHero)
      messages.splice(Math.max(at, afterHeros), 0, tollOf(summary.heroLoss));
    if (message) messages.splice(at, 0, message);
    effect = undefined;
    interrupted = undefined;
  };
  const interrupt = (): void => {
    const name = effect?.name;
    end();
    interrupted = name;
  };
  const unabridged = session.play(action, {
    onEvent(event, message) {
      watcher.onEvent(event, message);
      if (message === null || effect?.summary.fold(event)) return;
      if (event.type === "exploded" && effect?.name !== BLAST) interrupt();
      messages.push(message);
      if (event.type === "exploded" && effect !== undefined) effect.at = messages.length;
      const isHeros = "who" in event && event.who.isHero;
      if (isHeros && event.type !== "died") afterHeros = messages.length;
      isPackBursting = isHeros && event.type === "destroyed";
      struck = isHeros && event.type === "blow" ? event.target : undefined;
      const isWaking = event.type === "woke" || (event.type === "status-ended" && event.status === "asleep");
      const isPrelude = isWaking || event.type === "warped" || event.type === "reeled";
      if (isPrelude && effect !== undefined && !event.who.isHero) preludes.set(message, event.who);
    },
    onDetail(detail) {
      watcher.onDetail(detail);
      const flyingOn = detail.type === "step" ? interrupted : undefined;
      if (flyingOn !== undefined) {
        end();
        begin(flyingOn, false);
      }
      if (detail.type === "launch") begin(detail.by.name, detail.who.isHero, isMissile(detail.by));
      else if (detail.type === "blast") begin(BLAST, false);
      else if (detail.type === "effect-over") end();
      else if (effect !== undefined) effect.summary.note(detail);
      else if (detail.type === "hurt" && detail.who === struck && seesCreature(game, struck))
        messages.push({ text: `${messages.pop()?.text.slice(0, -1)} for ${detail.amount}.`, tone: "plain" });
      // What a blow bursts can hurt far more than the blow.
      else if (detail.type === "hurt" && detail.who.isHero && isPackBursting && detail.amount > 0) {
        // They are one message, so that a crowded log cannot keep the loss and drop its cause.
        messages.push({ text: `${messages.pop()?.text} ${tollOf(detail.amount).text}`, tone: "loss" });
        isPackBursting = false;
      }
    },
  });
  end();
  if (typeof unabridged === "string") return unabridged;
  const told = messages.filter((message) => preludes.get(message)?.hp !== 0);
  return { messages: withoutRepeats(told), unabridged, flashes };
}
