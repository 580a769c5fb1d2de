import { removeMonster } from "../death.js";
import { spendCharge } from "../items/charges.js";
import { drink } from "../items/doses.js";
import { itemsOn, liftFromFloor } from "../items/floor.js";
import type { Item } from "../items/item.js";
import { addToPack, hasRoomFor } from "../items/pack.js";
import { readScroll } from "../items/scrolls.js";
import { setTerrain } from "../level.js";
import type { Creature, Game } from "../state.js";
import { Terrain, terrainAt } from "../terrain.js";
import { isWeapon } from "./shooting.js";

const isHealing = ({ kind }: Item): boolean => kind.dose?.heals !== undefined;
const isSpeed = ({ kind }: Item): boolean => kind.dose?.gives?.[0] === "fast";
const isTeleport = ({ kind }: Item): boolean => kind.scroll === "teleportation";
const isDigger = ({ kind, charges }: Item): boolean => kind.discharge?.shape === "dig" && charges > 0;

function find(monster: Creature, suits: (item: Item) => boolean): Item | undefined {
  return monster.inventory.find((item) => !item.bagged && suits(item));
}

/** Leaves the level for good, with all that it carries. */
function digAway(game: Game, who: Creature, wand: Item): boolean {
  const terrain = terrainAt(game.level, who.square);
  if (who.species.traits.final || (terrain !== Terrain.Floor && terrain !== Terrain.Corridor)) return false;
  game.onEvent?.({ type: "dug-away", who });
  spendCharge(game, who, wand);
  setTerrain(game, who.square, Terrain.Pit);
  removeMonster(game, who);
  return true;
}

function saveItself(game: Game, monster: Creature): boolean {
  const potion = find(monster, isHealing);
  const scroll = find(monster, isTeleport);
  const digger = find(monster, isDigger);
  if (potion !== undefined) drink(game, monster, potion);
  else if (scroll !== undefined && monster.statuses.blind === 0) readScroll(game, monster, scroll);
  else return digger !== undefined && digAway(game, monster, digger);
  return true;
}

function pickUp(game: Game, who: Creature): boolean {
  const wanted = itemsOn(game.level, who.square).find(
    ({ item }) =>
      [isHealing, isSpeed, isTeleport, isDigger, isWeapon].some((suits) => suits(item)) && hasRoomFor(who, item),
  );
  if (wanted === undefined) return false;
  addToPack(game, who, liftFromFloor(game, wanted));
  game.onEvent?.({ type: "took", who, item: wanted.item });
  return true;
}

/** Heals, escapes, speeds up or picks something up. Returns whether that took the monster's action. */
export function useBelongings(game: Game, monster: Creature): boolean {
  if (!monster.species.traits["uses items"]) return false;
  if (monster.inventory.length > 0 && game.sight.reaches(monster.square)) {
    if (monster.hp * 3 < monster.maxHp && saveItself(game, monster)) return true;
    const potion = monster.statuses.fast === 0 ? find(monster, isSpeed) : undefined;
    if (potion !== undefined) {
      drink(game, monster, potion);
      return true;
    }
  }
  return pickUp(game, monster);
}
