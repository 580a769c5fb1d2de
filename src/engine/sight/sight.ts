import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { areaOf, blockAround, distance, type Square, squareAt, strideOf, xOf, yOf } from "../../core/grid.js";
import { has, Property } from "../property.js";
import type { Creature, FloorItem, Game, Level } from "../state.js";
import { isOpaque, Terrain } from "../terrain.js";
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
  /** Made on first use, as a preview never looks around. */
  private cells: Uint8Array | null = null;
  private origin: Square = -1;
  private isBlind = false;
  private isStale = true;
  /** The floor's items when the hero last looked at them from here. */
  private noticed: readonly FloorItem[] | null = null;

  constructor(private readonly level: Level) {}

  get lines(): Uint8Array {
    this.cells ??= new Uint8Array(areaOf(this.level));
    return this.cells;
  }

  invalidate(): void {
    this.isStale = true;
  }

  update({ square, statuses }: Creature): void {
    const isBlind = statuses.blind > 0;
    if (!this.isStale && square === this.origin && isBlind === this.isBlind) return;
    this.origin = square;
    this.isBlind = isBlind;
    this.isStale = false;
    this.noticed = null;
    const { level, lines } = this;
    traceLines(level, square, lines);
    if (Buffer.compare(level.memory, level.terrain) === 0) return;
    // A blind hero learns only what is in reach.
    for (const near of blockAround(level, square, isBlind ? 1 : SIGHT_RADIUS))
      if (lines[near] === 1) rememberTerrain(level, near);
  }

  lookAround(hero: Creature): void {
    this.update(hero);
    const { level, lines, isBlind, origin } = this;
    if (this.noticed === level.items) return;
    this.noticed = level.items;
    rememberItems(level, ({ square }) => (isBlind ? square === origin : lines[square] === 1));
  }

  reaches(square: Square): boolean {
    return this.cells !== null && this.cells[square] === 1;
  }
}

/** rot-js calls back twice for each square, so both calls are kept small enough for V8 to inline. */
function traceLines(level: Level, origin: Square, lines: Uint8Array): void {
  const { width, height, steam } = level;
  const stride = strideOf(level);
  const corner = squareAt(level, 0, 0);
  const terrain = steam.length === 0 ? level.terrain : level.terrain.slice();
  for (const { square } of steam) terrain[square] = Terrain.Cloud;
  const field = new RecursiveShadowcasting(
    (x, y) => !isOpaque(terrain[(corner + y * stride + x) | 0] ?? Terrain.Stone),
  );
  lines.fill(0);
  field.compute(xOf(level, origin), yOf(level, origin), SIGHT_RADIUS, (x, y) => {
    if (x >= 0 && y >= 0 && x < width && y < height) lines[(corner + y * stride + x) | 0] = 1;
  });
}

/** For puzzles and the lab, where walls hide nothing. */
export class OpenSight implements Sight {
  readonly lines: Uint8Array;

  constructor(private readonly level: Level) {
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
