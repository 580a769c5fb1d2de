import { describe, expect, it } from "vitest";
import { AREA_NAMES, IN_GEHENNOM } from "../../src/content/areas.js";
import { rulesets } from "../../src/content/rulesets.js";
import { WANDS } from "../../src/content/wands.js";
import { allSquares, distance, xOf } from "../../src/core/grid.js";
import { RandomStream } from "../../src/core/random.js";
import { rollDrops } from "../../src/dungeon/drops.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { isStick } from "../../src/engine/items/item.js";
import { Property } from "../../src/engine/property.js";
import { SITE_KINDS } from "../../src/engine/state.js";
import { scenario } from "../support/scenario.js";
import { carries, DRY, everyLevel, groundAt, levelsOf, lying, named, share, walk } from "./support.js";

const sample = everyLevel(30);
const inArea = (area) => sample.filter(({ level }) => level.place.area === area);
const terrainsOf = (level) => new Set(allSquares(level).map((square) => groundAt(level, square)));
const NO_DOORS = DRY.filter((name) => name !== "closed door");

function expectShare(found, wanted) {
  expect(Math.abs(found - wanted)).toBeLessThan(0.08);
}

describe("the pages' facts", () => {
  it("the Cyclops stands on a wand of lightning", () => {
    for (const { level } of inArea("the Flooded Isle"))
      expect(lying(level, "wand of lightning").map(({ square }) => square)).toContain(
        named(level, "Cyclops")[0].square,
      );
  });

  it("Asmodeus carries wands of cold and fire", () => {
    for (const { level } of inArea("Asmodeus's Rings")) {
      const [asmodeus] = named(level, "Asmodeus");
      expect([carries(asmodeus, "wand of cold"), carries(asmodeus, "wand of fire")]).toEqual([true, true]);
    }
  });

  it("Grund's hobgoblin has a wand of fire in the open, and the front soldier has one 3 times in 5", () => {
    const place = ALL_PLACES.filter(({ area }) => area === "Grund's Stronghold");
    const fronts = everyLevel(300, undefined, place).map(({ level, start }) => {
      const [hobgoblin] = named(level, "hobgoblin");
      expect(carries(hobgoblin, "wand of fire") && walk(level, start, NO_DOORS).has(hobgoblin.square)).toBe(true);
      const steps = walk(level, start);
      return named(level, "soldier").toSorted((one, other) => steps.get(one.square) - steps.get(other.square))[0];
    });
    expectShare(
      share(fronts, (soldier) => carries(soldier, "wand of fire")),
      3 / 5,
    );
  });

  const sheols = levelsOf("Sheol", 300);

  it("Sheol has two wands of fire in the middle, and one in a third of its wings", () => {
    const counts = sheols.map((level) => {
      const gates = allSquares(level).filter((square) => groundAt(level, square) === "doorway");
      const [west, east] = [Math.min, Math.max].map((most) => most(...gates.map((square) => xOf(level, square))));
      const wands = lying(level, "wand of fire").map(({ square }) => xOf(level, square));
      return { middle: wands.filter((x) => x > west && x < east).length, all: wands.length };
    });
    expect(counts.every(({ middle }) => middle >= 2)).toBe(true);
    // Random wands add a few more.
    expectShare(counts.reduce((total, { all }) => total + all - 2, 0) / (2 * counts.length), 1 / 3);
  });

  it("one weeping archangel in three has a wand of lightning, always with a worn amulet of reflection", () => {
    const angels = sheols.flatMap((level) => named(level, "weeping archangel"));
    const isArmed = (angel) => carries(angel, "wand of lightning");
    expectShare(share(angels, isArmed), 1 / 3);
    expect(angels.every((angel) => isArmed(angel) === Boolean(angel.properties & Property.Reflection))).toBe(true);
  });

  it("monsters in the Ice Queen's Realm have fewer wands of fire", () => {
    const fireShare = (area) =>
      share(
        levelsOf(area, 150)
          .flatMap((level) => level.monsters.flatMap(({ inventory }) => inventory))
          .filter(({ kind }) => kind.discharge?.shape === "ray"),
        ({ kind }) => kind.name === "wand of fire",
      );
    expect(fireShare("the Ice Queen's Realm")).toBeLessThan(fireShare("the Hall of Mirrors") / 2);
  });

  it("intelligent monsters, and no others, have wands, potions and scrolls", () => {
    const monsters = sample.flatMap(({ level }) => level.monsters).filter(({ inventory }) => inventory.length > 0);
    expect(monsters.every(({ species }) => species.traits["uses items"])).toBe(true);
    const soldiery = monsters.filter(({ species }) => /orc|gnome|giant|troll|wight/.test(species.name));
    const wanted = [
      "wand of fire",
      "wand of lightning",
      "wand of digging",
      "potion of healing",
      "scroll of teleportation",
    ];
    expect(wanted.filter((name) => !soldiery.some((monster) => carries(monster, name)))).toEqual([]);
  });

  it("fire and lightning are each 4% of random wands, at any depth", () => {
    for (const depth of [1, 8]) {
      const wands = rollDrops(RandomStream.of("wands", "test"), [{ of: ["wand"], count: 20_000 }], depth);
      for (const name of ["wand of fire", "wand of lightning"])
        expect(share(wands, ({ kind }) => kind.name === name)).toBeCloseTo(0.04, 2);
    }
  });

  it("wands' shares are percentages, and leave magic missile the largest", () => {
    expect(WANDS.reduce((total, { abundance }) => total + abundance, 0)).toBe(100);
    expect(WANDS.toSorted((one, other) => other.abundance - one.abundance)[0].name).toBe("wand of magic missile");
  });

  it("sticks are found as random loot", () => {
    const found = inArea("the Catacombs").flatMap(({ level }) => level.items);
    expect(found.some(({ item }) => isStick(item.kind))).toBe(true);
  });

  it("sticks come from acquirement", () => {
    const { play, item } = scenario(["@."], 'hero.inventory = [{ item = "scroll of acquirement", blessing = 1 }]');
    play("read a", "choose staff of lightning bolts");
    expect(item("staff of lightning bolts").charges).toBeGreaterThan(0);
  });

  it("the zoo sleeps behind closed doors", () => {
    for (const { level, start } of inArea("the Zoo")) {
      const outside = walk(level, start, NO_DOORS);
      expect(level.monsters.length).toBeGreaterThan(8);
      expect(level.monsters.filter(({ alertness, square }) => alertness !== "sleeping" || outside.has(square))).toEqual(
        [],
      );
    }
  });

  it("Gehennom has ice under nethack-3.7, and the ruleset changes nothing else", () => {
    for (const area of AREA_NAMES) {
      const [plain] = levelsOf(area, 1);
      const [icy] = levelsOf(area, 1, rulesets.get("nethack-3.7"));
      expect(icy.inGehennom).toBe(IN_GEHENNOM.includes(area));
      if (icy.inGehennom) expect([plain, icy].map((level) => terrainsOf(level).has("ice"))).toEqual([false, true]);
      expect(icy.inGehennom ? { ...icy, terrain: plain.terrain } : icy).toEqual(plain);
    }
  });
});

