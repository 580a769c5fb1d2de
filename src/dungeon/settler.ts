import type { Band, Drop, Population } from "../content/population.js";
import { monsters } from "../content/species.js";
import type { Dice } from "../core/dice.js";
import { distance, type Square } from "../core/grid.js";
import type { Item } from "../engine/items/item.js";
import { lettered } from "../engine/items/pack.js";
import { spawnMonster } from "../engine/monsters/spawning.js";
import type { Species } from "../engine/species.js";
import type { Alertness, Level } from "../engine/state.js";
import { isSolid, isWater, Terrain, terrainAt } from "../engine/terrain.js";
import { packFor, rollDrops } from "./drops.js";
import type { Layout } from "./generators/layout.js";
import { FLOOR, flood } from "./generators/paths.js";
import { AROUND, SIDES } from "./generators/sketch.js";

/** A dozing monster this far from the start does not notice the hero there. */
const PEACE_RADIUS = 9;
/** Each new den is the loneliest of so many candidates, which spreads the bands over the level. */
const DEN_CANDIDATES = 8;
const DEN_SIZE = 16;

/** The first straight row of so many squares in `room`. */
function rowIn(room: readonly Square[], count: number): Square[] | undefined {
  for (const first of room) {
    for (const side of SIDES) {
      const row: Square[] = [];
      for (let square = first; row.length < count && room.includes(square); square += side) row.push(square);
      if (row.length === count) return row;
    }
  }
  return undefined;
}

/** Puts monsters and loot into a layout. */
export class Settler {
  /** Squares that hold the hero, a monster or an item. */
  readonly taken = new Set<Square>();
  private readonly level: Level;
  private readonly layout: Layout;
  private readonly population: Population;
  private readonly dice: Dice;
  private readonly denSites: readonly Square[];
  private readonly dens: Square[] = [];
  private stairsGuarded = 0;
  private lootPlaced = 0;

  constructor(level: Level, layout: Layout, population: Population) {
    const { sketch, floor, start } = layout;
    this.level = level;
    this.layout = layout;
    this.population = population;
    this.dice = sketch.dice;
    this.taken.add(start);
    const given = sketch.marked("den");
    this.denSites = given.length > 0 ? given : floor.filter((each) => this.isFar(each) && this.isByWall(each));
  }

  settle(band: Band, alertness: Alertness): Square[] {
    const { level, dice } = this;
    const species = monsters.get(dice.pick(band.of));
    const squares = this.standingRoom(species, band, dice.between(...(band.count ?? [1, 1])));
    for (const square of squares) {
      const inventory = lettered(this.roll(packFor(dice, species, band, this.population)));
      spawnMonster(level, dice, species, square, { level: band.level, alertness, inventory });
      this.taken.add(square);
      for (const item of this.roll(band.underfoot ?? [])) this.lay(item, square);
    }
    return squares;
  }

  /** Settles a band that loot will be laid beside. */
  settleGuards(band: Band): void {
    const [first] = this.settle(band, this.population.sleeping ? "sleeping" : "dozing");
    if (first !== undefined && this.level.terrain[first] === Terrain.Floor) this.dens.push(first);
  }

  scatter(drop: Drop): void {
    for (const item of this.roll([drop])) this.hide(item, drop.at);
  }

  /** Lays an item at a named spot, or else beside the next band in turn. */
  hide(item: Item, spot?: string): void {
    const { sketch, start } = this.layout;
    const den = spot === "start" ? start : (this.dens[this.lootPlaced++ % this.dens.length] ?? start);
    const named = sketch.marked(spot ?? "").filter((square) => sketch.terrain[square] === Terrain.Floor);
    const free = named.filter((square) => !this.taken.has(square));
    const choices = spot === undefined || spot === "start" ? this.freeAround(den).slice(0, 5) : free;
    this.lay(item, this.dice.pick([choices, named, [den]].find((squares) => squares.length > 0) ?? []));
  }

  private lay(item: Item, square: Square): void {
    this.level.items = [...this.level.items, { square, item }];
    this.taken.add(square);
  }

  private roll(drops: readonly Drop[]): Item[] {
    return rollDrops(this.dice, drops, this.level.place.depth);
  }

  private isFar(square: Square): boolean {
    return distance(this.level, square, this.layout.start) >= PEACE_RADIUS;
  }

  private isByWall(square: Square): boolean {
    return AROUND.some((offset) => isSolid(terrainAt(this.level, square + offset)));
  }

  /** Free floor on this side of any door, nearest first. */
  private freeAround(centre: Square): Square[] {
    const isFree = (square: Square): boolean => this.level.terrain[square] === Terrain.Floor && !this.taken.has(square);
    return flood(this.layout.sketch, centre, FLOOR, DEN_SIZE).filter(isFree);
  }

  private standingRoom(species: Species, band: Band, count: number): Square[] {
    const { sketch, stairs } = this.layout;
    const isUsable = (square: Square): boolean => this.isFar(square) && !this.taken.has(square);
    const posts = sketch.marked(species.name).filter(isUsable);
    if (posts.length > 0) return posts.slice(0, count);
    if (species.traits.swims) {
      const water = sketch.marked("water").filter((square) => isUsable(square) && isWater(terrainAt(sketch, square)));
      return this.dice.shuffled(water).slice(0, count);
    }
    const guarded = band.atStairs ? stairs[this.stairsGuarded++ % stairs.length] : undefined;
    const room = this.freeAround(guarded ?? this.loneliestSite()).filter(isUsable);
    return rowIn(room, count) ?? room.slice(0, count);
  }

  private loneliestSite(): Square {
    const rivals = [...this.dens, ...this.layout.stairs];
    const gap = (square: Square): number =>
      rivals.reduce((least, rival) => Math.min(least, distance(this.level, square, rival)), Infinity);
    const candidates = Array.from({ length: DEN_CANDIDATES }, () => this.dice.pick(this.denSites));
    return candidates.reduce((best, square) => (gap(square) > gap(best) ? square : best));
  }
}
