import { describe, expect, it } from "vitest";
import { ROUTE } from "../../src/content/areas.js";
import { TWISTS, twistAt } from "../../src/content/twists.js";
import { distance, xOf } from "../../src/core/grid.js";
import { isOptic } from "../../src/engine/terrain.js";
import { viewOf } from "../../src/engine/view.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { play } from "../../src/play/play.js";
import { newGame } from "../../src/play/start/new-game.js";
import { promisesOf } from "../../src/text/describe/level.js";
import { scenario } from "../support/scenario.js";
import { everyLevel, named, share } from "./support.js";

const LEVELS = everyLevel(30).map((each) => ({ ...each, twist: twistAt(each.seed, each.level.place)?.name }));
const twisted = (name) => LEVELS.filter(({ twist }) => twist === name);

describe("twists", () => {
  it("are on every level, and never twice within three depths", () => {
    const plain = LEVELS.filter(({ twist }) => twist === undefined).map(({ level }) => level.place.area);
    expect(new Set(plain)).toEqual(new Set());
    for (const seed of new Set(LEVELS.map((each) => each.seed))) {
      for (let top = 0; top < 5; top++) {
        const met = ROUTE.slice(top, top + 3).flatMap((areas) => areas.map((area) => twistAt(seed, { area })));
        expect(new Set(met).size).toBe(met.length);
      }
    }
  });

  it("all turn up, and each is said in a line", () => {
    expect(TWISTS.filter(({ name, summary }) => twisted(name).length === 0 || summary.length > 60)).toEqual([]);
  });

  it("are told by the stairs, and again on arrival", () => {
    const game = newGame({ seed: "told" });
    const [exit] = game.level.exits;
    const { summary } = twistAt("told", exit.to);
    expect(promisesOf(viewOf(game), exit)).toContain(summary);
    game.hero.square = exit.square;
    expect(play(game, parseAction("descend")).map(({ text }) => text)).toContainEqual(expect.stringContaining(summary));
  });

  it.each([
    ["stampede", 3, ["boar", "iron bull"]],
    ["bombardment", 2, ["sapper"]],
    ["ooze", 3, ["ooze"]],
    ["swarm", 6, ["giant rat"]],
    ["powder", 3, ["powder keg"]],
  ])("a %s has at least %i of %j", (name, least, species) => {
    const counts = twisted(name).map(({ level }) => species.flatMap((each) => named(level, each)).length);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(least);
  });

  it.each([
    ["vanes", 8],
    ["prisms", 5],
  ])("a level of %s has at least %i", (name, least) => {
    const counts = twisted(name).map(({ level }) => level.terrain.filter(isOptic).length);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(least);
  });

  it("go on into a level's later bands below depth 1", () => {
    const oozes = (depth) => twisted("ooze").filter(({ level }) => level.place.depth === depth);
    expect(new Set(oozes(2).map(({ level }) => named(level, "ooze").length))).toEqual(new Set([7]));
  });

  it("put no keg where its blast would reach the hero on arrival", () => {
    const gaps = twisted("powder").flatMap(({ level, start }) =>
      named(level, "powder keg").map(({ square }) => distance(level, start, square)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(1);
  });

  it("nearly always have an ambush come from two sides", () => {
    const isPincer = ({ level, start }) => {
      const band = level.monsters.filter(({ alertness, species }) => alertness === "awake" && !species.traits.inert);
      const offsets = band.map(({ square }) => [xOf(level, square) - xOf(level, start), square - start]);
      return [0, 1].some((axis) => [-1, 1].every((side) => offsets.some((by) => Math.sign(by[axis]) === side)));
    };
    expect(share(twisted("ambush"), isPincer)).toBeGreaterThan(0.9);
  });
});

describe("an ooze", () => {
  const room = (hp) =>
    scenario([".......", "@.....j", "......."], `[legend]\nj = { monster = "ooze", hp = ${hp}, alertness = "awake" }`);
  const oozes = ({ game }) => named(game.level, "ooze").map(({ hp, maxHp }) => `${hp}/${maxHp}`);

  it("becomes two after a wound, and then stays two", () => {
    const game = room(26);
    game.at(6, 1).hp = 9;
    expect(game.play("wait")).toContain("The ooze splits in two!");
    game.play("wait", "wait");
    expect(oozes(game)).toEqual(["9/9", "9/9"]);
  });

  it("stays one while unhurt", () => {
    const game = room(26);
    game.play("wait", "wait");
    expect(oozes(game)).toEqual(["26/26"]);
  });
});

describe("a powder keg", () => {
  it("bursts at a hit, on those beside it", () => {
    const game = scenario(
      ["....d..........", "@...8..........", "..............."],
      `[legend]\n8 = { monster = "powder keg" }\nd = { monster = "jackal", hp = 6 }`,
    );
    expect(game.odds("zap fire e").creatures["4,0"].killed).toBeCloseTo(1);
  });
});

it("the first level is held by one tribe", () => {
  const firsts = LEVELS.filter(({ level }) => level.place.depth === 1).map(({ level }) => level);
  const has = (name) => (level) => named(level, name).length > 0;
  const gnomish = firsts.filter(has("gnomish wizard"));
  expect([gnomish.length > 0, gnomish.some(has("hobgoblin")), firsts.some(has("hobgoblin"))]).toEqual([
    true,
    false,
    true,
  ]);
});
