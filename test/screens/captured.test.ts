import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../src/content/rulesets.js";
import { DIRECTIONS } from "../../src/core/direction.js";
import { contains, labelOf, pointOf, squareAt } from "../../src/core/grid.js";
import { Terrain, terrainAt } from "../../src/engine/terrain.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { withoutCodes } from "../../src/formats/screens/cells.js";
import { holdingText } from "../../src/formats/screens/holding.js";
import { readPosition } from "../../src/formats/screens/position.js";
import { Oddsmaker } from "../../src/odds/exact.js";
import { figuresOf } from "../../src/odds/figures.js";
import { liveDoubts } from "../../src/play/doubts.js";
import { newGame } from "../../src/play/start/new-game.js";

// Each screen was captured from NetHack 3.6.6 with `tmux capture-pane -p -e`. The map beside it is what the game's debug
// mode said is really on each square: its terrain codes, and its lists of the monsters and objects shown.

const FOLDER = "test/fixtures/screens";
const NAMES = readdirSync(FOLDER).flatMap((file) => (file.endsWith(".ans") ? [file.slice(0, -4)] : []));
const rules = rulesets.get("nethack-3.6.7");

function oddsOn(map, actions) {
  const oddsmaker = new Oddsmaker(newGame({ seed: "test", map, rules }));
  const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(9)) : value);
  return actions.map((action) => JSON.parse(JSON.stringify(figuresOf(oddsmaker.odds(action)), rounded)));
}

/** What `--at` must say to put a square right. */
function correction(truth, { x, y }) {
  const square = squareAt(truth, x, y);
  if (!contains(truth, x, y)) return `${x},${y}=stone`;
  const who = square === truth.hero.square ? "you" : truth.monsters.find((one) => one.square === square)?.species;
  return `${x},${y}=${holdingText({ who, terrain: terrainAt(truth, square) })}`;
}

/** Corrects the squares that are named as doubts, and no others, until none is named. */
function settled(text, truth, actions) {
  const options = { at: [], mines: undefined };
  for (;;) {
    const position = readPosition(text, undefined, options);
    const live = liveDoubts(position, rules, actions);
    if (live.length === 0) return position.map;
    const points = live.flatMap(({ doubts }) => doubts.map(({ point }) => point));
    if (live.some(({ doubts }) => doubts.length === 0)) options.mines = truth.terrain.includes(Terrain.MineWall);
    if (live.some(({ other }) => other.who === "you"))
      options.at.push(correction(truth, pointOf(truth, truth.hero.square)));
    else options.at.push(...points.map((point) => correction(truth, point)));
  }
}

describe.each(NAMES)("%s", (name) => {
  const coloured = readFileSync(`${FOLDER}/${name}.ans`, "utf8");
  const truth = readMap(readFileSync(`${FOLDER}/${name}.toml`, "utf8"), "truth.toml");

  test.each([
    ["fire", "with colour codes", coloured],
    ["lightning", "as plain text", withoutCodes(coloured)],
  ])("gives the true odds of %s %s, once the doubts that it names are settled", (wand, _, text) => {
    const actions = DIRECTIONS.map((way) => parseAction(`zap ${wand} ${way.name}`));
    const map = settled(text, truth, actions);
    expect(labelOf(map, map.hero.square)).toBe(labelOf(truth, truth.hero.square));
    expect(oddsOn(map, actions)).toEqual(oddsOn(truth, actions));
  });
});
