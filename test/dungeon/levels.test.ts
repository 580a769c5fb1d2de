import { describe, expect, it } from "vitest";
import { AREA_NAMES, ideaOf, TOWN } from "../../src/content/areas.js";
import { rulesets, STANDARD } from "../../src/content/rulesets.js";
import { twistAt } from "../../src/content/twists.js";
import { distance } from "../../src/core/grid.js";
import { buildLevel } from "../../src/dungeon/dungeon.js";
import { ALL_PLACES, placesBelow } from "../../src/dungeon/route.js";
import { isStick } from "../../src/engine/items/item.js";
import { canStandOn } from "../../src/engine/passage.js";
import { carries, DRY, everyLevel, groundAt, levelsOf, lying, named, share, walk } from "./support.js";

const LEVELS = everyLevel(40);
const faults = (isFaulty) => LEVELS.filter(isFaulty).map(({ label }) => label);
const enemies = (level) => level.monsters.filter(({ species }) => !species.traits.inert);

describe("every level", () => {
  it("has a dry way to each staircase, counter and hoard", () => {
    const isCutOff = ({ level, start }) => {
      const steps = walk(level, start);
      return (
        [...level.exits, ...level.sites].some(({ square }) => !steps.has(square)) ||
        lying(level, "gold piece").some(({ square }) => !walk(level, start, [...DRY, "ice"]).has(square))
      );
    };
    expect(faults(isCutOff)).toEqual([]);
  });

  it("starts the hero on floor, with nobody within three squares, nor awake unless its stairs said so", () => {
    const isUnfair = ({ seed, level, start }) =>
      groundAt(level, start) !== "floor" ||
      enemies(level).some(
        ({ alertness, square, species }) =>
          (alertness === "awake" && !twistAt(seed, level.place)?.staging) ||
          distance(level, start, square) <= (species.traits.swims ? 1 : 3),
      );
    expect(faults(isUnfair)).toEqual([]);
  });

  it("gives each monster a square of its own that it can live on", () => {
    const isCrowded = ({ level }) =>
      new Set(level.monsters.map(({ square }) => square)).size < level.monsters.length ||
      level.monsters.some((monster) => !canStandOn(monster, level.terrain[monster.square]));
    expect(faults(isCrowded)).toEqual([]);
  });

  it("fits the screen two cells wide, is known on arrival, and has an idea that fits a line", () => {
    expect(
      faults(({ level }) => level.width > 28 || level.height > 18 || level.memory.join() !== level.terrain.join()),
    ).toEqual([]);
    expect(AREA_NAMES.filter((area) => !(ideaOf(area).length <= 60))).toEqual([]);
  });

  it("has enemies, unless it is the town", () => {
    expect(faults(({ level }) => (enemies(level).length === 0) !== (level.place.area === TOWN))).toEqual([]);
  });
});

describe("what the pages place", () => {
  it("is there: the Cyclops's wand, Asmodeus's two, and those of Grund's hobgoblin and soldier", () => {
    for (const level of levelsOf("the Flooded Isle", 20))
      expect(lying(level, "wand of lightning").map(({ square }) => square)).toContain(
        named(level, "Cyclops")[0].square,
      );
    for (const level of levelsOf("Asmodeus's Rings", 20))
      expect(["wand of fire", "wand of cold"].map((name) => carries(named(level, "Asmodeus")[0], name))).toEqual([
        true,
        true,
      ]);
    const strongholds = levelsOf("Grund's Stronghold", 300);
    expect(share(strongholds, (level) => named(level, "hobgoblin").some((who) => carries(who, "wand of fire")))).toBe(
      1,
    );
    expect(share(strongholds, (level) => carries(named(level, "soldier")[0], "wand of fire"))).toBeCloseTo(0.6, 1);
  });

  it("has every eel in a pool, and the Zoo's cages asleep behind doors", () => {
    for (const level of levelsOf("the Flooded Isle", 20)) {
      const eels = level.monsters.filter(({ species }) => species.traits.swims);
      expect(new Set(eels.map(({ square }) => groundAt(level, square)))).toEqual(new Set(["pool"]));
    }
    for (const { level, start } of LEVELS.filter(({ level }) => level.place.area === "the Zoo")) {
      const outside = walk(level, start, ["floor"]);
      expect(
        enemies(level).filter(({ square, alertness }) => outside.has(square) === (alertness === "sleeping")),
      ).toEqual([]);
    }
  });

  it("curses one stick in five, in the pawn shop too", () => {
    const sticks = levelsOf(TOWN, 600).flatMap(({ sites }) =>
      sites.flatMap(({ stock }) => stock.filter(({ kind }) => isStick(kind))),
    );
    expect(share(sticks, ({ blessing }) => blessing < 0)).toBeCloseTo(0.2, 1);
  });

  it("gives out reflection that wears, under standard alone", () => {
    const shields = (rules) =>
      new Set(
        levelsOf("the Hall of Mirrors", 20, rules).flatMap((level) =>
          named(level, "sergeant").map(({ inventory }) => inventory[0].reflections),
        ),
      );
    expect([shields(STANDARD), shields(rulesets.get("nethack-3.6.7"))]).toEqual([new Set([3]), new Set([0])]);
  });
});

describe("the ruleset and the heat", () => {
  it("put Dispater on every route under slashem", () => {
    const below = (name) => placesBelow({ depth: 6, area: TOWN }, rulesets.get(name)).map(({ area }) => area);
    expect([below("slashem"), below("standard").length]).toEqual([["the Iron City of Dis"], 2]);
  });

  it("give Gehennom ice under nethack-5.0", () => {
    const hasIce = (level) => level.terrain.some((_, square) => groundAt(level, square) === "ice");
    expect([STANDARD, rulesets.get("nethack-5.0")].map((rules) => levelsOf("Gehennom", 5, rules).some(hasIce))).toEqual(
      [false, true],
    );
  });

  it("add a shaman to the last band at heat 4", () => {
    const shamans = (heat) =>
      buildLevel({ seed: "hot", rules: STANDARD, heat }, ALL_PLACES[0]).level.monsters.filter(
        ({ species }) => species.traits.shaman,
      ).length;
    expect(shamans(4)).toBe(shamans(3) + 1);
  });
});
