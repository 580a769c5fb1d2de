import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { ROLES } from "../../src/content/roles.js";
import { monsters } from "../../src/content/species.js";
import { addMonster } from "../../src/engine/level.js";
import { statusesOf } from "../../src/engine/status.js";
import { Terrain } from "../../src/engine/terrain.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readRecording } from "../../src/formats/recordings/read.js";
import { Recorder } from "../../src/formats/recordings/recorder.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { dailySetup } from "../../src/play/start/daily.js";
import { listShelf, readRecordingFile } from "../../src/storage/recordings.js";
import { listSaves } from "../../src/storage/save-list.js";
import { resumeSession, startSession, takeOverSession } from "../../src/storage/saves.js";
import { openedHeat, readScores } from "../../src/storage/scores.js";
import { openGame } from "../../src/ui/screens/open-game.js";
import { exportCast } from "../../src/ui/screens/viewer/export.js";
import { watch } from "../../src/ui/screens/viewer/open.js";
import { freshHome } from "../shell/home.js";
import { openScreens } from "../support/terminal-memory.js";
import { homeWithReleasedSave, releasedFile } from "./released.js";
import { die, spoiled } from "./support.js";

/** How many more changes to the disk succeed before the program is as good as killed. */
const life = vi.hoisted(() => ({ left: Infinity }));

vi.mock("node:fs", async (original) => {
  const real = await original();
  const mortal =
    (name) =>
    (...args) => {
      if (life.left-- <= 0) throw new Error("killed");
      return real[name](...args);
    };
  const changes = ["mkdirSync", "writeFileSync", "appendFileSync", "renameSync", "rmSync"];
  return { ...real, ...Object.fromEntries(changes.map((name) => [name, mortal(name)])) };
});

let home = "";
beforeEach(() => {
  life.left = Infinity;
  home = freshHome();
});

function waited(session) {
  session.play(parseAction("wait"));
  return session;
}

const started = (setup = { seed: "test" }) => waited(startSession(setup));
const standingAfter = (session) => die(session).ending().standing;
const scored = () => readScores().entries.map(({ recording }) => recording);

describe("filing a finished game", () => {
  test("compresses its recording", () => {
    const session = die(started());
    const text = fs.readFileSync(session.recordingFile);
    session.close();
    expect(session.recordingFile).toMatch(/recordings.[^/]*\.rec\.gz$/);
    expect(gunzipSync(fs.readFileSync(session.recordingFile)).equals(text)).toBe(true);
    expect(listShelf("saves", "recordings")).toMatchObject([{ summary: { standing: "died" } }]);
  });

  test("can be stopped at any point, and is finished once by the next look at the saves", () => {
    let stops = 0;
    for (let isDone = false; !isDone; stops++) {
      life.left = Infinity;
      home = freshHome();
      const session = die(started());
      life.left = stops;
      try {
        session.close();
        isDone = true;
      } catch (error) {
        expect(error.message).toBe("killed");
      }
      life.left = Infinity;
      expect([listSaves(), listSaves(), fs.readdirSync(join(home, "saves"))]).toEqual([[], [], []]);
      expect(listShelf("recordings").map(({ path }) => basename(path))).toEqual(scored());
      const dumps = fs.readdirSync(join(home, "dumps")).filter((name) => name.endsWith(".txt"));
      expect([scored().length, dumps.length]).toEqual([1, 1]);
    }
    expect(stops).toBeGreaterThan(8);
  });

  test("gives the same standing when another window has done it first", () => {
    const session = die(started());
    listSaves();
    expect([session.ending().standing, scored().length]).toEqual(["number 1 of 1", 1]);
  });
});

describe("one run gives one score", () => {
  test("when a backup is restored and finished again, and both recordings are kept", () => {
    const first = started();
    const path = first.recordingFile;
    const backup = fs.readFileSync(path);
    expect(standingAfter(first)).toBe("number 1 of 1");
    fs.writeFileSync(path, backup);
    const second = waited(resumeSession({ path }));
    expect(second.takeWarning()).toContain("already has a score");
    expect(standingAfter(second)).toContain("not ranked");
    expect([first, second].map(({ recordingFile }) => readRecordingFile(recordingFile).steps.length)).toEqual([3, 4]);
    expect(scored()).toEqual([basename(first.recordingFile)]);
  });

  test("when it is played in two windows", () => {
    const first = started();
    const second = waited(resumeSession(listSaves()[0]));
    expect([standingAfter(first), standingAfter(second)]).toEqual([
      "number 1 of 1",
      "not ranked: this run already has a score",
    ]);
  });

  test("when both windows enter it at the same moment", () => {
    standingAfter(started());
    const path = join(home, "scores.jsonl");
    fs.appendFileSync(path, fs.readFileSync(path));
    expect(scored()).toHaveLength(1);
  });

  test("when a save of release 0.1.0 was already scored by that release, though two such on one seed are two runs", () => {
    const path = homeWithReleasedSave("the Dungeons");
    const twin = join(dirname(path), "twin.rec");
    const backup = fs.readFileSync(path);
    fs.writeFileSync(twin, backup);
    const standings = [path, twin].map((each) => standingAfter(resumeSession({ path: each })));
    expect(standings).toEqual(["number 1 of 1", "number 2 of 2"]);
    fs.writeFileSync(join(dirname(path), "..", "scores.jsonl"), releasedFile("scores.jsonl"));
    fs.writeFileSync(path, backup);
    expect(standingAfter(resumeSession({ path }))).toContain("not ranked");
  });

  test("and another run on the same seed has its own", () => {
    expect([standingAfter(started()), standingAfter(started())]).toEqual(["number 1 of 1", "number 2 of 2"]);
  });
});

