import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ITEMS } from "../../src/content/items.js";
import { changed, itemOf } from "../../src/engine/items/item.js";
import { askingPrice, offerFor } from "../../src/engine/items/prices.js";
import { SITE_KINDS } from "../../src/engine/state.js";
import { scenario } from "../support/scenario.js";

const wand = (name, charges) => `{ item = "wand of ${name}", charges = ${charges} }`;
const FULL_BELT = [wand("fire", 5), wand("cold", 8), wand("sleep", 8), wand("digging", 8)];

/** The hero steps onto a find, as in the dungeon. */
function finding(carried, found, isDungeon = true, knacks = "") {
  const room = scenario(
    ["@x."],
    `[hero]\nknacks = [${knacks}]\ninventory = [${carried}]\n[legend.x]\nitems = [${found}]`,
  );
  room.game.sandbox = !isDungeon;
  const told = room.play("move e");
  const listed = (list) => list.map(({ kind, charges }) => `${kind.name.replace("wand of ", "")} ${charges}`);
  return {
    ...room,
    told,
    pack: () => listed(room.hero.inventory),
    floor: () => listed(room.game.level.items.map(({ item }) => item)),
  };
}

describe("the belt", () => {
  it("pours a find into a wand of its kind, up to 8, and leaves the rest when it is full", () => {
    const room = finding(FULL_BELT, wand("fire", 7));
    expect([room.pack()[0], room.floor(), room.refusal("pickup")]).toEqual(["fire 8", ["fire 4"], "belt full"]);
  });

  it("lets wands into a bag in no time, but not potions, nor wands out again", () => {
    const room = finding([wand("fire", 5), '"bag"', '"potion of oil"'], '"gold piece"');
    const turnsOf = (action) => {
      const before = room.game.turn;
      room.play(action);
      return room.game.turn - before;
    };
    expect(["stash a", "unstash a", "stash a c"].map(turnsOf)).toEqual([0, 1, 1]);
  });

  it("takes a light wand however heavy the pack is, and nothing else", () => {
    const room = finding(['{ item = "potion of water", count = 40 }'], [wand("fire", 7), '"potion of oil"']);
    expect(room.floor()).toEqual(["potion of oil 0"]);
  });

  it("takes what will not pour into a free place", () => {
    expect(finding([wand("fire", 5)], wand("fire", 7)).pack()).toEqual(["fire 8", "fire 4"]);
  });

  it("keeps an empty wand or stick that a knack has a use for", () => {
    const belt = [wand("fire", 0), ...FULL_BELT.slice(1)];
    expect(finding(belt, wand("death", 3), true, '"grenadier"').floor()).toEqual(["death 3"]);
    expect(finding(belt, wand("death", 3), true, '"lob"').floor()).toEqual([]);
    const staff = '{ item = "staff of firebolts", charges = 2 }';
    expect(finding([wand("ball lightning", 0)], staff, true, '"lob"').pack()).toEqual(["ball lightning 0"]);
  });

  it("does not make room by pouring a wand from the belt into one in the bag", () => {
    const bagged = '{ item = "wand of fire", charges = 1, bagged = true }';
    expect(finding([...FULL_BELT, '"bag"', bagged], wand("death", 3)).floor()).toEqual(["death 3"]);
  });

  it("makes room by losing an empty wand, or by pouring two into one", () => {
    expect(finding(FULL_BELT.with(1, wand("cold", 0)), wand("lightning", 4)).pack()).toEqual([
      "fire 5",
      "lightning 4",
      "sleep 8",
      "digging 8",
    ]);
    expect(
      finding(FULL_BELT.with(1, wand("fire", 3)), wand("lightning", 4))
        .pack()
        .sort(),
    ).toEqual(["digging 8", "fire 8", "lightning 4", "sleep 8"]);
  });

  it("says what it pours, throws away and leaves, and keeps the earlier letter of two that are joined", () => {
    expect(finding(FULL_BELT.with(2, wand("fire", 3)), wand("lightning", 4)).told).toEqual([
      "You pour 3 charges from [c] into your wand of fire (8, full) [a].",
      "To make room, you throw away a wand of fire (0) [c].",
      "You take a wand of lightning (4) [c].",
    ]);
    expect(finding(FULL_BELT, wand("fire", 7)).told).toEqual([
      "You pour 3 charges from the find into your wand of fire (8, full) [a].",
      "Your belt is full, so you leave a wand of fire (4).",
    ]);
  });

  it("gives a newcomer the letter of an empty wand, before it joins two or takes another free letter", () => {
    const belt = [wand("fire", 2), wand("cold", 0), wand("fire", 2), wand("sleep", 8)];
    const room = scenario(
      ["@x"],
      `[hero]\ninventory = ["potion of oil", ${belt}]\n[legend.x]\nitems = [${wand("death", 4)}]`,
    );
    room.game.sandbox = false;
    room.play("drop a", "move e");
    expect(room.hero.inventory.map(({ letter, charges }) => letter + charges)).toEqual(["b2", "c4", "d2", "e8"]);
  });

  it("has one place for a stick, and a bag holds one more wand", () => {
    const staff = '{ item = "staff of firebolts", charges = 2 }';
    expect(finding([...FULL_BELT, staff], wand("ball lightning", 3)).floor()).toEqual(["ball lightning 3"]);
    const room = finding([...FULL_BELT, '"bag"'], `${wand("lightning", 4)}, ${wand("death", 4)}`);
    room.play("stash a", "pickup 1");
    expect(room.refusal("unstash a")).toBe("belt full");
    room.play("stash b");
    expect(room.refusal("pickup")).toBe("belt full");
  });

  it("is no limit on a map", () => {
    const room = finding(FULL_BELT, wand("fire", 7), false);
    room.play("pickup");
    expect(room.pack()).toHaveLength(5);
  });
});

