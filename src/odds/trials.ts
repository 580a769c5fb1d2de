import { areaOf, labelOf, type Square } from "../core/grid.js";
import type { Probe } from "../engine/fate.js";
import type { Creature, Game } from "../engine/state.js";
import { surfaceName, type Terrain, terrainAt } from "../engine/terrain.js";
import type { CountedEvent } from "./event-counter.js";
import type { Figures } from "./figures.js";
import { Journal } from "./journal.js";

interface Counts {
  readonly label: string;
  lastHitIn: number;
  hit: number;
  killed: number;
  damage: number;
  blinded: number;
  readonly lost: Record<string, number>;
  readonly burnt: Record<string, number>;
}

function bump(totals: Record<string, number>, key: string, amount: number): void {
  totals[key] = (totals[key] ?? 0) + amount;
}

/** A probe that counts what happens over many trials. */
export class Trials implements Probe {
  journal: Journal;
  private readonly start: Game;
  private trial = 1;
  private readonly lastCoveredIn: Int32Array;
  private readonly timesCovered: Int32Array;
  /** By square times 32, plus the terrain that it ended as. */
  private readonly endings = new Map<number, number>();
  private readonly counts: (Counts | undefined)[] = [];
  private readonly messages: Record<string, number> = {};

  constructor(start: Game) {
    this.start = start;
    this.journal = new Journal(start);
    this.lastCoveredIn = new Int32Array(areaOf(start.level));
    this.timesCovered = new Int32Array(areaOf(start.level));
    for (const { id, square } of [start.hero, ...start.level.monsters]) {
      this.counts[id] = {
        label: labelOf(start.level, square),
        lastHitIn: 0,
        hit: 0,
        killed: 0,
        damage: 0,
        blinded: 0,
        lost: {},
        burnt: {},
      };
    }
  }

  changing(creature: Creature): void {
    this.journal.noteCreature(creature);
  }

  terrainChanged(square: Square, from: Terrain): void {
    this.journal.noteTerrain(square, from);
  }

  covered(square: Square): void {
    if (this.lastCoveredIn[square] === this.trial) return;
    this.lastCoveredIn[square] = this.trial;
    this.timesCovered[square] = (this.timesCovered[square] ?? 0) + 1;
  }

  turned(): void {
    // A simulation reports neither bounces nor the centres of blasts.
  }

  exploded(): void {
    // As above.
  }

  struck({ id }: Creature): void {
    const counts = this.counts[id];
    if (counts === undefined || counts.lastHitIn === this.trial) return;
    counts.lastHitIn = this.trial;
    counts.hit++;
  }

  hurt({ id }: Creature, amount: number): void {
    const counts = this.counts[id];
    if (counts !== undefined) counts.damage += amount;
  }

  blinded({ id }: Creature, turns: number): void {
    const counts = this.counts[id];
    if (counts !== undefined) counts.blinded += turns;
  }

  died({ id }: Creature): void {
    const counts = this.counts[id];
    if (counts !== undefined) counts.killed++;
  }

  /** Call after each trial, before the journal undoes it. */
  finishTrial(game: Game): void {
    const { changes } = this.journal;
    for (let index = 0; index < changes.length; index += 2) {
      const square = changes[index] ?? 0;
      if (changes.some((other, place) => place < index && place % 2 === 0 && other === square)) continue;
      const ending = square * 32 + terrainAt(game.level, square);
      this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1);
    }
    this.trial++;
  }

  addEvents(events: readonly CountedEvent[], repeats: number): void {
    for (const { event, message, times: counted } of events) {
      const times = counted * repeats;
      if (message !== null) bump(this.messages, message, times);
      if (event.type === "destroyed") bump(this.counts[event.who.id]?.lost ?? {}, event.kind.name, event.count * times);
      if (event.type === "burnt") bump(this.counts[event.who.id]?.burnt ?? {}, event.kind.name, times);
    }
  }

  /** Whole-number totals, not yet divided by the number of trials. */
  totals(): Figures {
    const { level } = this.start;
    const totals: Figures = { squares: {}, terrain: {}, creatures: {}, messages: this.messages };
    this.timesCovered.forEach((times, square) => {
      if (times > 0) totals.squares[labelOf(level, square)] = times;
    });
    for (const [ending, times] of this.endings) {
      const label = labelOf(level, ending >> 5);
      const surface = surfaceName(ending & 31);
      if (surface === surfaceName(terrainAt(level, ending >> 5))) continue;
      totals.terrain[label] ??= {};
      bump(totals.terrain[label], surface, times);
    }
    for (const counts of this.counts) {
      if (counts === undefined) continue;
      const { label, hit, killed, damage, blinded, lost, burnt } = counts;
      totals.creatures[label] = { hit, killed, damage, blinded, lost, burnt };
    }
    return totals;
  }
}
