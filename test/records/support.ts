import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { ROLES } from "../../src/content/roles.js";
import { RULESETS } from "../../src/content/rulesets.js";
import { RandomStream } from "../../src/core/random.js";
import { Terrain } from "../../src/engine/terrain.js";
import { viewOf } from "../../src/engine/view.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { Recorder, recordGame } from "../../src/formats/recordings/recorder.js";
import { hexOf } from "../../src/formats/stored/digest.js";
import { randomAction } from "../support/random-action.js";

export const FIXTURES = "test/fixtures";
export const fixture = (name) => readFileSync(`${FIXTURES}/${name}`, "utf8");

export const ARENA_TEXT = `name = "Arena"
grid = '''
----------------
|.@...a........|
|....PP...+....|
|.>..PP.I......|
----------------
'''
[hero]
hp = 300
inventory = [{ item = "wand of fire", charges = 40 }, { item = "wand of cold", charges = 40 }, "potion of oil",
  { item = "staff of lightning bolts", charges = 9 }, "scroll of identify", { item = "leather armor", worn = true }]
[legend.a]
monster = "soldier"
hp = 200
ac = 30
statuses = { paralysed = 9000 }
`;
export const ARENA = readMap(ARENA_TEXT, "arena.toml");

/** Every role and ruleset in turn. One game in four is on a map. */
export function setupNumber(number) {
  const setup = { seed: `game ${number}`, rules: RULESETS[number % RULESETS.length] };
  return number % 4 === 3 ? { ...setup, map: ARENA } : { ...setup, role: ROLES[(number >> 2) % ROLES.length] };
}

/** Plays random actions through `player`, a session or a recorder, until `count` are taken or the game is over. */
export function playRandomly(player, count, dice = RandomStream.of(player.game.seed, "fuzz"), onAction = () => {}) {
  for (let taken = 0; taken < count && player.game.outcome === null; ) {
    const action = randomAction(viewOf(player.game), dice);
    const result = player.play(action);
    if (typeof result === "string") continue;
    taken++;
    onAction(action, result);
  }
}

export function recordRandomly(setup, count) {
  const lines = [];
  const recorder = Recorder.start(setup, (line) => lines.push(line));
  playRandomly(recorder, count);
  return { text: lines.join(""), game: recorder.game };
}

export const recordActions = (actions, setup = { seed: "test", map: ARENA }) =>
  recordGame(setup, actions.map(parseAction));

/** Ends any game at once, by a step into lava. */
export function die(session) {
  const { hero, level } = session.game;
  level.monsters = [];
  level.terrain[hero.square + 1] = Terrain.Lava;
  hero.properties = 0;
  session.play(parseAction("move e"));
  if (session.game.outcome === null) throw new Error("the hero survived");
  return session;
}

export const waits = (count) => Array(count).fill("wait");

/** Changes a line's fields, and gives it a right checksum again. */
export function forged(text, lineIndex, change) {
  const lines = text.split("\n");
  const body = change(lines[lineIndex].split("\t").slice(1)).join("\t");
  return lines.with(lineIndex, `${hexOf(crc32(body))}\t${body}`).join("\n");
}

/** Spoils one character of a line. */
export function spoiled(text, lineIndex) {
  const lines = text.split("\n");
  return lines.with(lineIndex, `${lines[lineIndex].slice(0, 20)}~${lines[lineIndex].slice(21)}`).join("\n");
}

/** Runs `work` while a property has another value. */
export async function withChanged(object, key, value, work) {
  const usual = object[key];
  object[key] = value;
  try {
    return await work();
  } finally {
    object[key] = usual;
  }
}
