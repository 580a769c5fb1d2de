import { describe, expect, it } from "vitest";
import { act } from "../../src/engine/act.js";
import { relocate } from "../../src/engine/creature.js";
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
  it("2 shortens a shooter's rest", () => {
    const zaps = (heat) =>
      roomAt(heat, ["+@....a.+"], `${TROLL}inventory = [{ item = "wand of fire", charges = 8 }]`)
        .play(...Array(12).fill("wait"))
        .filter((message) => message.includes("zaps")).length;
    expect(zaps(2)).toBeGreaterThan(zaps(1));
  });

  it("4 adds a sapper to each band, and 1 takes a third of a found wand's charges", () => {
    const levelAt = (heat) => newGame({ seed: "hot", heat }).level;
    const sappers = (heat) => levelAt(heat).monsters.filter(({ species }) => species.name === "sapper").length;
    const charges = (heat) => levelAt(heat).items.flatMap(({ item }) => item.charges || []);
    expect(sappers(4)).toBeGreaterThanOrEqual(3);
    expect(charges(1)).toEqual(charges(0).map((full) => Math.round((2 * full) / 3)));
  });

  it("3 takes away the stairs' healing", () => {
    expect([2, 3].map((heat) => gainedOnStairs(heat).hp > 0)).toEqual([true, false]);
  });
});
