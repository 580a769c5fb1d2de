import { describe, expect, it } from "vitest";
import { rulesets } from "../../src/content/rulesets.js";
import { act } from "../../src/engine/act.js";
import { relocate } from "../../src/engine/creature.js";
import { descend } from "../../src/engine/hero/descending.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { assessShot } from "../../src/play/aiming/preview.js";
import { perilWarning } from "../../src/play/peril.js";
import { intentsOf } from "../../src/play/scene/intents.js";
import { newGame } from "../../src/play/start/new-game.js";
import { scenario } from "../support/scenario.js";

const room = (rows, pact, hero = "hp = 900") =>
  scenario(
    rows,
    `[hero]\n${hero}\nac = 11\nknacks = ["${pact}"]
[legend]
d = { monster = "jackal", hp = 1, ac = 11 }
T = { monster = "hill orc", hp = 900, ac = 11 }
V = { monster = "hill orc", hp = 900, ac = 11, properties = ["veil"] }
s = { monster = "sapper", hp = 900, threat = "ball", mark = [0, -2] }`,
  );
const embers = ({ game }) => game.level.monsters.filter(({ species }) => species.name === "ember");

it("a pact is one of the offers at depth 5, and at no other", () => {
  const game = newGame({ seed: "pacts" });
  const offered = {};
  while (game.level.place.depth < 8) {
    relocate(game, game.hero, game.level.exits[0].square);
    descend(game);
    const pacts = game.sheet.pending?.offers.filter(({ family }) => family === "pacts").length;
    if (pacts) offered[game.level.place.depth] = [pacts, game.sheet.pending.offers.length];
    game.sheet.pending = null;
  }
  expect(offered).toEqual({ 5: [1, 3] });
});

it("a run starts with a scroll that offers three pacts and takes no time, under the rules that have knacks", () => {
  const scrollOf = ({ hero }) => hero.inventory.find(({ kind }) => kind.name === "scroll of pacts");
  const game = newGame({ seed: "pacts" });
  act(game, parseAction(`read ${scrollOf(game).letter}`));
  const { offers } = game.sheet.pending;
  act(game, parseAction(`choose ${offers[1].name}`));
  expect(offers.map(({ family }) => family)).toEqual(["pacts", "pacts", "pacts"]);
  expect([game.turn, game.sheet.knacks.at(-1), scrollOf(game)]).toEqual([1, offers[1], undefined]);
  expect(scrollOf(newGame({ seed: "pacts", rules: rulesets.get("fourk") }))).toBeUndefined();
});

