import { describe, expect, it } from "vitest";
import { act } from "../../src/engine/act.js";
import { relocate } from "../../src/engine/creature.js";
import { beltOf } from "../../src/engine/items/belt.js";
import { newGame } from "../../src/play/start/new-game.js";
import { scenario } from "../support/scenario.js";

const HERO = "[hero]\nhp = 9000\nac = 11\n";
const TROLL = '[legend.a]\nmonster = "troll"\nhp = 900\nac = 11\n';

function roomAt(heat, rows, legend) {
  const room = scenario(rows, HERO + legend);
  room.game.heat = heat;
  return room;
}

/** The HP and maximum HP that a hurt hero gains on the first stairs. */
function gainedOnStairs(heat, isWatched = false) {
  const game = newGame({ seed: "stairs", heat });
  const { hero, level } = game;
  const { maxHp } = hero;
  hero.hp = 1;
  for (const who of level.monsters) who.alertness = isWatched ? "awake" : "sleeping";
  relocate(game, hero, level.exits[0].square);
  game.sight.update(hero);
  act(game, { verb: "descend" });
  return { hp: hero.hp - 1, maxHp: hero.maxHp - maxHp, offers: game.sheet.pending.offers.length };
}

describe("the stairs", () => {
  it("heal and toughen only a hero whom no awake enemy sees leave", () => {
    expect([gainedOnStairs(0).hp > 10, gainedOnStairs(0).maxHp > 0]).toEqual([true, true]);
    expect(gainedOnStairs(0, true)).toEqual({ hp: 0, maxHp: 0, offers: 3 });
  });
});

describe("heat", () => {
  it("1 takes away a shooter's rest", () => {
    const zaps = (heat) =>
      roomAt(heat, ["+@....a.+"], `${TROLL}inventory = [{ item = "wand of fire", charges = 8 }]`)
        .play(...Array(7).fill("wait"))
        .filter((message) => message.includes("zaps")).length;
    expect(zaps(1)).toBeGreaterThan(zaps(0));
  });

  it("2 shortens the belt", () => {
    expect([1, 2].map((heat) => beltOf(newGame({ seed: "belt", heat })).wands)).toEqual([4, 3]);
  });

  it("3 needs a second bounce to make a monster reel", () => {
    const reels = (heat, rows) =>
      roomAt(heat, rows, TROLL)
        .play("zap fire ne")
        .some((message) => message.includes("reels"));
    const once = ["-----", "@.a..", "...+."];
    const twice = ["-------", "@...a..", "-----+-"];
    expect([reels(2, once), reels(3, once), reels(3, twice)]).toEqual([true, false, true]);
  });

  it("4 takes away the stairs' healing", () => {
    expect([3, 4].map((heat) => gainedOnStairs(heat).hp > 0)).toEqual([true, false]);
  });
});
