import { AREA_NAMES, type AreaName, IN_GEHENNOM, TOWN } from "../content/areas.js";
import { POPULATIONS } from "../content/inhabitants.js";
import { items } from "../content/items.js";
import { DEPTH_LOOT, GOLD_PILES } from "../content/loot.js";
import { SHOP_STOCK } from "../content/shops.js";
import { monsters } from "../content/species.js";
import { GUARDED_VAULTS } from "../content/vaults.js";
import type { Dice } from "../core/dice.js";
import { NameIndex } from "../core/names.js";
import { RandomStream } from "../core/random.js";
import { itemOf } from "../engine/items/item.js";
import { createLevel } from "../engine/level.js";
import { spawnMonster } from "../engine/monsters/spawning.js";
import type { Ruleset } from "../engine/ruleset.js";
import { revealMap } from "../engine/sight/memory.js";
import type { Arrival, Place } from "../engine/state.js";
import { Terrain } from "../engine/terrain.js";
import { rollDrops } from "./drops.js";
import { freezePatches, layOut } from "./generators/layout.js";
import { LEVEL_SIZE } from "./generators/sketch.js";
import { placesAt, placesBelow } from "./route.js";
import { Settler } from "./settler.js";

const areas = NameIndex.ofWords<AreaName>("area", AREA_NAMES);

/** Where a seed's game is at this depth if nothing was chosen: its first level, or what lies under a map's stairs. */
export function usualPlace(seed: string, depth: number): Place | undefined {
  const places = placesAt(depth);
  return places[RandomStream.of(seed, `route ${depth}`).below(places.length)];
}

function layDepthLoot(settler: Settler, dice: Dice, depth: number): void {
  const loot = DEPTH_LOOT[depth - 1];
  if (loot === undefined) return;
  for (const drop of loot.drops) settler.scatter(drop);
  for (let pile = 0; pile < GOLD_PILES; pile++)
    settler.hide(itemOf(items.get("gold piece"), { count: dice.between(...loot.gold) }));
}

/** A level depends on nothing but these three, and on the ruleset only for Gehennom's ice. */
export function buildLevel(seed: string, rules: Ruleset, place: Place): Arrival {
  const area = areas.get(place.area);
  const dice = RandomStream.of(seed, `level ${place.depth} ${area}`);
  const below = placesBelow(place);
  const guarded = GUARDED_VAULTS.find((vault) => vault.areas.includes(area) && dice.chance(vault.chance));
  const layout = layOut(dice, area, below.length, guarded);
  const { sketch, start, stairs } = layout;
  const level = createLevel(LEVEL_SIZE, place, {
    inGehennom: IN_GEHENNOM.includes(area),
    terrain: sketch.terrain,
    exits: below.map((to, index) => ({ square: stairs[index] ?? start, to })),
    engravings: sketch.engravings,
    sites: sketch.sites.map(({ square, kind }) => ({
      square,
      kind,
      stock: rollDrops(dice, SHOP_STOCK[kind], place.depth),
    })),
  });
  if (area === TOWN) {
    revealMap(level);
    return { level, start };
  }
  const population = POPULATIONS[area];
  const settler = new Settler(level, layout, population);
  for (const band of population.bands) settler.settleGuards(band);
  for (const drop of population.loot ?? []) settler.scatter(drop);
  layDepthLoot(settler, dice, place.depth);
  if (guarded !== undefined) {
    settler.settle(guarded.guardian, "sleeping");
    for (const prize of guarded.prizes) settler.scatter({ ...prize, at: "hoard" });
  }
  if (level.inGehennom && rules.iceInGehennom) freezePatches(layout, dice, settler.taken);
  for (const square of sketch.mirrors) {
    level.terrain[square] = Terrain.Floor;
    spawnMonster(level, dice, monsters.get("mirror"), square);
  }
  return { level, start };
}