describe("a pact", () => {
  it("warhead bursts on its victim for two thirds of its mean damage, and goes no farther", () => {
    const { creatures } = room(["...T...", "@.T..T+"], "warhead").odds("zap fire e");
    expect([creatures["3,0"].damage, creatures["5,1"]]).toEqual([expect.closeTo(14), undefined]);
  });

  it("warhead passes through a veil, to burst on the way back", () => {
    expect(room(["@...V|"], "warhead").odds("zap fire e").creatures["4,0"].damage).toBeGreaterThan(21);
  });

  it("scattergun fires three ways, and falls short of where a plain ray always reaches", () => {
    const { creatures } = room([".T........", "@......T.+", ".T........"], "scattergun").odds("zap fire e");
    expect([creatures["1,0"].hit, creatures["1,2"].hit, creatures["7,1"].hit]).toEqual([
      expect.closeTo(1),
      expect.closeTo(1),
      expect.closeTo(4 / 7),
    ]);
  });

  it("longshot rolls four dice at the next square, and nine at the sixth", () => {
    const damage = (row) => Object.values(room([row], "longshot").odds("zap fire e").creatures).at(-1).damage;
    expect([damage("@T+"), damage("@.....T+")]).toEqual([expect.closeTo(14), expect.closeTo(31.5)]);
  });

  it("skirmish halves a second ray from one square, and says so, until the hero fires from another", () => {
    const game = room(["@.........................T", "..........................."], "skirmish");
    const notes = () => assessShot(game.view(), parseAction("zap fire e")).notes;
    expect(notes()).toContain("It leaves with 9d6.");
    game.play("zap fire e");
    expect(notes()).toContain("It leaves with 3d6.");
    game.play("move s");
    expect(notes()).toContain("It leaves with 9d6.");
  });

  it("blood takes 3 HP for a ray and gives 4 for each kill, and the odds show when that is fatal", () => {
    const game = room(["@.dd+"], "blood", "hp = 20\nmax_hp = 90");
    expect(game.play("zap fire e")).toContain("Their blood heals you 8 HP.");
    expect(game.game.hero.hp).toBe(25);
    expect(room(["@.dd+"], "blood", "hp = 2").odds("zap fire e").creatures["0,0"].killed).toBeCloseTo(1);
  });

  it("blood's price is not taken for the damage of a rebound", () => {
    const game = room(["@...|"], "blood", "hp = 40");
    const { hero, warning } = assessShot(game.view(), parseAction("zap magic missile e"));
    expect([hero.hit > 0.15, warning]).toEqual([true, null]);
    expect(assessShot(game.view(), parseAction("zap fire e")).warning).toContain("about 21 of your 40 HP");
  });

  it("pyre leaves an ember that lights once an enemy is beside it, and bursts after one more action", () => {
    const game = room(["@d+", "T.."], "pyre");
    game.play("zap fire e");
    expect(intentsOf(game.view())).toMatchObject([{ name: "burst", hero: { hit: 1, damage: expect.closeTo(10.5) } }]);
    expect(game.play("wait")).toContain("The ember explodes!");
    expect(embers(game)).toEqual([]);
  });

  it("pyre's embers spare a hero with eye of the storm", () => {
    const game = room(["@d+", "T.."], 'pyre", "eye of the storm');
    game.play("zap fire e");
    expect(intentsOf(game.view())).toMatchObject([{ hero: { hit: 0 }, catches: [{ hit: 1 }] }]);
  });

  it("pyre's embers go out after five turns, or as soon as the fight is over", () => {
    const turnsOf = (row) => {
      const game = room([row], "pyre");
      game.play("zap fire e");
      let turns = 0;
      for (; embers(game).length > 0; turns++) game.play("wait");
      return turns;
    };
    expect([turnsOf("@.d+|T"), turnsOf("@.d+")]).toEqual([5, 0]);
  });

  it("thunderstep flings the hero to the last kill, among reeling enemies", () => {
    const game = room(["@.dd+", ".....", "....T"], "thunderstep");
    expect(game.play("zap fire e")).toContain("The hill orc reels!");
    expect(game.where(game.game.hero)).toBe("3,0");
  });

  it.each(["P", "L", "F"])("thunderstep never flings the hero across %s, where there may be no way back", (gap) => {
    const game = room([`@.${gap}d+`], "thunderstep");
    expect(game.play("zap magic missile e").join()).toContain("kill");
    expect(game.where(game.game.hero)).toBe("0,0");
  });

  it.each(['fuse", "thunderstep', 'thunderstep", "fuse'])("thunderstep waits for a fuse's burst, with %s", (knacks) => {
    const game = room(["@......d..."], knacks);
    game.play("zap fire e");
    expect([game.where(), game.hero.hp]).toEqual(["7,0", 900]);
  });

  it("thunderstep asks before it flings the hero under a deadly bomb", () => {
    const rows = ["@...d+..", "........", "........", ".....s.."];
    expect(perilWarning(room(rows, "thunderstep", "hp = 3").view(), parseAction("zap fire e"))).toMatch(/FATAL/);
    expect(perilWarning(room(rows, "glide", "hp = 3").view(), parseAction("zap fire e"))).toBeNull();
  });
});
