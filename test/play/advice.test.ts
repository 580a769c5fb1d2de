import { expect, it } from "vitest";
import { dareAt } from "../../src/content/dares.js";
import { STANDARD } from "../../src/content/rulesets.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { enterLevel } from "../../src/engine/game.js";
import { viewOf } from "../../src/engine/view.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { assessShot } from "../../src/play/aiming/preview.js";
import { bestWeapon, surveyOf } from "../../src/play/aiming/shots.js";
import { newGame } from "../../src/play/start/new-game.js";
import { promisesOf } from "../../src/text/describe/level.js";
import { scenario } from "../support/scenario.js";
import { kit, openGame, playOn } from "./support.js";

it("counts a monster as reeling only if it lives", () => {
  const world = scenario(["|@a|"], kit('"wand of cold"', "hp = 900", 'monster = "troll"\nhp = 40\nac = 30'));
  const [{ killed, effects }] = assessShot(world.view(), parseAction("zap a w")).monsters;
  expect(killed).toBeGreaterThan(0.05);
  expect(killed + effects.find(({ name }) => name === "reels").chance).toBeLessThanOrEqual(1 + 1e-9);
});

it("says why a scroll of charging does not list a heavy stick", () => {
  const { screen } = playOn(["@."], '[hero]\ninventory = ["scroll of charging", "wand of fire", "staff of firebolts"]');
  screen.press("r", "a");
  expect(screen.text).toContain("A heavy stick needs a scroll of enchantment");
});

it("shows all that each stairs promises, on the smallest screen", () => {
  for (let seed = 0; seed < 60; seed++) {
    const game = newGame({ seed: `${seed}` });
    const { level, start } = game.world.buildLevel(game, ALL_PLACES[seed % ALL_PLACES.length]);
    if (level.exits.length < 2) continue;
    game.hero.square = start;
    enterLevel(game, level);
    const { screen } = openGame(game);
    screen.press(">");
    const shown = screen.text.replace(/[│\s]+/g, " ");
    const view = viewOf(game);
    const words = view.exits.flatMap((exit) => promisesOf(view, exit)).flatMap((line) => line.split(" "));
    expect(words.filter((word) => !shown.includes(word))).toEqual([]);
  }
});

it("does not ask which stairs again while the hero is on the way to one", () => {
  const game = newGame({ seed: "1" });
  const { screen } = openGame(game);
  screen.press(">", "1");
  const { actions } = game;
  screen.press(">");
  expect([screen.text.includes("which stairs"), game.actions > actions]).toEqual([false, true]);
  screen.press(".", ">");
  expect(screen.text).toContain("which stairs");
});

it("says that a message goes on in the history, when even one alone does not fit", () => {
  const { screen } = playOn(["@."]);
  screen.app.top.stage.say("word ".repeat(100));
  screen.app.frame();
  expect(screen.text).toMatch(/word.*… \(more in the history\)/);
});

it.each([
  [[".....dd", "@....dd", ".....dd"], "~100% to win it"],
  [["@....dd.", "........"], "~100% to add to it"],
])("tells what a shot at %j may do for a dare to kill five at once", (rows, news) => {
  const [place] = ALL_PLACES;
  const seeds = Array.from({ length: 200 }, (_, index) => `${index}`);
  const seed = seeds.find((seed) => dareAt({ seed, rules: STANDARD, sandbox: false }, place).brief === "kills at once");
  const hero = '[hero]\ninventory = [{ item = "wand of ball lightning", blessing = 0 }]';
  const { game } = scenario(rows, `${hero}\n[legend.d]\nmonster = "jackal"\nhp = 1`);
  Object.assign(game, { seed, sandbox: false });
  Object.assign(game.level, { place });
  const { screen } = openGame(game);
  screen.press("tab");
  screen.advance();
  expect(screen.text).toContain(news);
});

it("does not offer a shot that risks the hero's life for a weak enemy", () => {
  const view = scenario(["|@a..|"], kit('"wand of cold"', "hp = 20", 'monster = "jackal"')).view();
  const { options, hits } = surveyOf(view, bestWeapon(view, undefined));
  const east = options.find(({ aim }) => aim.direction.name === "e");
  expect(east.preview.hero.killed).toBeLessThan(east.preview.monsters[0].killed);
  expect([east.preview.hero.killed > 0.1, hits.includes(east)]).toEqual([true, false]);
});
