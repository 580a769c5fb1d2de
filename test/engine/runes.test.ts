import { describe, expect, it } from "vitest";
import { items } from "../../src/content/items.js";
import { STANDARD } from "../../src/content/rulesets.js";
import { RUNED_WANDS } from "../../src/content/runes.js";
import { prizeAt } from "../../src/content/wardens.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { assessShot } from "../../src/play/aiming/preview.js";
import { carries, everyLevel, named, share } from "../dungeon/support.js";
import { scenario } from "../support/scenario.js";

const wand = (name, charges) => `{ item = "${name}", charges = ${charges} }`;

describe("a runed wand", () => {
  const room = (knacks = "") =>
    scenario(
      ["#########", ".........", ".@.....T.", "........."],
      `[hero]\nknacks = [${knacks}]\ninventory = ["ricochet wand of fire", "wand of fire"]
[legend]\nT = { monster = "troll", hp = 900, ac = 11, statuses = { paralysed = 99 } }`,
    );
  const banked = (game, letter) => {
    const troll = game.game.level.monsters[0];
    game.game.hero.square = troll.square - 4;
    return game.odds(`zap ${letter} ne`).creatures["7,2"].damage;
  };

  it("has two more dice and its knack, which the hero's other wands lack", () => {
    expect(banked(room(), "a")).toBeGreaterThan(banked(room('"ricochet"'), "b"));
    expect(banked(room('"ricochet"'), "b")).toBeGreaterThan(banked(room(), "b"));
  });

  it("adds nothing to the same knack", () => {
    expect(banked(room('"ricochet"'), "a")).toBeCloseTo(banked(room(), "a"));
  });

  it("can be named, every one, also in an action", () => {
    const game = room();
    expect(game.odds("zap ricochet wand of fire ne")).toEqual(game.odds("zap a ne"));
    expect(RUNED_WANDS.filter((kind) => items.get(kind.name) !== kind)).toEqual([]);
  });

  function afterFinding(carried, found) {
    const game = scenario(["@x."], `[hero]\ninventory = [${carried}]\n[legend.x]\nitems = [${found}]`);
    game.game.sandbox = false;
    game.play("move e");
    return game.hero.inventory.map(({ kind, charges }) => `${kind.name} ${charges}`);
  }
  const others = [wand("wand of sleep", 8), wand("wand of digging", 8)];

  it("is filled from a plain wand before any other is", () => {
    const belt = [wand("wand of fire", 2), wand("fork wand of fire", 5), ...others];
    expect(afterFinding(belt, wand("wand of fire", 4)).slice(0, 2)).toEqual(["wand of fire 3", "fork wand of fire 8"]);
  });

  it("takes the place and the charges of a plain wand on a full belt", () => {
    const belt = [wand("wand of fire", 2), wand("wand of cold", 8), ...others];
    const pack = afterFinding(belt, wand("fork wand of fire", 5));
    expect([pack.length, pack.includes("fork wand of fire 7")]).toEqual([4, true]);
  });

  it("is taken in passing even when empty", () => {
    expect(afterFinding([], wand("fork wand of fire", 0))).toEqual(["fork wand of fire 0"]);
  });

  it("is never thrown away to make room, even when empty", () => {
    const belt = [wand("fork wand of fire", 0), wand("wand of cold", 8), ...others];
    expect(afterFinding(belt, wand("wand of lightning", 4))).toContain("fork wand of fire 0");
  });
});

describe("a warden", () => {
  const withBand = () => {
    const legend = 'w = { monster = "warden", properties = ["flanking"] }\nd = { monster = "jackal", hp = 1 }';
    return scenario(["@d.....w"], `[hero]\nhp = 900\n[legend]\n${legend}`);
  };

  it("stays while one of its band lives", () => {
    const room = withBand();
    expect(room.play(...Array(9).fill("wait")).join(" ")).not.toContain("slip");
  });

  it("does not wait for a gas spore", () => {
    const legend = 'w = { monster = "warden", properties = ["flanking"] }\ne = { monster = "gas spore" }';
    expect(scenario(["@e.....w"], `[legend]\n${legend}`).play("wait").join(" ")).toContain("will slip away");
  });

  it("counts down once its band is dead, and leaves nothing behind", () => {
    const room = withBand();
    const told = room.play("zap death e", ...Array(4).fill("wait")).filter((text) => text.includes("slip"));
    expect(told).toEqual([
      ...["4 turns", "3 turns", "2 turns", "a turn"].map(
        (left) => `The warden will slip away in ${left}, unless it stops to shoot.`,
      ),
      "The warden slips away, wand and all.",
    ]);
    expect([room.game.level.monsters, room.game.level.items]).toEqual([[], []]);
  });

  it("is on a level exactly when its stairs say so, with the wand that they name", () => {
    const levels = everyLevel(30);
    for (const { seed, level } of levels) {
      const prize = prizeAt({ seed, rules: STANDARD }, level.place);
      expect(named(level, "warden").map((who) => carries(who, prize.name))).toEqual(prize === null ? [] : [true]);
    }
    expect(share(levels, ({ level }) => named(level, "warden").length > 0)).toBeGreaterThan(0.2);
  });

  it("is hurt by a bank shot and not by a straight one", () => {
    const game = scenario(
      ["###################", "...................", ".@...w.............", "..................."],
      '[hero]\ninventory = ["wand of fire"]\n[legend]\nw = { monster = "warden" }',
    );
    const damage = (direction) => game.odds(`zap a ${direction}`).creatures["5,2"]?.damage ?? 0;
    expect(damage("ne")).toBeGreaterThan(5);
    expect(damage("e")).toBe(0);
  });

  it("loses its wand only to lightning that gets past its veil, and the preview names that risk", () => {
    const game = scenario(
      ["###################", "...................", ".@...w.............", "..................."],
      '[hero]\ninventory = ["wand of lightning"]\n[legend]\nw = { monster = "warden", inventory = ["fork wand of fire"] }',
    );
    game.game.sheet.known = new Set(game.game.world.items);
    const notes = (direction) => assessShot(game.view(), parseAction(`zap a ${direction}`)).notes.join(" ");
    expect(notes("ne")).toMatch(/May burst the fork wand of fire: \d+%/);
    expect(game.odds("zap a e").creatures["5,2"]?.damage ?? 0).toBe(0);
    expect(notes("e")).not.toContain("May burst");
  });
});