it("reflection that wears out shatters on its last ray", () => {
  const amulet = '{ item = "amulet of reflection", worn = true, reflections = 2 }';
  const room = scenario(
    ["+@.a+"],
    `[hero]\nhp = 900\nac = 11\ninventory = [${amulet}]\n[legend.a]\nmonster = "red dragon"\nhp = 900`,
  );
  const told = room.play(...Array(3).fill("3,0: breathe w"));
  expect(told.filter((text) => /amulet|hits you/.test(text))).toEqual([
    "Your amulet of reflection cracks.",
    "Your amulet of reflection shatters!",
    "The blast of fire hits you!",
  ]);
});

describe("prices", () => {
  const bestOffer = (item) =>
    Math.max(
      ...SITE_KINDS.flatMap((site) =>
        [true, false].map((isKnown) => offerFor(site, changed(item, { blessingKnown: true }), isKnown) ?? 0),
      ),
    );

  it("follow charges, and nothing bought sells for more than it cost", () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...ITEMS),
        fc.nat(20),
        fc.integer({ min: -10, max: 10 }),
        (kind, charges, blessing) => {
          const item = itemOf(kind, { charges: kind.charges ? charges : 0, blessing });
          expect(bestOffer(item)).toBeLessThanOrEqual(askingPrice(item));
          if (kind.charges)
            expect(askingPrice(changed(item, { charges: charges + 1 }))).toBeGreaterThan(askingPrice(item));
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("make nothing that sells for more than went into it", () => {
    for (const kind of ITEMS.filter(({ recipe }) => recipe)) {
      const { partner, gold, product } = kind.recipe;
      for (let charges = 0; charges <= (partner ? 8 : 0); charges++) {
        const cost = gold + (partner ? kind.price + askingPrice(itemOf(partner, { charges })) : 0);
        expect(bestOffer(changed(product, { charges: product.charges + charges }))).toBeLessThanOrEqual(cost);
      }
    }
  });
});
