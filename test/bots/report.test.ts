import { expect, it } from "vitest";
import { playBotGame } from "../../src/bots/bot-game.js";
import { BotTally } from "../../src/bots/report/tally.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { monster, room, wand } from "./support.js";

/** Plays these actions, and then waits to be killed. */
function figuresOf({ game }, ...actions) {
  const tally = new BotTally();
  const result = playBotGame(game, { choose: () => parseAction(actions.shift() ?? "wait") });
  tally.add(result);
  return { ...tally.figures("script"), result };
}

it("counts shots by how many enemies are awake, and how many they threaten", () => {
  const legend = monster("troll", 'hp = 900\nproperties = ["cold resistance"]') + monster("mirror", "", "0");
  const hall = room(["0FFFFFFFFFFFFFFFFF", "@FaaFFFFFFFFFFFFFF"], {
    pack: [wand("cold", 20)],
    hero: "hp = 90",
    legend,
  });
  const { crowdShotShare, doubleShotShare, fightShare, result } = figuresOf(
    hall,
    "zap a e",
    "zap a s",
    ...Array(9).fill("zap a self"),
  );
  expect([crowdShotShare, doubleShotShare, fightShare]).toEqual([1, 0.5, 1]);
  expect(result.levels[0].hpLost).toEqual({ "self: bolt of cold": 90 });
});

it("takes neither a mirror nor a sleeper for an awake enemy", () => {
  const legend = monster("troll", 'alertness = "sleeping"') + monster("mirror", "", "0");
  const figures = figuresOf(room(["0.@.a"], { pack: [wand("death")], legend }), "wait", "zap a self");
  expect([figures.actions, figures.fightShare, figures.crowdShotShare]).toEqual([2, 0, null]);
});

it("notes what a run had in it, and who did the harm", () => {
  const pack = [wand("digging"), '{ item = "wand of ball lightning", charges = 2 }'];
  const hall = room(["@a.........."], { pack, hero: "hp = 300", legend: monster("kobold shaman", "hp = 900") });
  const { runs, depths, medianMostWands, deathsByCause } = figuresOf(hall, "zap b 9,1", "break a");
  expect(runs).toMatchObject({ brainOnFire: 1, ballLightning: 1, lightningStaff: 0, brokenWand: 1, packDestroyed: 0 });
  expect([medianMostWands, deathsByCause]).toEqual([2, { "kobold shaman": 1 }]);
  expect(depths[1].hpLost["kobold shaman: psi bolt"]).toBeGreaterThan(250);
});
