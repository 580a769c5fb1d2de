import { areaOf, type Grid, type Square } from "../core/grid.js";
import { type CreatureDetails, createCreature } from "./creature.js";
import type { Species } from "./species.js";
import type { Creature, Game, Level, Place } from "./state.js";
import { Terrain, terrainAt } from "./terrain.js";

export interface LevelDetails extends Partial<Omit<Level, keyof Grid | "place">> {}

/** The one place that builds a level, so that all have one shape. It starts as solid stone, unseen. */
export function createLevel(size: Grid, place: Place, details: LevelDetails = {}): Level {
  return {
    width: size.width,
    height: size.height,
    place,
    inGehennom: details.inGehennom ?? false,
    exits: details.exits ?? [],
    terrain: details.terrain ?? new Uint8Array(areaOf(size)).fill(Terrain.Stone),
    memory: details.memory ?? blankMemory(size),
    monsters: details.monsters ?? [],
    nextId: details.nextId ?? 1,
    items: details.items ?? [],
    rememberedItems: details.rememberedItems ?? [],
    engravings: details.engravings ?? [],
    sites: details.sites ?? [],
    thaws: details.thaws ?? [],
    steam: details.steam ?? [],
  };
}

/** Everyone knows that there is only stone beyond the map. */
function blankMemory(size: Grid): Uint8Array {
  const memory = new Uint8Array(areaOf(size)).fill(Terrain.Stone);
  for (let row = 1; row <= size.height; row++) {
    const start = row * (size.width + 2) + 1;
    memory.fill(Terrain.Unknown, start, start + size.width);
  }
  return memory;
}

export function addMonster(level: Level, species: Species, square: Square, details: CreatureDetails): Creature {
  const monster = createCreature(level.nextId++, species, square, details);
  level.monsters.push(monster);
  return monster;
}

/** Call when a square opens or closes to monsters. */
export function reroute(game: Game, square: Square): void {
  game.walkingTrail.invalidate(square);
  game.flyingTrail.invalidate(square);
}

export function setTerrain(game: Game, square: Square, to: Terrain): void {
  const from = terrainAt(game.level, square);
  game.level.terrain[square] = to;
  game.sight.invalidate();
  reroute(game, square);
  game.probe?.terrainChanged(square, from, to);
}

/** Changes terrain in a way that is worth a message. */
export function transformTerrain(game: Game, square: Square, to: Terrain): void {
  game.onEvent?.({ type: "terrain-changed", square, from: terrainAt(game.level, square), to });
  setTerrain(game, square, to);
}
