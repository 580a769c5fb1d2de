import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { areaOf, contains, distance, type Square, squareAt, xOf, yOf } from "../core/grid.js";
import type { Creature, FloorItem, Game, Level } from "./state.js";
import { isOpaque, terrainAt } from "./terrain.js";

const SIGHT_RADIUS = 11;

/** The hero's lines of sight. Monsters use the same ones, because rot-js's fields are not symmetric. */
export class Sight {
  /** 1 for each square with a line to the hero, whether or not the hero is blind. */
  readonly lines: Uint8Array;
  private readonly level: Level;
  private readonly field: RecursiveShadowcasting;
  private origin: Square = -1;
  private wasBlind = false;

  constructor(level: Level) {
    this.level = level;
    this.lines = new Uint8Array(areaOf(level));
    this.field = new RecursiveShadowcasting((x, y) => this.isClear(x, y));
  }

  /** Call when terrain or steam changes. */
  invalidate(): void {
    this.origin = -1;
  }

  /** Brings the lines up to date, and with them the hero's memory. A blind hero learns only what is in reach. */
  update(hero: Creature): void {
    const { level, lines } = this;
    const isBlind = hero.statuses.blind > 0;
    if (this.origin === hero.square && this.wasBlind === isBlind) return;
    this.origin = hero.square;
    this.wasBlind = isBlind;
    lines.fill(0);
    this.field.compute(xOf(level, hero.square), yOf(level, hero.square), SIGHT_RADIUS, (x, y, reach) => {
      if (!contains(level, x, y)) return;
      const square = squareAt(level, x, y);
      lines[square] = 1;
      if (!isBlind || reach <= 1) level.memory[square] = terrainAt(level, square);
    });
  }

  private isClear(x: number, y: number): boolean {
    const { level } = this;
    if (!contains(level, x, y)) return false;
    const square = squareAt(level, x, y);
    return !isOpaque(terrainAt(level, square)) && (level.steam.length === 0 || !isSteamy(level, square));
  }
}

function isSteamy(level: Pick<Level, "steam">, square: Square): boolean {
  return level.steam.some((cloud) => cloud.square === square);
}

/** Whether there is a line between the hero and this square. */
export function isInLine(game: Game, square: Square): boolean {
  return game.sight.lines[square] === 1;
}

export function seesSquare(game: Game, square: Square): boolean {
  return game.hero.statuses.blind === 0 && isInLine(game, square);
}

/** An invisible monster shows as a shimmer within reach, and gives itself away by any threat. */
export function seesCreature(game: Game, creature: Creature): boolean {
  if (creature.isHero) return true;
  if (!seesSquare(game, creature.square)) return false;
  const isHidden = creature.statuses.invisible > 0 && creature.threat === null;
  return !isHidden || distance(game.level, game.hero.square, creature.square) <= 1;
}

function rememberItems(game: Game): void {
  const { level, hero } = game;
  const isNoticed = ({ square }: FloorItem): boolean => square === hero.square || seesSquare(game, square);
  const isNew = (lying: FloorItem): boolean => isNoticed(lying) && !level.rememberedItems.includes(lying);
  const isGone = (lying: FloorItem): boolean => isNoticed(lying) && !level.items.includes(lying);
  if (!level.items.some(isNew) && !level.rememberedItems.some(isGone)) return;
  const unseen = level.rememberedItems.filter((lying) => !isNoticed(lying));
  level.rememberedItems = [...unseen, ...level.items.filter(isNoticed)];
}

/** Updates what the hero sees and remembers. */
export function lookAround(game: Game): void {
  game.sight.update(game.hero);
  rememberItems(game);
}

export function revealMap(level: Level): void {
  level.memory.set(level.terrain);
}
