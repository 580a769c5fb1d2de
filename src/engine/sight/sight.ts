import { areaOf, distance, type Square, squareAt } from "../../core/grid.js";
import { wouldFollow } from "../creature.js";
import { has, Property } from "../property.js";
import type { Creature, FloorItem, Game, Level } from "../state.js";
import { FieldOfView } from "./field-of-view.js";
import { rememberItems, rememberTerrain } from "./memory.js";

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
  private field: FieldOfView | null = null;
  private origin: Square = -1;
  private isBlind = false;
  private isStale = true;
  /** The floor's items when the hero last looked at them from here. */
  private noticed: readonly FloorItem[] | null = null;

  constructor(private readonly level: Level) {}

  get lines(): Uint8Array {
    this.field ??= new FieldOfView(this.level);
    return this.field.lines;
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
    const { level } = this;
    const { memory, terrain } = level;
    this.field ??= new FieldOfView(level);
    this.field.placeEye(square);
    if (Buffer.compare(memory, terrain) === 0) return;
    for (let near = 0; near < terrain.length; near++) {
      // A blind hero learns only what is in reach.
      if (memory[near] !== terrain[near] && (!isBlind || distance(level, square, near) <= 1) && this.reaches(near))
        rememberTerrain(level, near);
    }
  }

  lookAround(hero: Creature): void {
    this.update(hero);
    const { level, isBlind, origin } = this;
    if (this.noticed === level.items) return;
    this.noticed = level.items;
    rememberItems(level, ({ square }) => (isBlind ? square === origin : this.reaches(square)));
  }

  reaches(square: Square): boolean {
    return this.field?.reaches(square) === true;
  }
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
  // A monster that has committed to an attack, cannot move, is a keeper or hunts the hero stays in mind when hidden.
  const { rooted, keeper } = creature.species.traits;
  const isInMind =
    creature.threat !== null || keeper || (rooted && creature.alertness === "awake") || wouldFollow(creature);
  if (isInMind && game.hero.statuses.blind === 0) return true;
  if (!seesSquare(game, creature.square)) return false;
  return creature.statuses.invisible === 0 || distance(game.level, game.hero.square, creature.square) <= 1;
}
