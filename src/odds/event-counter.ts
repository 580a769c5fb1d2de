import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/state.js";

export type Wording = (game: Game, event: GameEvent) => string | null;

export interface CountedEvent {
  readonly event: GameEvent;
  readonly message: string | null;
  times: number;
}

interface Entry extends CountedEvent {
  readonly type: GameEvent["type"];
  readonly who: unknown;
  readonly senses: number;
}

/** Within one action, these say all that they have to say by their type and their creature. */
const TOLD_BY_CREATURE: ReadonlySet<GameEvent["type"]> = new Set([
  "zapped",
  "hit",
  "missed",
  "reflected",
  "resisted",
  "flash-blinded",
  "tingled",
  "died",
  "emptied",
]);

function isSame(a: GameEvent, b: GameEvent): boolean {
  for (const field in a) if (a[field as keyof GameEvent] !== b[field as keyof GameEvent]) return false;
  return true;
}

/** Counts events over many trials of one action, and words each distinct one only once. */
export class EventCounter {
  private readonly common: Entry[] = [];
  private readonly others: Entry[] = [];
  private readonly game: Game;
  private readonly word: Wording;

  constructor(game: Game, word: Wording) {
    this.game = game;
    this.word = word;
  }

  count(event: GameEvent): void {
    const { type } = event;
    const { who } = event as { who?: unknown };
    // Within one action, these alone can change how the same event is worded.
    const { blind, deaf } = this.game.hero.statuses;
    const senses = (blind > 0 ? 1 : 0) + (deaf > 0 ? 2 : 0);
    for (const entry of this.common) {
      if (entry.who === who && entry.type === type && entry.senses === senses) {
        entry.times++;
        return;
      }
    }
    for (const entry of this.others) {
      if (entry.who === who && entry.type === type && entry.senses === senses && isSame(event, entry.event)) {
        entry.times++;
        return;
      }
    }
    const entry = { event, type, who, senses, message: this.word(this.game, event), times: 1 };
    (TOLD_BY_CREATURE.has(type) ? this.common : this.others).push(entry);
  }

  all(): CountedEvent[] {
    return [...this.common, ...this.others];
  }
}
