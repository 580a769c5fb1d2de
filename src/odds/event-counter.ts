import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/state.js";

export type Wording = (game: Game, event: GameEvent) => string | null;

export interface CountedEvent {
  readonly event: GameEvent;
  readonly senses: number;
  readonly message: string | null;
  times: number;
}

function isSame(a: GameEvent, b: GameEvent): boolean {
  // The commonest events come first, compared without a loop.
  if ("by" in a) return a.who === (b as typeof a).who && a.by === (b as typeof a).by;
  for (const field in a) if (a[field as keyof GameEvent] !== b[field as keyof GameEvent]) return false;
  return true;
}

/** Counts events over many trials of one game, and words each distinct one only once. */
export class EventCounter {
  private readonly byType = new Map<GameEvent["type"], CountedEvent[]>();
  private readonly game: Game;
  private readonly word: Wording;

  constructor(game: Game, word: Wording) {
    this.game = game;
    this.word = word;
  }

  count(event: GameEvent): void {
    // Within one action, these alone can change how the same event is worded.
    const { blind, deaf } = this.game.hero.statuses;
    const senses = (blind > 0 ? 1 : 0) + (deaf > 0 ? 2 : 0);
    let alike = this.byType.get(event.type);
    if (alike === undefined) {
      alike = [];
      this.byType.set(event.type, alike);
    }
    for (const counted of alike) {
      if (counted.senses === senses && isSame(event, counted.event)) {
        counted.times++;
        return;
      }
    }
    alike.push({ event, senses, message: this.word(this.game, event), times: 1 });
  }

  all(): CountedEvent[] {
    return [...this.byType.values()].flat();
  }
}
