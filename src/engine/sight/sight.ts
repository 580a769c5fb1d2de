import { areaOf, distance, isOnGrid, type Square, squareAt } from "../../core/grid.js";
import type { Creature, Game, Level } from "../state.js";
import { Field, type Scenery, sceneryOf } from "./field.js";
import { type Glimpse, remember, revealMap } from "./memory.js";

/** The hero's lines of sight. Monsters use the same ones, because rot-js's fields are not symmetric. */
export interface Sight {
  /** Call when terrain or steam changes. */
  invalidate(): void;
  /** Moves the lines to where the hero now is. */
  update(hero: Creature): void;
  /** As `update`, and the hero also notices what lies on the floor. */
  lookAround(hero: Creature): void;
  /** Whether there is a line between the hero and this square, whether or not the hero is blind. */
  reaches(square: Square): boolean;
  /** 1 for each square that it reaches. Call `memorise` first. */
  readonly lines: Uint8Array;
  /** Brings the level's `memory` and `rememberedItems` up to date. Call it before using either. */
  memorise(): void;
}

/** Each glimpse may hold a copy of the terrain, so only so many are kept waiting. */
const MOST_GLIMPSES = 500;

/** No rule reads the hero's memory, so what was seen waits as glimpses until a view, a save or a hash needs it. */
export class HeroSight implements Sight {
  readonly lines: Uint8Array;
  private readonly level: Level;
  private readonly field: Field;
  private scenery: Scenery | null = null;
  private latest: Glimpse | null = null;
  private waiting: Glimpse[] = [];

  constructor(level: Level) {
    this.level = level;
    this.field = new Field(level);
    this.lines = this.field.lines;
  }

  invalidate(): void {
    this.scenery = null;
  }

  update({ square, statuses }: Creature): void {
    const { latest } = this;
    const isBlind = statuses.blind > 0;
    if (latest?.origin === square && latest.isBlind === isBlind && latest.scenery === this.scenery) return;
    this.scenery ??= sceneryOf(this.level);
    this.add(square, isBlind, this.scenery);
  }

  lookAround(hero: Creature): void {
    this.update(hero);
    const { latest } = this;
    const { items } = this.level;
    if (latest === null || latest.items === items) return;
    // The latest glimpse can take the items, unless it has others or has been memorised already.
    if (latest.items === null && this.waiting.length > 0) latest.items = items;
    else this.add(latest.origin, latest.isBlind, latest.scenery).items = items;
  }

  reaches(square: Square): boolean {
    // The field takes in the stone border, which is no square to see.
    return this.latest !== null && this.field.includes(square) && isOnGrid(this.level, square);
  }

  memorise(): void {
    if (this.waiting.length === 0) return;
    for (const glimpse of this.waiting) remember(this.level, glimpse, this.field);
    this.waiting = [];
  }

  private add(origin: Square, isBlind: boolean, scenery: Scenery): Glimpse {
    if (this.waiting.length === MOST_GLIMPSES) this.memorise();
    this.latest = { origin, isBlind, scenery, items: null };
    this.waiting.push(this.latest);
    this.field.moveTo(origin, scenery);
    return this.latest;
  }
}

/** For puzzles and the lab, where walls hide nothing. */
export class OpenSight implements Sight {
  readonly lines: Uint8Array;
  private readonly level: Level;

  constructor(level: Level) {
    this.level = level;
    this.lines = new Uint8Array(areaOf(level));
    for (let y = 0; y < level.height; y++) this.lines.fill(1, squareAt(level, 0, y), squareAt(level, level.width, y));
  }

  invalidate(): void {}

  update(): void {}

  lookAround(): void {}

  reaches(square: Square): boolean {
    return this.lines[square] === 1;
  }

  memorise(): void {
    revealMap(this.level);
    this.level.rememberedItems = this.level.items;
  }
}

export function seesSquare(game: Game, square: Square): boolean {
  return game.hero.statuses.blind === 0 && game.sight.reaches(square);
}

/** An invisible monster shows as a shimmer within reach, and gives itself away by any threat. */
export function seesCreature(game: Game, creature: Creature): boolean {
  if (creature.isHero) return true;
  if (!seesSquare(game, creature.square)) return false;
  const isHidden = creature.statuses.invisible > 0 && creature.threat === null;
  return !isHidden || distance(game.level, game.hero.square, creature.square) <= 1;
}
