import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, inject, test } from "vitest";
import { readAction } from "../../src/api/library/action.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { createGame, InputError, parseMap, restoreGame } from "../../src/index.js";
import { mapText } from "../support/scenario.js";

test("the built library holds no terminal code, and imports only Node's file functions", () => {
  const code = readFileSync(join(inject("built"), "index.js"), "utf8");
  expect(code).toContain("node_modules/rot-js");
  expect(code).not.toMatch(/node_modules\/(blessed|commander)|src\/(ui|cli)\//);
  expect(new Set([...code.matchAll(/^import .* from "(.*)"/gm)].map(([, name]) => name))).toEqual(
    new Set(["node:fs", "node:util"]),
  );
});

test.each([
  [{ verb: "move", direction: "ne" }, "move ne"],
  [{ verb: "zap", item: "a", aim: { x: 10, y: 0 } }, "zap a 10,0"],
  [{ verb: "zap", item: "magic missile", aim: "w", actor: { x: 8, y: 2 } }, "8,2: zap magic missile w"],
  [{ verb: "engrave", text: "cancel" }, 'engrave - "cancel"'],
  [{ verb: "engrave", item: "a", text: "" }, "engrave a cancel"],
  [{ verb: "cast", spell: "fireball", aim: "self" }, "cast fireball self"],
  [{ verb: "cast", actor: { x: 1, y: 1 } }, "1,1: cast"],
  [{ verb: "read", item: "c", choice: "wand of fire" }, "read c wand of fire"],
  [{ verb: "pickup" }, "pickup"],
  [{ verb: "buy", number: 2 }, "buy 2"],
  [{ verb: "stash", items: ["a", "B"] }, "stash a B"],
])("%j is %s", (typed, text) => expect(readAction(typed)).toEqual(parseAction(text)));

test("bad input throws, and changes nothing", () => {
  const game = createGame({ seed: 1 });
  const before = game.hash();
  for (const action of ["", "fly", {}, { verb: "move" }, { verb: "zap", item: "a", aim: { x: -1, y: 0.5 } }])
    expect(() => game.act(action)).toThrow(InputError);
  expect(() => game.odds("wait")).toThrow(InputError);
  expect(game.hash()).toBe(before);
  expect(() => createGame({ role: "wizzard" })).toThrow('did you mean "Wizard"?');
  for (const junk of ["{", "null", {}, { version: 999 }]) expect(() => restoreGame(junk)).toThrow(InputError);
});

test("an observation is the caller's own, to sort or to write on", () => {
  const pack = '[hero]\nrole = "Flame Mage"\ninventory = ["staff of firebolts"]\n[legend.a]\nitems = ["bag"]';
  const game = createGame({ map: parseMap(mapText(["@a"], pack)) });
  game.act("ready a");
  const before = JSON.stringify(game.observe());
  const { inventory, items, spells, pending } = game.observe();
  for (const part of [inventory[0], items[0], spells[0], pending]) part.note = "mine";
  for (const list of [inventory, items, spells]) list.pop();
  expect(JSON.stringify(game.observe())).toBe(before);
});

test("a snapshot, its JSON and its parsed JSON all go on as the game did", () => {
  const game = createGame({ seed: "snapshots" });
  game.act("zap a e");
  const snapshot = game.snapshot();
  const observation = game.observe();
  const text = JSON.stringify(observation);
  const goOn = (each) => [
    ["move e", "zap a w", "quaff b", "move s"].map((action) => each.act(action)),
    each.observe(),
    each.hash(),
  ];
  const ending = goOn(game);
  const json = JSON.stringify(snapshot);
  for (const kept of [snapshot, snapshot, json, JSON.parse(json)]) expect(goOn(restoreGame(kept))).toEqual(ending);
  expect(JSON.stringify(observation)).toBe(text);
});

test("only the true odds show what the hero cannot know", () => {
  const gameWith = (wand, row) => {
    const rest = `hero.inventory = [{ item = "${wand}", identified = false }]
      legend.s = { monster = "soldier", statuses = { invisible = 99 } }`;
    return createGame({ seed: "1", map: parseMap(mapText(["########", row, "########"], rest)) });
  };
  const games = [gameWith("wand of fire", "#@...s.#"), gameWith("wand of sleep", "#@.....#")];
  const [one, other] = games.map((game) =>
    inspect([game, game.snapshot(), game.observe(), game.odds("zap a e")], { depth: null, showHidden: true }).replace(
      /an? [\w-]+ wand/,
      "",
    ),
  );
  expect(one).toBe(other);
  expect(games[0].trueOdds("zap a e").creatures["5,1"].damage).toBeGreaterThan(0);
});
