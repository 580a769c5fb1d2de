import { expect, test } from "vitest";
import { propertyNames } from "../../src/engine/property.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { nethackSpecies } from "../../src/formats/maps/all-species.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { writeMap } from "../../src/formats/maps/write-map.js";
import { readRecording } from "../../src/formats/recordings/read.js";
import { recordGame } from "../../src/formats/recordings/recorder.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { createGame, restoreGame } from "../../src/index.js";
import { exactOdds } from "../../src/odds/exact.js";
import { newGame } from "../../src/play/start/new-game.js";

const OWN = `grid = """
@...w..j
"""
hero.hp = 900
legend.j.monster = "jabberwock"

[legend.w.monster]
name = "frost wyrm"
glyph = "D"
colour = "cyan"
level = 12
ac = 2
properties = ["cold resistance"]
traits = ["flies"]
blows = ["2d8"]
breath = { element = "cold", dice = 5 }
`;

const stateOf = (game) => JSON.stringify(game.snapshot());

const oddsOf = (monster, action, terrain = "floor") => {
  const map = readMap(
    `grid = "@.a${".".repeat(14)}"\nlegend.a = { monster = "${monster}", terrain = "${terrain}", hp = 900 }`,
  );
  return exactOdds(newGame({ seed: "", map }), parseAction(action)).creatures.find(({ id }) => id !== 0);
};

test("all 381 of NetHack's species can be placed, played against and restored", () => {
  const names = nethackSpecies().map(({ species }) => species.name);
  expect(new Set(names).size).toBe(381);
  for (const name of names) {
    const game = createGame({ seed: "1", map: readMap(`grid = "@a.."\nhero.hp = 9000\nlegend.a.monster = "${name}"`) });
    game.act("wait");
    expect(stateOf(restoreGame(game.snapshot())), name).toEqual(stateOf(game));
  }
});

test("they have their resistances and traits", () => {
  const { species } = nethackSpecies().find((row) => row.species.name === "Chromatic Dragon");
  expect(propertyNames(species.properties)).toEqual(expect.arrayContaining(["reflection", "magic resistance"]));
  expect(oddsOf("clay golem", "zap death e").killed).toBe(0);
  expect(["crocodile", "lizard"].map((name) => oddsOf(name, "zap fire e", "ice").killed)).toEqual([0, 1]);
});

test("a map's own monster survives being written, a snapshot and a recording", () => {
  const map = readMap(OWN, "a.toml");
  expect(map.monsters[0].species).toMatchObject({ name: "frost wyrm", glyph: "D", level: 12, ac: 2 });
  expect(readMap(writeMap(map).toml, "a.toml").monsters).toEqual(map.monsters);

  const game = createGame({ seed: "1", map });
  const copy = restoreGame(JSON.parse(JSON.stringify(game.snapshot())));
  for (const each of [game, copy]) for (let turn = 0; turn < 12; turn++) each.act("wait");
  expect(stateOf(copy)).toEqual(stateOf(game));

  const recording = readRecording(recordGame({ seed: "1", map }, Array(12).fill(parseAction("wait"))));
  expect(verifyRecording(recording)).toMatchObject({ result: "verified", actions: 12 });
  expect(readMap(recording.mapText, "a.toml").monsters).toEqual(map.monsters);
});

test.each([
  ['"2d8"', '"2x8"', "a.toml:15: dice are written as"],
  ['name = "frost wyrm"\n', "", "a.toml:7: a monster of the map's own needs a name"],
  ['"flies"', '"flys"', 'a.toml:14: unknown trait "flys"'],
])("a mistake in one is named: %s", (from, to, message) => {
  expect(() => readMap(OWN.replace(from, to), "a.toml")).toThrow(message);
});
