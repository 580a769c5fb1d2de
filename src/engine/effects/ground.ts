import { between } from "../../core/dice.js";
import { DIRECTIONS, isStraight, step } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import { afflict, cure } from "../afflictions.js";
import { creatureAt, loosenGrip } from "../creature.js";
import type { Element } from "../discharge.js";
import { dropIntoPit, fallInWater } from "../hazards.js";
import { changed, type ItemKind, isPaper } from "../items/item.js";
import { transformTerrain } from "../level.js";
import type { Creature, FloorItem, Game } from "../state.js";
import { isIce, isOpaque, isWater, Terrain, terrainAt } from "../terrain.js";
import { rollLosses } from "./destruction.js";

/** The range that a ray loses in drying a pool, freezing water or lava, or melting bars. */
const QUENCHING_COST = 3;
const FOUNTAIN_COST = 1;
const BARS_MELT_CHANCE = 1 / 10;
const STUCK_IN_ROCK = between(20, 69);
const SOONEST_THAW = 50;
const LATEST_THAW = 2000;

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

export function isTinder(kind: ItemKind): boolean {
  return (isPaper(kind) || kind.itemClass === "glob") && kind.proofAgainst !== "fire";
}

const isTinderOn = (square: Square, lying: FloorItem): boolean => lying.square === square && isTinder(lying.item.kind);

/** One stack in fifty is spared whole. */
function burnItems(game: Game, square: Square): void {
  if (!game.level.items.some((lying) => isTinderOn(square, lying))) return;
  game.level.items = game.level.items.flatMap((lying) => {
    const { item } = lying;
    const count = isTinderOn(square, lying) && !game.dice.oneIn(50) ? rollLosses(game, item.count) : 0;
    if (count === 0) return [lying];
    game.onEvent?.({ type: "floor-item-burnt", square, kind: item.kind, count });
    return count === item.count ? [] : [{ square, item: changed(item, { count: item.count - count }) }];
  });
}

function heat(game: Game, square: Square, terrain: Terrain, by: Creature): number {
  if (game.level.items.length > 0) burnItems(game, square);
  if (isIce(terrain)) meltIce(game, square, by);
  if (isWater(terrain) && game.rules.steam) releaseSteam(game, square, 5);
  if (terrain === Terrain.Web) transformTerrain(game, square, Terrain.Floor);
  if (terrain === Terrain.Fountain) {
    if (game.rules.steam) releaseSteam(game, square, 3);
    return FOUNTAIN_COST;
  }
  if (terrain !== Terrain.Pool) return 0;
  removeWater(game, square, Terrain.Pit);
  const bather = game.rules.dryingPoolsDrop ? creatureAt(game, square) : null;
  if (bather !== null) dropIntoPit(game, bather, by);
  return QUENCHING_COST;
}

/** Draws when made ice thaws, no sooner than `soonest` turns from now. A draw past the latest makes it permanent. */
function scheduleThaw(game: Game, square: Square, soonest: number): void {
  const { level, rules, turn } = game;
  if (!rules.madeIceThaws) return;
  const turns = game.dice.between(Math.max(soonest, SOONEST_THAW), LATEST_THAW + SOONEST_THAW - 1);
  const others = level.thaws.filter((thaw) => thaw.square !== square);
  level.thaws = turns > LATEST_THAW ? others : [...others, { square, turn: turn + turns }];
}

function chill(game: Game, square: Square, terrain: Terrain): number {
  if (terrain === Terrain.Lava) {
    transformTerrain(game, square, Terrain.Floor);
    const stuck = creatureAt(game, square);
    if (stuck !== null && cure(game, stuck, "sinking") && stuck.isHero) {
      game.onEvent?.({ type: "set-in-rock", who: stuck });
      afflict(game, stuck, "trapped", game.dice.roll(STUCK_IN_ROCK));
    }
    return QUENCHING_COST;
  }
  if (isWater(terrain)) {
    removeWater(game, square, terrain === Terrain.Pool ? Terrain.Ice : Terrain.FrozenMoat);
    scheduleThaw(game, square, 0);
    return QUENCHING_COST;
  }
  const thaw = isIce(terrain) ? game.level.thaws.find((each) => each.square === square) : undefined;
  if (thaw !== undefined) scheduleThaw(game, square, thaw.turn - game.turn + 1);
  return 0;
}

function meltBars(game: Game, square: Square): number {
  if (!game.rules.lightningMeltsBars || !game.fate.happens(BARS_MELT_CHANCE)) return 0;
  transformTerrain(game, square, Terrain.Floor);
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
  else if (element === "shock" && terrain === Terrain.Bars) return meltBars(game, square);
  return 0;
}
