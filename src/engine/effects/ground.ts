import { between } from "../../core/dice.js";
import { DIRECTIONS, isStraight, step } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import { cure } from "../afflictions.js";
import { creatureAt, loosenGrip } from "../creature.js";
import type { Element } from "../discharge.js";
import { fallInWater } from "../hazards.js";
import { changed, isPaper } from "../items/item.js";
import { transformTerrain } from "../level.js";
import type { Creature, FloorItem, Game } from "../state.js";
import { isIce, isOpaque, isWater, Terrain, terrainAt } from "../terrain.js";
import { rollLosses } from "./destruction.js";

/** The range that a ray loses in drying a pool or freezing water or lava. */
export const QUENCHING_COST = 3;
const FOUNTAIN_COST = 1;
const THAW_TURNS = between(50, 2000);

/** Changes water into something that an eel cannot swim in. */
export function removeWater(game: Game, square: Square, to: Terrain): void {
  transformTerrain(game, square, to);
  const who = creatureAt(game, square);
  if (!who?.species.traits.swims) return;
  game.onEvent?.({ type: "stranded", who });
  loosenGrip(game, who);
}

export function meltIce(game: Game, square: Square, by: Creature | null): void {
  const { level } = game;
  transformTerrain(game, square, terrainAt(level, square) === Terrain.Ice ? Terrain.Pool : Terrain.Moat);
  if (level.thaws.length > 0) level.thaws = level.thaws.filter((thaw) => thaw.square !== square);
  const standing = creatureAt(game, square);
  if (standing !== null) fallInWater(game, standing, by);
}

function releaseSteam(game: Game, square: Square, mostSquares: number): void {
  const { level, dice } = game;
  const cloud = [square];
  for (let more = dice.below(mostSquares); more > 0; more--) {
    const edge = cloud
      .flatMap((part) => DIRECTIONS.filter(isStraight).map((way) => step(level, part, way)))
      .filter((near) => !isOpaque(terrainAt(level, near)) && !cloud.includes(near));
    if (edge.length > 0) cloud.push(dice.pick(edge));
  }
  const turn = game.turn + dice.between(4, 6);
  level.steam = [...level.steam, ...cloud.map((part) => ({ square: part, turn }))];
  game.sight.invalidate();
  game.onEvent?.({ type: "steamed", square });
}

function isPaperOn(square: Square, { square: where, item: { kind } }: FloorItem): boolean {
  return where === square && isPaper(kind) && kind.proofAgainst !== "fire";
}

function burnPaper(game: Game, square: Square): void {
  if (!game.level.items.some((lying) => isPaperOn(square, lying))) return;
  game.level.items = game.level.items.flatMap((lying) => {
    const { item } = lying;
    const count = isPaperOn(square, lying) ? rollLosses(game, item.count) : 0;
    if (count === 0) return [lying];
    game.onEvent?.({ type: "floor-item-burnt", square, kind: item.kind, count });
    return count === item.count ? [] : [{ square, item: changed(item, { count: item.count - count }) }];
  });
}

function heat(game: Game, square: Square, terrain: Terrain, by: Creature): number {
  if (game.level.items.length > 0) burnPaper(game, square);
  if (isIce(terrain)) meltIce(game, square, by);
  if (isWater(terrain) && game.rules.steam) releaseSteam(game, square, 5);
  if (terrain === Terrain.Web) transformTerrain(game, square, Terrain.Floor);
  if (terrain === Terrain.Fountain) {
    if (game.rules.steam) releaseSteam(game, square, 3);
    return FOUNTAIN_COST;
  }
  if (terrain !== Terrain.Pool) return 0;
  removeWater(game, square, Terrain.Pit);
  return QUENCHING_COST;
}

function chill(game: Game, square: Square, terrain: Terrain): number {
  if (terrain === Terrain.Lava) {
    transformTerrain(game, square, Terrain.Floor);
    const stuck = creatureAt(game, square);
    if (stuck !== null) cure(game, stuck, "sinking");
  } else if (isWater(terrain)) {
    removeWater(game, square, terrain === Terrain.Pool ? Terrain.Ice : Terrain.FrozenMoat);
    game.level.thaws = [...game.level.thaws, { square, turn: game.turn + game.dice.roll(THAW_TURNS) }];
  } else return 0;
  return QUENCHING_COST;
}

export function clearHedge(game: Game, square: Square, element: Element): void {
  const burns = element === "fire" || element === "shock";
  if (burns && terrainAt(game.level, square) === Terrain.Hedge) transformTerrain(game, square, Terrain.Floor);
}

/** What a ray or a broken wand does to one square. Returns the range that this costs a ray. */
export function affectGround(game: Game, square: Square, element: Element, by: Creature): number {
  const terrain = terrainAt(game.level, square);
  if (terrain === Terrain.Hedge) clearHedge(game, square, element);
  else if (terrain === Terrain.ClosedDoor || terrain === Terrain.SecretDoor) {
    if (terrain === Terrain.SecretDoor) transformTerrain(game, square, Terrain.ClosedDoor);
    if (element === "fire" || element === "cold" || element === "shock")
      transformTerrain(game, square, Terrain.Doorway);
  } else if (element === "fire") return heat(game, square, terrain, by);
  else if (element === "cold") return chill(game, square, terrain);
  return 0;
}
