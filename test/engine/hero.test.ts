import { describe, expect, it } from "vitest";
import { ITEMS, items } from "../../src/content/items.js";
import { ROLES, roles } from "../../src/content/roles.js";
import { RandomStream } from "../../src/core/random.js";
import { randomKind, rollItem } from "../../src/engine/items/loot.js";
import { PROPERTIES, Property, propertyNames } from "../../src/engine/property.js";
import { sceneOf } from "../../src/play/scene/scene.js";
import { newGame } from "../../src/play/start/new-game.js";
import { itemName } from "../../src/text/names.js";
import { scenario, shareOf } from "../support/scenario.js";

const carrying = (inventory, hero = "", rest = "", seed = "test") =>
  scenario(["@.a............."], `[hero]\ninventory = [${inventory}]\n${hero}\n[legend.a]\n${rest}`, seed);
const pack = (room) => room.view().hero.inventory.map(itemName);

describe("getting about", () => {
  it("takes a turn to step or work a door, and none to bump a wall", () => {
    const room = scenario(["|@+."]);
    expect(room.refusal("move w")).toBe("blocked");
    room.play("move e", "close e", "move e", "move e");
    expect([room.where(), room.terrain(2, 0), room.game.turn]).toEqual(["2,0", "open door", 5]);
  });

  it("strikes a monster in the way", () => {
    const room = scenario(["@a"], '[legend.a]\nmonster = "mirror"\nhp = 3');
    while (room.at(1, 0)) room.play("move e");
    expect([room.where(), room.game.deeds.blows > 1]).toEqual(["0,0", true]);
  });

  it("heals and grows on the stairs, and never by waiting", () => {
    const room = scenario(["@>"], "[hero]\nhp = 10\nmax_hp = 50");
    expect(room.refusal("descend")).toBe("no stairs");
    room.play(...Array(200).fill("wait"), "move e");
    expect(room.hero.hp).toBe(10);
    room.play("descend");
    expect(room.hero).toMatchObject({ level: 2, maxHp: 62 });
    expect([room.hero.hp > 20, room.game.level.place.depth]).toEqual([true, 2]);
  });

  it("staggers when stunned, but never into lava", () => {
    const astray = (room) => room.play("move e") && room.where() !== "2,1";
    const build = (seed) => scenario(["LLL", "L@.", "LLL"], "[hero]\nstatuses = { stunned = 9 }", seed);
    expect(shareOf(200, build, astray)).toBeCloseTo(7 / 16, 0.7);
    expect(shareOf(200, build, (room) => room.play("move e") && room.game.outcome !== null)).toBe(0);
  });

  it("gets three actions in two turns when fast", () => {
    const room = scenario(["@"], "[hero]\nstatuses = { fast = 99 }");
    room.play(...Array(30).fill("wait"));
    expect(room.game.turn).toBe(21);
  });
});

describe("seeing", () => {
  it("remembers squares and items out of sight, but not monsters", () => {
    const room = scenario(["@'.ba"], '[legend.a]\nmonster = "mirror"\n[legend.b]\nitems = ["bag"]');
    room.play("close e");
    expect(sceneOf(room.view())).toMatchObject({
      terrain: [".+..."],
      visible: ["11000"],
      monsters: [],
      items: [{ name: "a bag" }],
    });
  });

  it("shows nothing to a blind hero but what is in reach", () => {
    const room = scenario(["@a..a"], '[hero]\nstatuses = { blind = 9 }\n[legend.a]\nmonster = "jackal"');
    expect(sceneOf(room.view())).toMatchObject({
      terrain: ["..???"],
      visible: ["00000"],
      monsters: [],
      sensed: [{ x: 1, y: 0 }],
    });
    expect(room.play("wait")[0]).toMatch(/^Something/);
  });

  it("tells of a death out of sight, unless the hero is deaf too", () => {
    const told = (statuses) =>
      carrying("", `statuses = { ${statuses} }`, 'monster = "jackal"\nac = 11').play("zap fire e");
    expect(told("blind = 9")).toEqual(["You zap the wand of fire.", "Something is killed!"]);
    expect(told("blind = 9, deaf = 9")).toEqual(["You zap the wand of fire."]);
  });

  it("shows ever-changing monsters to a hallucinating hero, without a random draw", () => {
    const room = scenario(["@a"], '[hero]\nstatuses = { hallucinating = 99 }\n[legend.a]\nmonster = "mirror"');
    const stream = room.game.stream.state();
    const seen = Array.from({ length: 20 }, () => room.play("wait") && room.view().monsters[0].species.name);
    expect(new Set(seen).size).toBeGreaterThan(10);
    expect(room.game.stream.state()).toEqual(stream);
  });
});