describe("the town", () => {
  const towns = inArea("the Town").map(({ level }) => level);
  const sold = (site) => towns.flatMap(({ sites }) => sites.find(({ kind }) => kind === site).stock);

  it("has all five counters, and nobody hostile", () => {
    for (const town of towns) {
      expect(town.sites.map(({ kind }) => kind).toSorted()).toEqual(SITE_KINDS.toSorted());
      expect(town.monsters).toEqual([]);
    }
  });

  it.each(["general store", "apparel shop"])("can sell fire and lightning in the %s", (site) => {
    expect(sold(site).map(({ kind }) => kind.name)).toEqual(
      expect.arrayContaining(["wand of fire", "wand of lightning"]),
    );
  });

  it("sells all three sticks in the pawn shop", () => {
    expect(
      new Set(
        sold("pawn shop")
          .map(({ kind }) => kind)
          .filter(isStick),
      ).size,
    ).toBe(3);
  });
});

describe("guarded vaults", () => {
  it.each(["Neferet the Green", "ki-rin", "Archon", "Planetar", "Solar", "frost demon lord"])(
    "%s sleeps on prizes, sealed off behind a warning",
    (name) => {
      const homes = sample.filter(({ level }) => named(level, name).length > 0);
      expect(homes.length).toBeGreaterThan(0);
      for (const { level, start } of homes) {
        const [guardian] = named(level, name);
        const outside = walk(level, start, [...DRY, "ice", "pool", "moat", "lava"]);
        expect([guardian.alertness, outside.has(guardian.square)]).toEqual(["sleeping", false]);
        expect(walk(level, start).has(level.engravings[0].square)).toBe(true);
        const prizes = level.items.filter(({ square }) => !outside.has(square));
        expect(prizes.length).toBeGreaterThanOrEqual(4);
        expect(prizes.every(({ square }) => distance(level, square, guardian.square) < 9)).toBe(true);
      }
    },
  );
});

it.each([
  ["the Hedge Garden", ["hedge", "trifid", "tree"], ["tesla monster"]],
  ["Grund's Stronghold", ["moat", "iron bars"], ["Grund"]],
  ["the Flooded Isle", ["moat", "pool"], ["giant eel", "electric eel"]],
  ["the Ice Queen's Realm", ["ice"], ["frost demon"]],
  ["the Hall of Mirrors", [], ["mirror", "silver dragon"]],
  ["Sheol", ["ice"], ["weeping archangel"]],
  ["Gehennom", ["lava"], ["Orcus"]],
  ["the Iron City of Dis", ["iron bars"], ["Dispater"]],
  ["Demogorgon's Lair", ["iron bars", "lava"], ["Demogorgon", "mirror", "blue dragon"]],
])("%s always has its terrain and its natives", (area, terrains, natives) => {
  for (const { level } of inArea(area)) {
    expect(terrains.filter((name) => !terrainsOf(level).has(name))).toEqual([]);
    expect(natives.filter((name) => named(level, name).length === 0)).toEqual([]);
  }
});

it("the caves are bare stone", () => {
  const caves = inArea("the Caves").filter(({ level }) => level.engravings.length === 0);
  expect(new Set(caves.flatMap(({ level }) => [...terrainsOf(level)]))).toEqual(
    new Set(["stone", "floor", "stairs down"]),
  );
});

it("the lair has no shelter: Demogorgon can walk to all of its floor", () => {
  for (const { level } of inArea("Demogorgon's Lair")) {
    const reached = walk(level, named(level, "Demogorgon")[0].square, NO_DOORS);
    const mirrors = named(level, "mirror").map(({ square }) => square);
    const floor = allSquares(level).filter((square) => groundAt(level, square) === "floor");
    expect(floor.filter((square) => !reached.has(square) && !mirrors.includes(square))).toEqual([]);
  }
});
