import { describe, expect, it } from "vitest";
import { rulesets } from "../../src/content/rulesets.js";
import { placesAt, placesBelow } from "../../src/dungeon/route.js";
import { chooseSpell } from "../../src/engine/monsters/casting.js";
import { MAGE_SPELLS, spellShare } from "../../src/engine/monsters/spell-choice.js";
import { having, mean, monster, overSeeds, pack, room, V5, V367 } from "./support.js";

it("nethack-3.7 is another name for 5.0", () => {
  expect(rulesets.get("nethack-3.7")).toBe(rulesets.get(V5));
});

it("a level 1 caster always casts psi bolt under standard, and always fumbles in 3.6.7", () => {
  const hit = (rules) =>
    room(rules, ["@a"], { a: monster("kobold shaman", "level = 1") }).simulate("1,0: cast", 200).creatures["0,0"]?.hit;
  expect([hit("standard"), hit(V367) ?? 0]).toEqual([1, 0]);
});

describe("in 5.0", () => {
  const chosen = (more, hero = "") => {
    const lane = room(V5, ["...", ".@a", "..."], { hero, a: monster("lich", "level = 30\nmax_hp = 90", more) });
    return overSeeds(20_000, () => chooseSpell(lane.game, lane.at(2, 1)));
  };
  const share = (spells, name) => mean(spells.map((spell) => spell === name));

  it.each([
    ["hp = 50", 0.048],
    ["hp = 90", 0.095],
    ["hp = 90\nstatuses = { fast = 9 }", 0.143],
  ])("a useless spell falls to the next one down: with %j psi bolt's share is %f", (more, expected) => {
    expect(share(chosen(more), "psi bolt")).toBeCloseTo(expected, 1.8);
  });

  it.each([false, true])("the shares that are shown are those that are rolled (death-proof: %s)", (isProof) => {
    const hero = pack('{ item = "helmet", worn = true }') + (isProof ? having("magic resistance") : "");
    const spells = chosen("hp = 50", hero);
    const shown = (spell) => spellShare(rulesets.get(V5), 30, isProof, spell);
    expect(mean(MAGE_SPELLS.map(shown)) * MAGE_SPELLS.length).toBeCloseTo(1);
    // Nobody is asleep, so waking the level is useless, and falls to the curse.
    for (const spell of MAGE_SPELLS.filter((each) => each !== "wake the level" && each !== "curse items"))
      expect(share(spells, spell), spell).toBeCloseTo(shown(spell), 1.6);
  });

  it("the touch of death deals 50 + 8d6, and takes half of that from the maximum", () => {
    const touched = (hp, seed) => room(V5, ["@a"], { seed, hero: `hp = ${hp}`, a: monster("lich", "level = 26") });
    const odds = (hp) => touched(hp).odds("1,0: cast touch of death").creatures["0,0"];
    expect(odds(200)).toMatchObject({ killed: 0, damage: expect.closeTo(78 / 2) });
    expect(odds(58).killed).toBeCloseTo(1 / 2);
    const heroes = overSeeds(20, (seed) => {
      const lane = touched(200, seed);
      lane.play("1,0: cast touch of death");
      return lane.hero;
    });
    expect(heroes.some(({ hp }) => hp < 200)).toBe(true);
    for (const { hp, maxHp } of heroes) expect(200 - maxHp).toBe((200 - hp) >> 1);
  });
});

it("Dispater's city is on every route under slashem alone", () => {
  const canAvoid = (name) => {
    const from = (place) => {
      if (place.area === "the Iron City of Dis") return false;
      const below = placesBelow(place, rulesets.get(name));
      return below.length === 0 || below.some(from);
    };
    return placesAt(1).some(from);
  };
  expect([canAvoid("slashem"), canAvoid("nethack-3.4.3")]).toEqual([false, true]);
});