describe("carrying", () => {
  it("picks up and drops, and takes gold in passing", () => {
    const room = carrying("", "", 'items = ["bag", { item = "gold piece", count = 7 }]');
    room.play("move e", "move e", "pickup");
    expect([pack(room), room.game.sheet.gold, room.game.level.items]).toEqual([["a bag"], 7, []]);
    room.play("drop a");
    expect([pack(room), room.game.level.items.length]).toEqual([[], 1]);
  });

  it("stops at 25 times Strength, which is three staffs for a mage", () => {
    const room = carrying("", "", 'items = [{ item = "staff of firebolts", count = 4 }]');
    room.play("move e", "move e", "pickup");
    expect([pack(room).length, room.refusal("pickup")]).toEqual([3, "too heavy"]);
  });

  it("swaps armour in one action, but not out of a cursed piece", () => {
    const room = carrying(
      '{ item = "leather armor", worn = true }, { item = "chain mail", blessing = -1, blessing_known = false }',
    );
    expect(room.play("wear b")).toContain("The chain mail is cursed!");
    expect([room.hero.ac, room.refusal("wear a"), room.refusal("remove b")]).toEqual([5, "cursed", "cursed"]);
  });

  it.each(
    PROPERTIES.filter(
      ([, property]) =>
        ![
          Property.WandSkill,
          Property.Telepathy,
          Property.Veil,
          Property.Wrecking,
          Property.Flanking,
          Property.Levitation,
          Property.Shelter,
          Property.Refraction,
          Property.Toughness,
        ].includes(property),
    ),
  )("has something to wear for %s", (name, property) => {
    const room = carrying(`"${ITEMS.find(({ gear }) => gear?.properties === property).name}"`);
    room.play("wear a");
    expect(propertyNames(room.hero.properties)).toEqual([name]);
  });
});

