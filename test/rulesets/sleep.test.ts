import { describe, expect, it } from "vitest";
import { perform } from "../../src/engine/act.js";
import { attackHero } from "../../src/engine/monsters/attacking.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { mean, monster, overSeeds, pack, room, STURDY, said, V367, wand } from "./support.js";

/** The action alone, so that nobody's sleep runs down. */
const only = ({ game }, action) => perform(game, parseAction(action));

describe("sleep", () => {
  it.each(["asleep", "paralysed"])("gives nothing to a monster that is %s", (status) => {
    const lane = room(V367, ["@a&"], { a: monster("troll", STURDY, `statuses = { ${status} = 3 }`) });
    only(lane, "zap sleep e");
    expect(lane.at(1, 0).statuses.asleep).toBe(status === "asleep" ? 3 : 0);
  });

  it("lasts a monster 6d25 turns, at most 127", () => {
    const turns = overSeeds(1500, (seed) => {
      const lane = room(V367, ["@a&"], { seed, a: monster("troll", STURDY) });
      only(lane, "zap sleep e");
      return lane.at(1, 0).statuses.asleep;
    });
    expect(Math.max(...turns)).toBe(127);
    expect(mean(turns)).toBeCloseTo(78, -0.5);
  });

  it("leaves the hero the longer of two sleeps", () => {
    const after = (asleep) => {
      const lane = room(V367, ["a@&"], { hero: `ac = 11\nstatuses = { asleep = ${asleep} }`, a: monster("soldier") });
      only(lane, "0,0: zap sleep e");
      return lane.hero.statuses.asleep;
    };
    expect(after(200)).toBe(200);
    expect(after(2)).toBe(after(4));
  });

  it("is not zapped at a helpless hero, at whom the next wand is", () => {
    const lane = room(V367, ["a.@&"], {
      hero: "statuses = { paralysed = 4 }",
      a: monster("soldier", pack(wand("sleep"), wand("magic missile"))),
    });
    const soldier = lane.at(0, 0);
    lane.play("wait");
    expect(soldier.inventory[0].charges).toBe(8);
    expect(soldier.inventory[1].charges).toBeLessThan(8);
  });

  it("allows a save against another monster's ray, by the hero's level", () => {
    const lane = room(V367, ["@.ab&"], {
      hero: "level = 30",
      a: monster("soldier"),
      b: monster("golden naga", STURDY),
    });
    expect(lane.odds("2,0: zap sleep e").creatures["3,0"].statuses.asleep).toBeCloseTo(1 - 70 / (100 + 30 - 10));
  });

  it("ends for the hero on 1 landed blow in 10, but not on the turn that it began", () => {
    const wakes = (laterBy) => (seed) => {
      const lane = room(V367, ["@a"], { seed, hero: "ac = 30", a: monster("jackal") });
      only(lane, "zap sleep self");
      lane.game.turn += laterBy;
      attackHero(lane.game, lane.at(1, 0));
      return lane.hero.statuses.asleep === 0;
    };
    expect(mean(overSeeds(100, wakes(0)))).toBe(0);
    expect(mean(overSeeds(600, wakes(1)))).toBeCloseTo(0.1, 1.1);
  });

  it("makes a monster let go", () => {
    const lane = room(V367, ["@a&"], { a: monster("giant eel", STURDY, 'terrain = "pool"') });
    lane.game.sheet.heldBy = lane.at(1, 0).id;
    only(lane, "zap sleep e");
    expect(lane.game.sheet.heldBy).toBe(0);
  });

  it("shuts the hero's eyes against lightning", () => {
    const lane = room(V367, ["a@&"], { hero: "statuses = { asleep = 9 }", a: monster("soldier") });
    expect(lane.odds("0,0: zap lightning e").creatures["1,0"].blinded).toBe(0);
  });

  it("ends with damage under standard alone", () => {
    const sleepsOn = (rules, action) => {
      const lane = room(rules, ["@a&"], { a: monster("troll", "hp = 900\nac = 30", "statuses = { asleep = 50 }") });
      only(lane, action);
      return lane.at(1, 0).statuses.asleep > 0;
    };
    for (const action of ["zap fire e", "move e"])
      expect([sleepsOn("standard", action), sleepsOn(V367, action)]).toEqual([false, true]);
  });

  it("makes a dragon that was about to breathe think better of it", () => {
    const lane = room("standard", ["&@...a&"], { a: monster("red dragon", STURDY, "level = 1") });
    const dragon = lane.at(5, 0);
    while (dragon.threat === null) lane.play("wait");
    while (dragon.statuses.asleep === 0) only(lane, "zap sleep e");
    expect(dragon.threat).toBeNull();
    expect(said(lane.play("wait"), "breathes")).toBe(false);
  });
});
