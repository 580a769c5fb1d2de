import { describe, expect, test } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { Playback } from "../../src/formats/recordings/playback.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { encodeGame } from "../../src/formats/stored/encode.js";
import { restoreGame } from "../../src/index.js";
import { PuzzleProgress } from "../../src/storage/progress.js";
import { readRecordingFile } from "../../src/storage/recordings.js";
import { listSaves } from "../../src/storage/save-list.js";
import { resumeSession } from "../../src/storage/saves.js";
import { readScores } from "../../src/storage/scores.js";
import { loadSettings } from "../../src/storage/settings-file.js";
import { freshHome } from "../shell/home.js";
import {
  homeWith,
  homeWithReleasedSave,
  RELEASED_SAVES,
  releasedFile,
  unpackedFile,
  WON_RECORDING,
} from "./released.js";
import { playRandomly } from "./support.js";

// Nothing here depends on today's dungeon or rules giving what that release's gave.

const SNAPSHOTS = JSON.parse(unpackedFile("snapshots.json"));
const FINAL_AREA = "Demogorgon's Lair";

/** A later release may store more, but every value that was stored must come back. */
function expectWhole(stored, name) {
  const { version: _, ...released } = SNAPSHOTS[name];
  expect(JSON.parse(JSON.stringify(stored))).toMatchObject(released);
}

const belongings = ({ hero }) => hero.inventory.map(({ kind, letter, count }) => `${letter} ${count} ${kind.name}`);

function play(session, action) {
  expect(session.play(parseAction(action)), action).toBeInstanceOf(Array);
}

/** Answers an open aim or choice with whatever the game accepts. */
function settle(session) {
  while (session.game.sheet.pending !== null && session.game.outcome === null) playRandomly(session, 1);
}

describe.each(RELEASED_SAVES)("a game of release 0.1.0: $name", ({ name, turn, area, wands }) => {
  test("is listed, opens whole, plays on, and opens again", () => {
    const path = homeWithReleasedSave(name);
    expect(listSaves()).toMatchObject([{ path, summary: { turn, standing: "playing" } }]);
    const session = resumeSession({ path });
    const { game } = session;
    expect([session.takeWarning(), session.scored, game.level.place.area]).toEqual([null, true, area]);
    expect(game.hero.inventory.filter(({ kind }) => kind.itemClass === "wand")).toHaveLength(wands);
    expectWhole(encodeGame(game), name);
    playRandomly(session, 20);
    session.close();
    expect(game.actions).toBeGreaterThan(SNAPSHOTS[name].actions);
    const { steps, damage } = readRecordingFile(session.recordingFile);
    expect(damage).toBeNull();
    expect(encodeGame(gameAt(steps, steps.length - 1))).toEqual(encodeGame(game));
  });

  test.skipIf(area === FINAL_AREA)("goes down each of its stairs with all that it carries", () => {
    expect(SNAPSHOTS[name].level.exits).not.toHaveLength(0);
    for (const index of SNAPSHOTS[name].level.exits.keys()) {
      const session = resumeSession({ path: homeWithReleasedSave(name) });
      const { game } = session;
      const { level, hero } = game;
      level.monsters = [];
      settle(session);
      const carried = belongings(game);
      hero.square = level.exits[index].square;
      play(session, "descend");
      expect(game.level).not.toBe(level);
      expect(game.level.place.depth).toBeGreaterThanOrEqual(level.place.depth);
      expect(belongings(game)).toEqual(expect.arrayContaining(carried));
      playRandomly(session, 10);
      session.close();
    }
  });

  test("opens whole in the library from its snapshot, and plays on", () => {
    const game = restoreGame(JSON.stringify(SNAPSHOTS[name]));
    expectWhole(game.snapshot(), name);
    const { pending } = SNAPSHOTS[name].sheet;
    const answer = pending?.type === "aim" ? `zap ${pending.letter} cancel` : "choose a";
    game.act(pending === null ? "wait" : answer);
    expect(game.snapshot().toJSON().actions).toBe(SNAPSHOTS[name].actions + 1);
  });
});

describe("the rest of what release 0.1.0 stored", () => {
  test("a won recording shows every moment", () => {
    const recording = readRecordingFile(homeWith("recordings", WON_RECORDING, unpackedFile(WON_RECORDING)));
    const moments = [...new Playback(recording).moments()];
    expect([recording.damage, moments.length]).toEqual([null, 1961]);
    expect(moments.at(-1).scene).toMatchObject({ turn: 1889, area: FINAL_AREA, outcome: { type: "won" } });
    expect(gameAt(recording.steps, 1960).outcome).toEqual({ type: "won" });
  });

  test("scores", () => {
    const bytes = releasedFile("scores.jsonl");
    freshHome({ "scores.jsonl": bytes });
    const [won, sheol, rings] = `${bytes}`.match(/.+/g).map((line) => JSON.parse(line));
    expect(readScores()).toMatchObject({ entries: [won, rings, sheol], problem: null });
  });

  test("puzzle progress", () => {
    freshHome({ "progress.jsonl": releasedFile("progress.jsonl") });
    const progress = new PuzzleProgress();
    expect(["first-light", "bank-shot", "keyhole"].map((puzzle) => progress.best(puzzle))).toEqual([1, 2, 7]);
    expect(progress.problem).toBeNull();
  });

  test("settings, with a key for every command", () => {
    const bytes = releasedFile("settings.toml");
    freshHome({ "settings.toml": bytes });
    const settings = loadSettings();
    expect(settings).toMatchObject({ ascii: true, animation: "slow", lineMode: false, mouse: false, hints: false });
    const bindings = [...`${bytes}`.matchAll(/^([a-z-]+) = "(.)"$/gm)];
    expect(bindings).toHaveLength(42);
    for (const [, command, key] of bindings) expect(settings.keymap.command(key)).toBe(command);
  });
});