describe("using things", () => {
  it("heals more from a potion with a ring of slow digestion", () => {
    const healed = (worn) => {
      const room = carrying(
        `"potion of healing", { item = "ring of slow digestion", worn = ${worn} }`,
        "hp = 1\nmax_hp = 900",
      );
      room.play("quaff a");
      return room.hero.hp - 1;
    };
    expect(healed(true)).toBe(Math.ceil(1.5 * healed(false)));
  });

  it("cures blindness with water, or most of the time with a unicorn horn", () => {
    const BLIND = "statuses = { blind = 99 }";
    expect(carrying('"potion of water"', BLIND).play("quaff a")).toContain("You can see again.");
    expect(
      shareOf(
        400,
        (seed) => carrying('"unicorn horn"', BLIND, "", seed),
        (room) => room.play("apply a").includes("You can see again."),
      ),
    ).toBeCloseTo(0.646, 0.8);
  });

  it("throws oil as a ball of fire, and other potions at one monster", () => {
    expect(
      carrying('"potion of oil"', "", 'monster = "troll"').odds("throw a 2,0").creatures["2,0"].damage,
    ).toBeCloseTo(9.5);
    expect(carrying('"potion of sleeping"', "", 'monster = "troll"').play("throw a 2,0")).toContain(
      "The troll falls asleep.",
    );
  });

  it("learns a spell from a book, and casts it for mana", () => {
    const room = carrying('"spellbook of fireball"', "", 'monster = "mirror"');
    expect(room.refusal("cast fireball 2,0")).toBe("spell unknown");
    room.play("read a");
    expect(room.play("cast fireball 2,0")).toContain("The fireball hits the mirror.");
    expect(room.refusal("cast fireball 2,0")).toBe("no mana");
  });

  it("reads scrolls of teleportation, fire, mapping and remove curse", () => {
    const away = carrying('"scroll of teleportation"');
    away.play("read a");
    expect(Number.parseInt(away.where(), 10)).toBeGreaterThan(8);
    const flames = scenario(
      ["@a"],
      '[hero]\nhp = 1\nstatuses = { sliming = 5 }\ninventory = ["scroll of fire"]\n[legend.a]\nmonster = "mirror"',
    );
    flames.play("read a");
    expect([flames.hero.hp, flames.hero.statuses.sliming, flames.at(1, 0).hp < 20]).toEqual([1, 0, true]);
    const mapped = scenario(
      ["@|."],
      '[hero]\ninventory = ["scroll of magic mapping", "scroll of remove curse", { item = "bag", blessing = -1 }]',
    );
    mapped.play("read a", "read b");
    expect([sceneOf(mapped.view()).terrain, pack(mapped)]).toEqual([[".-."], ["a bag"]]);
  });

  it("acquires the very item if blessed, one of a class if not, and loses one if cursed", () => {
    const acquired = (blessing, ...actions) => {
      const room = carrying(`{ item = "scroll of acquirement", blessing = ${blessing} }, "dagger"`);
      room.play("read a", ...actions);
      return room.hero.inventory.map(({ kind }) => kind);
    };
    expect(acquired(1, "choose wand of ball lightning")[0].name).toBe("wand of ball lightning");
    expect(acquired(0, "choose ring")[0].itemClass).toBe("ring");
    expect(acquired(-1)).toEqual([]);
  });
});

describe("identity", () => {
  it("gives each seed its own appearances, no two alike in a class", () => {
    const looks = (seed) => [...newGame({ seed }).appearances].map(([kind, look]) => `${look} ${kind.itemClass}`);
    expect(new Set(looks("a")).size).toBe(looks("a").length);
    expect(looks("a")).toEqual(looks("a"));
    expect(looks("a")).not.toEqual(looks("b"));
  });

  it("comes by use, or from a scroll that asks only after it is spent", () => {
    const room = carrying(
      '{ item = "wand of cold", identified = false }, { item = "scroll of identify", identified = false }, { item = "ring of free action", identified = false, blessing = -1 }',
    );
    expect(pack(room).join()).not.toMatch(/cold|identify|free|cursed|\d/);
    expect(room.refusal("read b c")).toBe("bad choice");
    room.play("zap a e", "read b", "choose c");
    expect(pack(room)).toEqual(["a wand of cold (5)", "a cursed ring of free action"]);
  });

  it("makes fire and lightning 4% of random wands each, at any depth, with 4 to 8 charges", () => {
    const dice = RandomStream.of("loot", "test");
    for (const depth of [1, 8]) {
      const wands = Array.from({ length: 30_000 }, () => rollItem(dice, randomKind(dice, ITEMS, "wand", depth)));
      for (const name of ["wand of fire", "wand of lightning"]) {
        const found = wands.filter(({ kind }) => kind.name === name);
        expect(found.length / wands.length).toBeCloseTo(0.04, 2);
        expect([...new Set(found.map(({ charges }) => charges))].sort()).toEqual([4, 5, 6, 7, 8]);
        expect(items.get(name)).toMatchObject({ price: 175, weight: 7 });
      }
      expect(wands.some(({ kind }) => kind.weight === 80 && kind.price === 500)).toBe(depth === 8);
    }
  });

  it.each([
    ["staff of lightning bolts", 3],
    ["wand of ball lightning", 4],
  ])("makes a %s item level %i, with 1 to 20 charges, +0 and one curse in five", (name, itemLevel) => {
    const dice = RandomStream.of("sticks", "test");
    const sticks = Array.from({ length: 5000 }, () => rollItem(dice, items.get(name)));
    expect(items.get(name)).toMatchObject({ price: 500, weight: 80, itemLevel });
    expect(new Set(sticks.map(({ charges }) => charges))).toEqual(
      new Set(Array.from({ length: 20 }, (_, index) => index + 1)),
    );
    expect(sticks.filter(({ blessing }) => blessing < 0).length / 5000).toBeCloseTo(0.2, 1.5);
    expect(sticks.every(({ plus }) => plus === 0)).toBe(true);
  });
});

