import { describe, expect, it } from "vitest";
import { IN_GEHENNOM } from "../../src/content/areas.js";
import { ITEMS } from "../../src/content/items.js";
import { rulesets, STANDARD } from "../../src/content/rulesets.js";
import { SPECIES } from "../../src/content/species.js";
import { allSquares, distance } from "../../src/core/grid.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { spellShare } from "../../src/engine/monsters/spell-choice.js";
import { Property } from "../../src/engine/property.js";
import { attackOf } from "../../src/engine/species.js";
import { carries, DRY, everyLevel, groundAt, named, neighbours, walk } from "./support.js";

const SEEDS = Number(process.env.DUNGEON_SEEDS ?? 60);
const gehennom = ALL_PLACES.filter(({ area }) => IN_GEHENNOM.includes(area));
const levels = [...everyLevel(SEEDS), ...everyLevel(SEEDS, rulesets.get("nethack-3.7"), gehennom)].map((each) => ({
  ...each,
  dry: walk(each.level, each.start),
}));

const expectNone = (isWrong, among = levels) => expect(among.filter(isWrong).map(({ label }) => label)).toEqual([]);

/** What can be walked to and taken, with no charge, gold or risk of a curse. */
const withinReach = ({ level, dry }) =>
  level.items.filter(({ square, item }) => dry.has(square) && item.blessing >= 0).map(({ item }) => item.kind);

describe("every level", () => {
  it("has a dry way to each staircase and counter, and to Demogorgon", () => {
    expectNone(({ level, dry }) =>
      [...level.exits, ...level.sites, ...named(level, "Demogorgon")].some(({ square }) => !dry.has(square)),
    );
  });

  it("has its staircases on squares of their own, far from the start", () => {
    expectNone(({ level, dry }) => {
      const stairs = allSquares(level).filter((square) => groundAt(level, square) === "stairs down");
      return (
        stairs.length !== level.exits.length ||
        stairs.some((square) => dry.get(square) < 25 || !level.exits.some((exit) => exit.square === square))
      );
    });
  });

  it("is connected: only a guarded vault lies behind a hedge, and nothing behind ice", () => {
    expectNone(({ level, start, dry }) => {
      const reached = level.engravings.length > 0 ? walk(level, start, [...DRY, "hedge", "ice"]) : dry;
      const mirrors = named(level, "mirror").map(({ square }) => square);
      const ground = allSquares(level).filter((square) => DRY.includes(groundAt(level, square)));
      return (
        [...ground, ...level.items.map(({ square }) => square)].some(
          (square) => !reached.has(square) && !mirrors.includes(square),
        ) || mirrors.some((square) => !neighbours(level, square).some((near) => reached.has(near)))
      );
    });
  });

  it("leaves a bank beside all ice, however much of it melts", () => {
    expectNone(({ level }) =>
      allSquares(level).some(
        (square) =>
          groundAt(level, square) === "ice" &&
          !neighbours(level, square).some((near) => DRY.includes(groundAt(level, near))),
      ),
    );
  });

  it("starts the hero on floor, with nobody awake or near enough to notice", () => {
    expectNone(
      ({ level, start }) =>
        groundAt(level, start) !== "floor" ||
        level.monsters.some(
          ({ species, alertness, square }) =>
            !species.traits.inert && (alertness === "awake" || distance(level, square, start) <= 8),
        ),
    );
  });

  it("gives each monster a square of its own that it can live on", () => {
    const homes = ({ swims, flies }) => (swims ? ["pool", "moat"] : ["floor", "ice", ...(flies ? ["moat"] : [])]);
    expectNone(
      ({ level }) =>
        new Set(level.monsters.map(({ square }) => square)).size < level.monsters.length ||
        level.monsters.some(({ species, square }) => !homes(species.traits).includes(groundAt(level, square))),
    );
  });
});

describe("on every route", () => {
  it("magic resistance lies on a depth above the first touch of death", () => {
    const isDeadly = ({ species, level }) =>
      attackOf(species, "spell") && spellShare(STANDARD, level, false, "touch of death") > 0;
    const deadly = levels.filter(({ level }) => level.monsters.some(isDeadly));
    const first = Math.min(...deadly.map(({ level }) => level.place.depth));
    const above = levels.filter(({ level }) => level.place.depth === first - 1);
    expect(above.length).toBeGreaterThan(0);
    expectNone((each) => !withinReach(each).some(({ gear }) => gear?.properties & Property.MagicResistance), above);
  });

  it("depth 1 has a cure for blindness by the start, a unicorn horn, and nobody who blinds", () => {
    const blinds = (monster) =>
      carries(monster, "wand of lightning") ||
      monster.species.attacks.some(({ type, effect }) => type === "gaze" || effect === "blind");
    expectNone(
      (each) =>
        each.level.monsters.some(blinds) ||
        !withinReach(each).some(({ use }) => use === "unicorn horn") ||
        !each.level.items.some(
          ({ square, item }) => item.kind.dose?.cures?.includes("blind") && each.dry.get(square) <= 3,
        ),
      levels.filter(({ level }) => level.place.depth === 1),
    );
  });

  it("each depth has two 6d6 wands to be found or won", () => {
    expectNone(
      (each) =>
        [
          ...withinReach(each),
          ...each.level.monsters.flatMap(({ inventory }) => inventory.map(({ kind }) => kind)),
        ].filter(({ name }) => /^wand of (fire|cold|lightning)$/.test(name)).length < 2,
      levels.filter(({ level }) => level.sites.length === 0),
    );
  });
});

describe("some seed holds", () => {
  it("every species", () => {
    const seen = new Set(levels.flatMap(({ level }) => level.monsters.map(({ species }) => species)));
    expect(SPECIES.filter((species) => !seen.has(species)).map(({ name }) => name)).toEqual([]);
  });

  it("every item", () => {
    const seen = new Set(
      levels.flatMap(({ level }) => [
        ...level.items.map(({ item }) => item.kind),
        ...level.sites.flatMap(({ stock }) => stock.map(({ kind }) => kind)),
        ...level.monsters.map(({ species }) => species.remains),
      ]),
    );
    expect(ITEMS.filter((kind) => !seen.has(kind)).map(({ name }) => name)).toEqual([]);
  });
});
