import { expect, test } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { writeMap } from "../../src/formats/maps/write-map.js";
import { readRecording } from "../../src/formats/recordings/read.js";
import { mapOfMoment } from "../../src/formats/recordings/to-map.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { exactOdds } from "../../src/odds/exact.js";
import { figuresOf } from "../../src/odds/figures.js";
import { newGame } from "../../src/play/start/new-game.js";
import { scenario } from "../support/scenario.js";
import { unpackedFile, WON_RECORDING } from "./released.js";

const EVERYTHING = { showsUnseen: true, namesUnknown: true };
const tomlOf = (game, wishes) => writeMap(mapOfMoment(game, wishes)).toml;

function gist(odds) {
  const { squares, creatures } = figuresOf(odds);
  const struck = Object.entries(creatures).filter(([, { hit }]) => hit > 0);
  return JSON.parse(JSON.stringify({ squares, struck: Object.fromEntries(struck) }), (_, value) =>
    typeof value === "number" ? value.toFixed(6) : value,
  );
}

test("the shots of a real game have the same odds on the maps of their moments", () => {
  const { steps } = readRecording(unpackedFile(WON_RECORDING));
  const shots = steps.filter(({ action }) => /^zap . [^c]/.test(action));
  expect(shots.length).toBeGreaterThan(50);
  for (const { number, action } of shots) {
    const game = gameAt(steps, number - 1);
    const shot = parseAction(action);
    const map = readMap(tomlOf(game, { ...EVERYTHING, shot }), "moment.toml");
    const onMap = exactOdds(newGame({ seed: "test", map }), parseAction(map.try.text));
    expect(gist(onMap), `action ${number}`).toEqual(gist(exactOdds(game, shot)));
  }
});

test("a map of what the hero knew has no hidden monster and names no unidentified wand", () => {
  const rest = '[hero]\ninventory = [{ item = "wand of sleep", identified = false }]\n[legend.j]\nmonster = "jackal"';
  const { game } = scenario(["@.|j"], rest);
  expect(tomlOf(game, EVERYTHING)).toMatch(/sleep.*jackal/s);
  expect(tomlOf(game, { showsUnseen: false, namesUnknown: false })).not.toMatch(/sleep|jackal/);
});