describe("trade", () => {
  const at = (site, inventory, stock = "") => {
    const room = carrying(inventory, "gold = 600", `site = "${site}"\nstock = [${stock}]`);
    room.play("move e", "move e");
    return room;
  };

  it("buys at the base price and sells for a quarter", () => {
    const room = at("general store", "", '"wand of fire", "wand of death"');
    room.play("buy 1");
    expect([room.game.sheet.gold, room.refusal("buy 1")]).toEqual([425, "too dear"]);
    room.play("sell a");
    expect(room.game.sheet.gold).toBe(468);
  });

  it("narrows an unknown wand down by its price, and settles it if nothing else costs the same", () => {
    const unknown = (name) => `{ item = "wand of ${name}", identified = false }`;
    const [fire, , digging] = at("apparel shop", "", ["fire", "cold", "digging"].map(unknown).join()).view().counter
      .wares;
    expect(fire.item.candidates.map(({ name }) => name)).toEqual(["wand of fire", "wand of cold"]);
    expect(digging.item.kind.name).toBe("wand of digging");
  });

  it("prices a stick at the pawn shop by its charges", () => {
    const stock = [1, 20].map((charges) => `{ item = "staff of lightning bolts", charges = ${charges} }`).join();
    expect(
      at("pawn shop", "", stock)
        .view()
        .counter.wares.map(({ gold }) => gold),
    ).toEqual([525, 1000]);
  });

  it("forges a fire horn from a tooled horn and a wand of fire, in either order", () => {
    for (const letters of ["a b", "b a"]) {
      const room = at("furnace", '"tooled horn", "wand of fire", "wand of cold"');
      expect(room.refusal("forge a c")).toBe("no recipe");
      room.play(`forge ${letters}`);
      expect(room.hero.inventory.map(({ kind }) => kind.name)).toEqual(["fire horn", "wand of cold"]);
    }
  });

  it("turns the whip that a tesla monster leaves, and 400 gold, into a blessed +5 wand of ball lightning", () => {
    const hunt = carrying("", "", 'monster = "tesla monster"\nhp = 1\nac = 11');
    hunt.play("zap fire e");
    expect(hunt.game.level.items.map(({ item }) => item.kind.name)).toEqual(["tesla monster whip"]);
    const room = at("Ambrosias", '"tesla monster whip"');
    expect(room.view().counter.offers[0].gold).toBe(66);
    room.play("transform a");
    expect([pack(room), room.game.sheet.gold]).toEqual([["a blessed +5 wand of ball lightning (20)"], 200]);
  });
});

describe("roles", () => {
  const kit = (role, seed = "test") =>
    newGame({ seed, role: roles.get(role) }).hero.inventory.map(({ kind }) => kind.name);

  it("start with their wands", () => {
    expect(ROLES.map(({ name }) => name)).toEqual(["Wizard", "Flame Mage", "Electric Mage", "Firefighter"]);
    expect([kit("flame mage")[0], kit("electric-mage")[0], kit("Firefighter")[0]]).toEqual([
      "wand of fire",
      "wand of lightning",
      "wand of fire",
    ]);
    const wizards = Array.from({ length: 30 }, (_, seed) => kit("Wizard", `${seed}`)[0]);
    expect(wizards).toEqual(expect.arrayContaining(["wand of fire", "wand of lightning"]));
  });
});
