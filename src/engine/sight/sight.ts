import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { areaOf, contains, distance, type Square, squareAt, xOf, yOf } from "../../core/grid.js";
import { has, Property } from "../property.js";
import type { Creature, FloorItem, Game, Level } from "../state.js";
import { isOpaque, terrainAt } from "../terrain.js";
import { rememberItems, rememberTerrain } from "./memory.js";

export const SIGHT_RADIUS = 11;

/** The hero's lines of sight. Monsters use the same ones, because rot-js's fields are not symmetric. */
export interface Sight {
  /** Call when terrain or steam changes. */
  invalidate(): void;
  /** Moves the lines to where the hero now is. The hero remembers the terrain along them. */
  update(hero: Creature): void;
  /** As `update`, and the hero also notices what lies on the floor. */
  lookAround(hero: Creature): void;
  /** Whether there is a line between the hero and this square, whether or not the hero is blind. */
  reaches(square: Square): boolean;
  /** 1 for each square that it reaches. */
  readonly lines: Uint8Array;
}

export class HeroSight implements Sight {
  readonly lines: Uint8Array;
  private readonly level: Level;
  /** The first `count` are the squares that the lines reach. */
  private readonly squares = new Int32Array((2 * SIGHT_RADIUS + 1) ** 2);
  private count = 0;
  private origin: Square = -1;
  private isBlind = false;
  private isStale = true;
  /** The floor's items when the hero last looked at them from here. */
  private noticed: readonly FloorItem[] | null = null;

  constructor(level: Level) {
    this.level = level;
    this.lines = new Uint8Array(areaOf(level));
  }

  invalidate(): void {
    this.isStale = true;
  }

  update({ square, statuses }: Creature): void {
    const isBlind = statuses.blind > 0;
    if (!this.isStale && square === this.origin && isBlind === this.isBlind) return;
    const { level, lines, squares } = this;
    for (let index = 0; index < this.count; index++) lines[squares[index] ?? 0] = 0;
    this.count = 0;
    this.origin = square;
    this.isBlind = isBlind;
    this.isStale = false;
    this.noticed = null;
    const field = new RecursiveShadowcasting((x, y) => this.isClear(squareAt(level, x, y)));
    field.compute(xOf(level, square), yOf(level, square), SIGHT_RADIUS, (x, y) => this.reveal(x, y));
  }

  lookAround(hero: Creature): void {
    this.update(hero);
    const { level, lines, isBlind, origin } = this;
    if (this.noticed === level.items) return;
    this.noticed = level.items;
    rememberItems(level, ({ square }) => (isBlind ? square === origin : lines[square] === 1));
  }

  reaches(square: Square): boolean {
    return this.lines[square] === 1;
  }

  private isClear(square: Square): boolean {
    const { steam } = this.level;
    if (isOpaque(terrainAt(this.level, square))) return false;
    return steam.length === 0 || !steam.some((cloud) => cloud.square === square);
  }

  /** A blind hero learns only what is in reach. */
  private reveal(x: number, y: number): void {
    const { level } = this;
    const square = squareAt(level, x, y);
    if (!contains(level, x, y) || this.lines[square] === 1) return;
    this.lines[square] = 1;
    this.squares[this.count++] = square;
    if (!this.isBlind || distance(level, this.origin, square) <= 1) rememberTerrain(level, square);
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
    this.lookAround();
  }

  invalidate(): void {}

  update(): void {}

  lookAround(): void {
    this.level.memory.set(this.level.terrain);
    this.level.rememberedItems = this.level.items;
  }

  reaches(square: Square): boolean {
    return this.lines[square] === 1;
  }
}

export function seesSquare(game: Game, square: Square): boolean {
  return game.hero.statuses.blind === 0 && game.sight.reaches(square);
}

/** An invisible monster shows as a shimmer within reach. */
export function seesCreature(game: Game, creature: Creature): boolean {
  if (creature.isHero || (has(game.hero, Property.Telepathy) && !creature.species.traits.inert)) return true;
  // A monster that has committed to an attack stays in mind, even behind a pillar.
  if (creature.threat !== null && game.hero.statuses.blind === 0) return true;
  if (!seesSquare(game, creature.square)) return false;
  return creature.statuses.invisible === 0 || distance(game.level, game.hero.square, creature.square) <= 1;
}