describe("no score comes of", () => {
  test("a save whose first line is damaged, even a bot's", () => {
    let text = "";
    waited(Recorder.start({ seed: "test" }, (line) => (text = text + line), "tactician"));
    const path = join(home, "bot.rec");
    fs.writeFileSync(path, spoiled(text, 0));
    const session = resumeSession({ path });
    expect([session.takeWarning(), standingAfter(session)]).toEqual(
      Array(2).fill(expect.stringContaining("not ranked")),
    );
  });

  test("a run that was taken over before its end, of which the viewer warns", () => {
    const run = started();
    const terminal = openScreens((app) => watch(app, readRecordingFile(run.recordingFile), "run.rec", openGame));
    terminal.press("t");
    expect(terminal.text).toContain("still being played");
    terminal.press("y");
    expect([standingAfter(run), scored()]).toEqual(["not ranked: it was taken over", []]);
  });

  test("taking over a finished run, which keeps its own", () => {
    const { recording } = die(started()).ending();
    expect([standingAfter(takeOverSession(recording, 1)), scored().length]).toEqual([
      expect.stringContaining("not ranked"),
      1,
    ]);
  });
});

test("what the hero has not seen is kept secret until a ranked run is over", () => {
  const run = started();
  const recording = readRecording(fs.readFileSync(run.recordingFile));
  const reveal = () => exportCast(recording, join(home, "all.cast"), { reveal: true });
  expect(reveal).toThrow("stays hidden");
  die(run).close();
  expect(reveal()).toHaveLength(1);
});

describe("heat", () => {
  /** Ends a ranked game in victory at its next action. */
  function win(heat) {
    const session = started({ seed: "test", heat });
    const { game } = session;
    const { hero, level } = game;
    level.monsters = [];
    level.terrain[hero.square + 1] = Terrain.Floor;
    game.occupants[hero.square + 1] = addMonster(level, monsters.get("Demogorgon"), hero.square + 1, {
      hp: 1,
      fixedAc: 100,
      statuses: statusesOf({ paralysed: 99 }),
    });
    for (let blows = 0; blows < 50 && game.outcome === null; blows++) session.play(parseAction("move e"));
    return session.ending();
  }

  test("is opened by a win, one step at a time and no further than the last", () => {
    standingAfter(started({ seed: "test", heat: 3 }));
    expect(openedHeat()).toBe(0);
    expect([win(0), openedHeat()]).toMatchObject([{ nextHeat: 1, goal: expect.stringContaining("Heat 1 is open") }, 1]);
    expect([win(5).nextHeat, openedHeat()]).toEqual([5, 5]);
  });

  test("is carried by the recording, the score and the line to share", () => {
    const session = started({ seed: "hot", heat: 2 });
    const recording = readRecordingFile(session.recordingFile);
    expect([recording.about.heat, verifyRecording(recording).result]).toEqual([2, "verified"]);
    session.game.sheet.knacks = [];
    expect(die(session).ending().share).toBe("Brainfire seed hot, Wizard, heat 2: Burned in lava on depth 1, turn 2.");
    expect(readScores().entries).toMatchObject([{ heat: 2, knacks: [] }]);
  });
});

describe("the daily run", () => {
  const today = dailySetup(new Date("2027-01-31T00:00:00Z"));

  test("has one role all day, and not the same every day", () => {
    expect(dailySetup(new Date("2027-01-31T23:59:00Z"))).toEqual(today);
    const month = Array.from({ length: 31 }, (_, day) => dailySetup(new Date(Date.UTC(2027, 0, day + 1))).role);
    expect(new Set(month).size).toBe(ROLES.length);
  });

  test("ranks the first attempt alone, even if a later one ends sooner", () => {
    const [first, second] = [started(today), started(today)];
    expect(second.takeWarning()).toContain("Not ranked");
    expect([standingAfter(second), standingAfter(first)]).toEqual([
      expect.stringContaining("first try"),
      "number 1 of 1",
    ]);
  });

  test("cannot be scouted as another role, nor by deleting the save", () => {
    const scout = started({ ...today, role: ROLES.find((role) => role !== today.role) });
    fs.rmSync(scout.recordingFile);
    expect([scout.scored, started(today).scored]).toEqual([false, false]);
  });
});
