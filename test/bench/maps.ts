import { SPECIES } from "../../src/content/species.js";
import { DIRECTION_NAMES } from "../../src/core/direction.js";
import { RandomStream } from "../../src/core/random.js";

/** A walled room with pillars and monsters, made afresh from a seed, with a ray to try. */
export function roomMap(seed, { width, height, monsters }) {
  const dice = RandomStream.of(seed, "bench map");
  const cells = Array.from({ length: width * height }, () => (dice.oneIn(9) ? "|" : "."));
  const [start, ...spots] = dice.shuffled(cells.map((_, index) => index));
  cells[start] = "@";
  for (const spot of spots.slice(0, monsters)) cells[spot] = dice.pick([..."abcdef"]);
  const rows = Array.from({ length: height }, (_, y) => `|${cells.slice(y * width, (y + 1) * width).join("")}|`);
  const wall = "-".repeat(width + 2);
  const legend = [..."abcdef"].map(
    (glyph) => `[legend.${glyph}]\nmonster = "${dice.pick(SPECIES).name}"\nhp = ${dice.between(10, 60)}`,
  );
  const wand = dice.pick(["fire", "lightning", "lightning", "cold", "magic missile"]);
  return [
    `try = "zap a ${dice.pick(DIRECTION_NAMES)}"`,
    `grid = '''\n${[wall, ...rows, wall].join("\n")}\n'''`,
    `[hero]\nhp = 1000\nac = ${dice.between(-10, 10)}`,
    `inventory = ["wand of ${wand}"]`,
    ...legend,
  ].join("\n");
}
