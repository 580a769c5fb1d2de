import type { GameEvent } from "../engine/events.js";
import { knows } from "../engine/items/identity.js";
import type { Creature, Game } from "../engine/state.js";

export type Wording = (game: Game, event: GameEvent) => string | null;

export interface CountedEvent {
  readonly event: GameEvent;
  readonly message: string | null;
  times: number;
}

interface CounterEntry extends CountedEvent {
  readonly type: GameEvent["type"];
  readonly senses: number;
  /** Where the event's creature stood. */
  readonly square: number | undefined;
  /** Whether every event of this type and creature is the same as this one. */
  readonly isPlain: boolean;
  readonly isNamed: boolean;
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
  "reeled",
  "woke",
  "caught-in-blast",
  "died",
  "emptied",
]);

function isSame(a: GameEvent, b: GameEvent): boolean {
  for (const field in a) if (a[field as keyof GameEvent] !== b[field as keyof GameEvent]) return false;
  return true;
}

/** An item may be identified part-way through an action, and goes by its name from then on. */
function isNamed(game: Game, event: GameEvent): boolean {
  return "kind" in event && knows(game, event.kind);
}

/** Counts events over many trials of one action, and words each distinct one only once. */
export class EventCounter {
  /** First the events with no creature, and then each creature's, by id. */
  private readonly lists: CounterEntry[][] = [];

  /** Takes over as the game's listener. */
  constructor(
    private readonly game: Game,
    private readonly word: Wording,
  ) {
    game.onEvent = (event) => this.count(event);
  }

  private count(event: GameEvent): void {
    const { type } = event;
    const { who } = event as { who?: Creature };
    const place = who === undefined ? 0 : who.id + 1;
    // Within one action, the hero may move or lose either sense, which changes how the same event is worded.
    const { statuses, square } = this.game.hero;
    const senses = 4 * square + (statuses.blind > 0 ? 1 : 0) + (statuses.deaf > 0 ? 2 : 0);
    while (this.lists.length <= place) this.lists.push([]);
    const entries = this.lists[place] ?? [];
    for (const entry of entries) {
      if (entry.type !== type || entry.senses !== senses || entry.square !== who?.square) continue;
      if (entry.isPlain || (isSame(event, entry.event) && entry.isNamed === isNamed(this.game, event))) {
        entry.times++;
        return;
      }
    }
    const message = this.word(this.game, event);
    const isPlain = TOLD_BY_CREATURE.has(type);
    entries.push({
      event,
      type,
      senses,
      square: who?.square,
      isPlain,
      isNamed: isNamed(this.game, event),
      message,
      times: 1,
    });
  }

  all(): CountedEvent[] {
    return this.lists.flat();
  }
}
