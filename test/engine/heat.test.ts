import { describe, expect, it } from "vitest";
import { act } from "../../src/engine/act.js";
import { relocate } from "../../src/engine/creature.js";
import { isVeiled } from "../../src/engine/effects/strike.js";
import { newGame } from "../../src/play/start/new-game.js";
import { scenario } from "../support/scenario.js";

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
  it("5 makes a burning brain drain the fullest wand that is not in a bag", () => {
    const chargesAt = (heat) => {
      const wand = (name, more = "") => `{ item = "wand of ${name}", charges = 40${more} }`;
      const hero = `[hero]\nhp = 900\ninventory = ["bag", ${wand("fire")}, ${wand("cold", ", bagged = true")}]`;
      const room = scenario(["@k"], `${hero}\n[legend.k]\nmonster = "kobold shaman"`);
      room.game.heat = heat;
      const told = room.play(...Array(12).fill("1,0: cast psi bolt"));
      const fires = told.filter((message) => message === "Your brain is on fire!").length;
      return { fires, lost: room.hero.inventory.slice(1).map(({ charges }) => 40 - charges) };
    };
    const { fires, lost } = chargesAt(5);
    expect([fires > 0 && fires < 12, lost, chargesAt(4).lost]).toEqual([true, [2 * fires, 0], [0, 0]]);
  });

  it("2 adds a sapper and a boar to the last band, and 1 veils two enemies", () => {
    const levelAt = (heat) => newGame({ seed: "hot", heat }).level;
    const count = (heat, name) => levelAt(heat).monsters.filter(({ species }) => species.name === name).length;
    for (const name of ["sapper", "boar"]) expect(count(2, name)).toBe(count(1, name) + 1);
    const veiled = (heat) => levelAt(heat).monsters.filter(isVeiled).length;
    expect(veiled(1)).toBe(veiled(0) + 2);
  });

  it("3 ends the stairs' healing, but not their toughening", () => {
    expect(gainedOnStairs(3)).toEqual({ ...gainedOnStairs(2), hp: 0 });
  });
});
