import { areaOf, labelOf, type Square } from "../core/grid.js";
import type { Probe } from "../engine/fate.js";
import type { Item } from "../engine/items/item.js";
import type { Creature, Game } from "../engine/state.js";
import { STATUSES, type Status, statusBitsOf } from "../engine/status.js";
import { surfaceName, type Terrain, terrainAt } from "../engine/terrain.js";
import type { CountedEvent } from "./event-counter.js";
import { type CreatureFigures, type Figures, recordOf, UNTOUCHED } from "./figures.js";
import { Journal } from "./journal.js";

interface Counts {
  readonly start: Creature;
  readonly totals: CreatureFigures;
  /** The last trial in which it was hit, lost an item, and gained a status. */
  lastHitIn: number;
  lastLossIn: number;
  lastAfflictedIn: number;
  /** The statuses that it has had in that trial. */
  had: number;
  /** How often it gained each status, in the order of `STATUSES`. */
  readonly gained: number[];
}

function bump(totals: Record<string, number>, key: string, amount: number): void {
  totals[key] = (totals[key] ?? 0) + amount;
}

/** A probe that counts what happens over many trials. */
export class Trials implements Probe {
  journal: Journal;
  private trial = 1;
  private readonly lastCoveredIn: Int32Array;
  private readonly timesCovered: Int32Array;
  /** By square times 256, plus the terrain that it ended as. */
  private readonly endings = new Map<number, number>();
  private readonly counts: (Counts | undefined)[] = [];
  private readonly movers = new Set<Creature>();
  private chargesGained = 0;
  private readonly spells: Record<string, number> = {};
  private readonly messages: Record<string, number> = {};

  constructor(private readonly start: Game) {
    this.journal = new Journal(start);
    this.lastCoveredIn = new Int32Array(areaOf(start.level));
    this.timesCovered = new Int32Array(areaOf(start.level));
    for (const creature of [start.hero, ...start.level.monsters]) {
      const totals = { ...UNTOUCHED, lost: {}, burnt: {}, moved: {} };
      this.counts[creature.id] = {
        start: creature,
        totals,
        lastHitIn: 0,
        lastLossIn: 0,
        lastAfflictedIn: 0,
        had: 0,
        gained: STATUSES.map(() => 0),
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
    counts.totals.hit++;
  }

  hurt({ id }: Creature, amount: number): void {
    const counts = this.counts[id];
    if (counts !== undefined) counts.totals.damage += amount;
  }

  afflicted({ id }: Creature, status: Status, turns: number): void {
    const counts = this.counts[id];
    if (counts === undefined) return;
    if (counts.lastAfflictedIn !== this.trial) counts.had = statusBitsOf(counts.start.statuses);
    counts.lastAfflictedIn = this.trial;
    if (status === "blind") counts.totals.blinded += turns;
    const index = STATUSES.indexOf(status);
    if (!(counts.had & (1 << index))) counts.gained[index] = (counts.gained[index] ?? 0) + 1;
    counts.had |= 1 << index;
  }

  destroyed({ id }: Creature, { kind }: Item, count: number): void {
    const counts = this.counts[id];
    if (counts === undefined) return;
    bump(counts.totals.lost, kind.name, count);
    if (counts.lastLossIn !== this.trial) counts.totals.packLoss++;
    counts.lastLossIn = this.trial;
  }

  burnt({ id }: Creature, { kind }: Item): void {
    bump(this.counts[id]?.totals.burnt ?? {}, kind.name, 1);
  }

  moved(creature: Creature): void {
    this.movers.add(creature);
  }

  recharged(charges: number): void {
    this.chargesGained += charges;
  }

  died({ id }: Creature): void {
    const counts = this.counts[id];
    if (counts !== undefined) counts.totals.killed++;
  }

  /** Call after each trial, before the journal undoes it. */
  finishTrial(game: Game): void {
    const { changes } = this.journal;
    for (let index = 0; index < changes.length; index += 2) {
      const square = changes[index] ?? 0;
      if (changes.some((other, place) => place < index && place % 2 === 0 && other === square)) continue;
      const ending = square * 256 + terrainAt(game.level, square);
      this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1);
    }
    if (this.movers.size > 0) this.countMoves();
    this.trial++;
  }

  private countMoves(): void {
    for (const { id, square } of this.movers) {
      const counts = this.counts[id];
      if (counts && square !== counts.start.square) bump(counts.totals.moved, labelOf(this.start.level, square), 1);
    }
    this.movers.clear();
  }

  addEvents(events: readonly CountedEvent[], repeats: number): void {
    for (const { event, message, times } of events) {
      if (message !== null) bump(this.messages, message, times * repeats);
      if (event.type === "mage-spell") bump(this.spells, event.spell, times * repeats);
      if (event.type === "psi-bolt") bump(this.spells, "psi bolt", times * repeats);
      if (event.type === "fumbled") bump(this.spells, "fumble", times * repeats);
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
      const label = labelOf(level, ending >> 8);
      const surface = surfaceName(ending & 255);
      if (surface === surfaceName(terrainAt(level, ending >> 8))) continue;
      totals.terrain[label] ??= {};
      bump(totals.terrain[label], surface, times);
    }
    for (const counts of this.counts) {
      if (counts === undefined) continue;
      const statuses = recordOf(
        STATUSES.map((status, index) => [status, counts.gained[index] ?? 0] as const),
        String,
      );
      const blindChance = statuses.blind ?? 0;
      totals.creatures[labelOf(level, counts.start.square)] = { ...counts.totals, statuses, blindChance };
    }
    if (Object.keys(this.spells).length > 0) totals.spells = this.spells;
    if (this.chargesGained !== 0) totals.chargesGained = this.chargesGained;
    return totals;
  }
}
