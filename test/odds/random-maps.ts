import { ITEMS } from "../../src/content/items.js";
import { RULESETS } from "../../src/content/rulesets.js";
import { SPECIES } from "../../src/content/species.js";
import { DIRECTION_NAMES } from "../../src/core/direction.js";
import { RandomStream } from "../../src/core/random.js";
import { PROPERTIES } from "../../src/engine/property.js";

const GROUND = "..........................||  #+'PPI}ILT\"&F^";
const FRAGILE = ITEMS.filter(({ itemClass }) => ["potion", "wand", "glob"].includes(itemClass));
const RAYS = ["fire", "fire", "lightning", "cold", "magic missile", "sleep", "death", "digging", "fire horn"];
const STICKS = ["ball lightning", "lightning bolts", "firebolts"];

function creature(dice) {
  const pack = Array.from(
    { length: dice.below(5) },
    () => `{ item = "${dice.pick(FRAGILE).name}", count = ${dice.between(1, 4)} }`,
  );
  return [
    `hp = ${dice.between(3, 70)}`,
    `ac = ${dice.between(-10, 10)}`,
    `terrain = "${dice.pick(["floor", "floor", "ice"])}"`,
    `properties = [${PROPERTIES.filter(() => dice.oneIn(7)).map(([name]) => `"${name}"`)}]`,
    `inventory = [${[...pack, '{ item = "low boots", worn = true }']}]`,
  ].join("\n");
}

/** A small crowded map and an action on it, from a seed. */
export function randomShot(seed) {
  const dice = RandomStream.of(`${seed}`, "map");
  const [width, height] = [dice.between(3, 7), dice.between(2, 5)];
  const cells = Array.from({ length: width * height }, () => dice.pick([...GROUND]));
  const spots = dice.shuffled(cells.map((_, index) => index));
  const glyphs = [..."@abcde"].slice(0, dice.between(2, 6));
  for (const [index, glyph] of glyphs.entries()) cells[spots[index]] = glyph;
  const label = (index) => `${index % width},${Math.floor(index / width)}`;
  const rows = Array.from({ length: height }, (_, y) => `${cells.slice(y * width, (y + 1) * width).join("")}|`);
  const legend = glyphs
    .slice(1)
    .map((glyph) => `[legend.${glyph}]\nmonster = "${dice.pick(SPECIES).name}"\n${creature(dice)}`);
  const rest = [`rules = "${dice.pick(RULESETS).name}"`, "[hero]", creature(dice), ...legend].join("\n");
  const deed = dice.pick([
    ...Array(5).fill(`zap ${dice.pick(RAYS)} ${dice.pick(DIRECTION_NAMES)}`),
    `zap ${dice.pick(RAYS)} self`,
    `zap ${dice.pick(STICKS)} ${label(dice.pick(spots))}`,
    `break ${dice.pick(RAYS.slice(0, -1))}`,
  ]);
  return { rows, rest, action: dice.oneIn(4) ? `${label(spots[1])}: ${deed}` : deed };
}
