import { allSquares, contains, squareAt, xOf, yOf } from "../../core/grid.js";
import type { CreatureDetails } from "../../engine/creature.js";
import { type Item, itemOf } from "../../engine/items/item.js";
import { lettered } from "../../engine/items/pack.js";
import { addMonster, createLevel } from "../../engine/level.js";
import { usualHp } from "../../engine/monsters/spawning.js";
import { revealMap } from "../../engine/sight/memory.js";
import type { Level, Place } from "../../engine/state.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import type { MapCreature, MapFile, MapItem } from "./map-file.js";

function plainItem(item: MapItem): Item {
  return itemOf(item.kind, item);
}

/** A map's creature, with `usual` as its HP if the map gives none. */
export function detailsOf(creature: MapCreature, usual: number): CreatureDetails {
  return {
    hp: creature.hp ?? creature.maxHp ?? usual,
    maxHp: creature.maxHp,
    level: creature.level,
    innate: creature.properties,
    fixedAc: creature.ac,
    statuses: creature.statuses,
    inventory: lettered(creature.inventory?.map(plainItem) ?? []),
  };
}

/** The level that a map describes. Its down stairs lead to `below`, if there is such a place. */
export function levelFromMap(map: MapFile, place: Place, below: Place | undefined): Level {
  const stairs = allSquares(map).filter((square) => terrainAt(map, square) === Terrain.StairsDown);
  const level = createLevel(map, place, {
    inGehennom: map.gehennom,
    terrain: map.terrain.slice(),
    exits: below === undefined ? [] : stairs.map((square) => ({ square, to: below })),
    items: map.items.map(({ square, item }) => ({ square, item: plainItem(item) })),
    engravings: map.engravings.map((engraving) => ({ ...engraving, carved: false })),
    sites: map.sites.map(({ square, kind, stock }) => ({ square, kind, stock: stock.map(plainItem) })),
  });
  for (const monster of map.monsters) {
    const { species, square, alertness } = monster;
    const added = addMonster(level, species, square, {
      ...detailsOf(monster, usualHp(species, monster.level ?? species.level)),
      alertness,
    });
    if (monster.hasZapped) added.notes = { zapped: 1 };
    added.threat = monster.threat ?? null;
    const [across = 0, down = 0] = monster.mark ?? [];
    const [x, y] = [xOf(map, square) + across, yOf(map, square) + down];
    added.mark = monster.threat && (across !== 0 || down !== 0) && contains(map, x, y) ? squareAt(map, x, y) : 0;
  }
  if (map.revealed) revealMap(level);
  return level;
}
