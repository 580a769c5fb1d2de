import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, inject, test } from "vitest";
import { lineOf } from "../../src/api/library/action.js";
import { KNACK_NAMES, ROLE_NAMES, RULESET_NAMES } from "../../src/api/library/names.js";
import { knacks } from "../../src/content/knacks/knacks.js";
import { ROLES } from "../../src/content/roles.js";
import { rulesets } from "../../src/content/rulesets.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { createGame, dailySeed, InputError, loadMap, loadRecording, parseMap, restoreGame } from "../../src/index.js";
import { mapText } from "../support/scenario.js";
import { scratchFolder } from "../support/scratch.js";

test("the built library holds no terminal code, and imports only what Node has for files", () => {
  const code = readFileSync(join(inject("built"), "index.js"), "utf8");
  expect(code).toContain("node_modules/rot-js");
  expect(code).not.toMatch(/node_modules\/(blessed|commander)|src\/(ui|cli)\//);
  expect(new Set([...code.matchAll(/^import .* from "(.*)"/gm)].map(([, name]) => name))).toEqual(
    new Set(["node:fs", "node:path", "node:util", "node:zlib"]),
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
])("%j is %s", (typed, text) => expect(parseAction(lineOf(typed))).toEqual(parseAction(text)));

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

test.each([
  [() => createGame("42"), 'options must be an object, such as { seed: "42" }, not the text "42"'],
  [() => createGame({ ruleset: "fourk" }), 'unknown option "ruleset"; did you mean "rules"?'],
  [() => createGame({ map: "x.toml" }), 'the option "map" must be what loadMap or parseMap returns'],
  [() => createGame({ seed: Number.NaN }), 'the option "seed" must be text or a number, not NaN'],
  [() => createGame({ role: 3 }), 'the option "role" must be text, not 3'],
  [() => createGame().act(null), "an action must be text or an object"],
  [() => createGame().odds(), "an action must be text or an object"],
  [() => createGame().act({ verb: "move", dir: "e" }), 'unknown field "dir"'],
  [() => createGame().act({ verb: "stash", items: "a" }), 'the field "items" must be a list'],
  [() => createGame().act({ verb: "zap", item: "a", aim: null }), 'the field "aim" must be'],
  [() => createGame().reset({ seed: 1 }), "reset's seed must be"],
  [() => restoreGame(createGame().snapshot()).reset(), "reset needs a game from createGame"],
  [() => restoreGame(), "restoreGame's snapshot must be"],
  [() => loadMap(), "loadMap's path must be text"],
  [() => parseMap(Buffer.from("@")), "parseMap's map must be text"],
  [() => loadRecording("package.json"), "package.json"],
  [() => dailySeed("2027-01-31"), "must be a valid Date"],
])("wrong argument %# is refused by name", (call, cause) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(cause);
});

test("the names in the types are the game's own", () => {
  expect(new Set(ROLE_NAMES)).toEqual(new Set(ROLES.map(({ name }) => name)));
  expect(new Set(KNACK_NAMES)).toEqual(new Set(knacks.names));
  expect(new Set(RULESET_NAMES)).toEqual(new Set(rulesets.names));
});

test("a recording is written, and opens at any action", () => {
  const path = join(scratchFolder(), "game.rec");
  const game = createGame({ seed: "earlier", role: "Flame Mage" });
  game.act("wait");
  const start = game.reset("recorded");
  for (const line of ["zap a e", "quaff a", "wait x2"]) game.act(line);
  game.saveRecording(path);
  const recording = loadRecording(path);
  expect(recording).toMatchObject({ seed: "recorded", role: "Flame Mage", actions: ["zap a e", "wait", "wait"] });
  expect(recording.verify()).toEqual({ ok: true, actions: 3, reason: null });
  expect([recording.gameAt(0).observe(), recording.gameAt().hash()]).toEqual([start, game.hash()]);
  expect(() => recording.gameAt(4)).toThrow("from 0 to 3");
  expect(() => game.saveRecording(path)).toThrow("already exists");
});

test("a solved puzzle is over, and stays so through a snapshot", () => {
  const rest = 'hero.inventory = ["wand of fire"]\nlegend.s = { monster = "soldier", terrain = "ice" }';
  const played = (extra) => {
    const game = createGame({ map: parseMap(mapText([`@.s${".".repeat(12)}`], `${rest}\n${extra}`)), seed: 1 });
    game.act("zap a e");
    return game;
  };
  expect(played("").observe()).toMatchObject({ monsters: [], over: false });
  const solved = played("puzzle.par = 1");
  for (const game of [solved, restoreGame(solved.snapshot()), restoreGame(JSON.stringify(solved.snapshot()))]) {
    expect(game.observe()).toMatchObject({ over: true, outcome: { type: "won" } });
    expect([game.over, game.actions(), game.act("wait").refused]).toEqual([true, [], "game over"]);
  }
});
