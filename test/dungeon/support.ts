import { STANDARD } from "../../src/content/rulesets.js";
import { DIRECTIONS, step } from "../../src/core/direction.js";
import { buildLevel } from "../../src/dungeon/dungeon.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { terrainName } from "../../src/engine/terrain.js";

const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

export function levelsOf(area, count, rules = STANDARD) {
  const place = ALL_PLACES.find((each) => each.area === area);
  return seeds(count).map((seed) => buildLevel({ seed, rules, heat: 0 }, place).level);
}

/** Every place of so many seeds. */
export function everyLevel(count, rules = STANDARD, places = ALL_PLACES) {
  return seeds(count).flatMap((seed) =>
    places.map((place) => ({ seed, label: `${seed}, ${place.area}`, ...buildLevel({ seed, rules, heat: 0 }, place) })),
  );
}

export const groundAt = (level, square) => terrainName(level.terrain[square]);
export const named = (level, name) => level.monsters.filter(({ species }) => species.name === name);
export const carries = (monster, name) => monster.inventory.some(({ kind }) => kind.name === name);
export const lying = (level, name) => level.items.filter(({ item }) => item.kind.name === name);
export const share = (all, test) => all.filter(test).length / all.length;
export const neighbours = (level, square) => DIRECTIONS.map((direction) => step(level, square, direction));

/** What no ray can turn into a hazard. */
export const DRY = ["floor", "corridor", "doorway", "open door", "closed door", "stairs down"];

/** The steps to each square that can be reached over these terrains, going round mirrors. */
export function walk(level, start, terrains = DRY) {
  const mirrors = new Set(named(level, "mirror").map(({ square }) => square));
  const steps = new Map([[start, 0]]);
  for (const [square, count] of steps) {
    for (const near of neighbours(level, square))
      if (!steps.has(near) && !mirrors.has(near) && terrains.includes(groundAt(level, near)))
        steps.set(near, count + 1);
  }
  return steps;
}
