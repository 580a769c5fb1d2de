import * as fs from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { listShelf, readRecordingFile } from "../../src/storage/recordings.js";
import { listSaves } from "../../src/storage/save-list.js";
import { resumeSession, startSession, takeOverSession } from "../../src/storage/saves.js";
import { readScores } from "../../src/storage/scores.js";
import { exportCast, exportScript } from "../../src/ui/screens/viewer/export.js";
import { scratchFolder } from "../support/scratch.js";
import { ARENA, die, fixture, forged, spoiled, waits } from "./support.js";

/** How many more bytes the disk will take. */
const disk = vi.hoisted(() => ({ room: Infinity }));

vi.mock("node:fs", async (original) => {
  const real = await original();
  const writeSync = (descriptor, bytes, offset, length, position) => {
    if (disk.room === 0) throw Object.assign(new Error("full"), { code: "ENOSPC", errno: -28 });
    const written = real.writeSync(descriptor, bytes, offset, Math.min(length, disk.room), position);
    disk.room -= written;
    return written;
  };
  const writeFileSync = (descriptor, content) => {
    const bytes = Buffer.from(content);
    if (typeof descriptor !== "number") return real.writeFileSync(descriptor, content);
    for (let done = 0; done < bytes.length; ) done += writeSync(descriptor, bytes, done, bytes.length - done);
  };
  return { ...real, writeSync, writeFileSync };
});

let home = "";
beforeEach(() => {
  home = scratchFolder();
  vi.stubEnv("BRAINFIRE_HOME", home);
  disk.room = Infinity;
});

function playing(session, ...actions) {
  for (const action of actions) expect(session.play(parseAction(action))).toBeInstanceOf(Array);
  return session;
}
const onArena = (...actions) => playing(startSession({ seed: "test", map: ARENA }), ...actions);
const verdictOf = (session) => verifyRecording(readRecordingFile(session.recordingFile));
const resumeLatest = () => resumeSession(listSaves()[0]);

/** A closed save, with its text changed. */
function saved(actions, change = (text) => text) {
  const session = onArena(...actions);
  session.close();
  fs.writeFileSync(session.recordingFile, change(fs.readFileSync(session.recordingFile, "utf8")));
  return session;
}

test("a game resumes where it was, with its messages, and its recording carries on whole", () => {
  const first = saved(["zap a e", "ready d"]);
  expect(listSaves()[0].summary).toMatchObject({ seed: "test", map: "Arena", turn: 2, depth: 1 });
  const second = resumeLatest();
  expect(stateHash(second.game)).toBe(stateHash(first.game));
  expect(second.earlierMessages.map(({ text }) => text).join()).toContain("soldier");
  expect(second.takeWarning()).toBeNull();
  expect(verdictOf(playing(second, "zap d cancel", "wait"))).toMatchObject({ result: "verified", actions: 4 });
  expect(listSaves()).toHaveLength(1);
});

test("a save from the first release resumes", () => {
  fs.mkdirSync(join(home, "saves"));
  fs.writeFileSync(join(home, "saves", "old.rec"), fixture("save-1.rec"));
  const session = resumeLatest();
  const { steps } = readRecordingFile(session.recordingFile);
  expect([session.scored, stateHash(session.game)]).toEqual([true, steps.at(-1).hash]);
  expect(readRecordingFile(playing(session, "wait").recordingFile).steps).toHaveLength(steps.length + 1);
});

test("another game with the same seed overwrites nothing, and no seed chooses a path", () => {
  const paths = [1, 2].map(() => startSession({ seed: "../../escape" }).recordingFile);
  expect(new Set(listSaves().map(({ path }) => path))).toEqual(new Set(paths));
  expect(fs.readdirSync(home)).toEqual(["saves"]);
  expect(listSaves()).toHaveLength(2);
});

test("a game that is left at once does not displace one that was played", () => {
  const played = saved(["wait"]);
  fs.utimesSync(played.recordingFile, 1000, 1000);
  const untouched = saved([]);
  expect(listSaves().map(({ path }) => path)).toEqual([played.recordingFile, untouched.recordingFile]);
});

test.each([
  ["a link to itself", (path) => fs.symlinkSync("odd.rec", path), "too many symbolic links"],
  ["a link to nothing", (path) => fs.symlinkSync("gone", path), "no such file"],
  ["a folder", (path) => fs.mkdirSync(path), "not a file"],
])("a save that is %s is named, and the rest work", (_, make, problem) => {
  saved(["wait"]);
  const path = join(home, "saves", "odd.rec");
  make(path);
  expect(listSaves()[1]).toMatchObject({ path, problem: expect.stringContaining(problem) });
  expect(() => resumeSession({ path })).toThrow("odd.rec");
  expect(resumeLatest().game.turn).toBe(2);
});

test("a game taken over is a new, unscored save whose recording starts at the beginning", () => {
  const original = playing(startSession({ seed: "test" }), "wait", "wait", "wait");
  const session = takeOverSession(readRecordingFile(original.recordingFile), 1);
  playing(session, "engrave - x").close();
  expect([original.scored, session.scored, resumeSession({ path: session.recordingFile }).scored]).toEqual([
    true,
    false,
    false,
  ]);
  expect([verdictOf(original).actions, verdictOf(session)]).toMatchObject([3, { result: "verified", actions: 2 }]);
});

describe("a save that changes under the game", () => {
  const swap = (path, bytes) => {
    fs.writeFileSync(`${path}.t`, bytes);
    fs.renameSync(`${path}.t`, path);
  };
  const CHANGES = [
    ["replaced by its copy", (path) => swap(path, fs.readFileSync(path))],
    ["replaced by an older copy", swap],
    ["overwritten by an older copy", fs.writeFileSync],
    ["emptied", (path) => fs.truncateSync(path)],
    ["removed with its folder", () => fs.rmSync(join(home, "saves"), { recursive: true })],
  ];

  describe.each([0, 20])("%i turns before it is left", (turns) => {
    test.each(CHANGES)("loses nothing when %s", (_, change) => {
      const session = onArena("wait");
      const older = fs.readFileSync(session.recordingFile);
      playing(session, "zap a e");
      change(session.recordingFile, older);
      playing(session, ...waits(turns)).close();
      expect([session.takeWarning(), listSaves().length, resumeLatest().game.turn]).toEqual([null, 1, turns + 3]);
      expect(verdictOf(session)).toMatchObject({ result: "verified", actions: turns + 2 });
    });
  });

  test("is rebuilt whole from a long game's packed memory", async () => {
    const session = onArena(...waits(3000));
    await new Promise((done) => setImmediate(done));
    const whole = fs.readFileSync(playing(session, "wait").recordingFile);
    fs.rmSync(session.recordingFile);
    session.close();
    expect(fs.readFileSync(session.recordingFile).equals(whole)).toBe(true);
  });

  test("is left alone if another window has played on in it, whatever its process's number", () => {
    const first = onArena("wait");
    const second = resumeLatest();
    playing(first, "zap a e");
    playing(second, "move s", "move n");
    playing(first, "wait", "wait");
    expect([first.takeWarning(), second.takeWarning()]).toEqual([null, expect.stringContaining("Another window")]);
    expect([verdictOf(first), verdictOf(second)]).toMatchObject([
      { result: "verified", actions: 4 },
      { result: "verified", actions: 3 },
    ]);
    expect(fs.readdirSync(join(home, "saves"))).toHaveLength(2);
  });
});

describe("a damaged save", () => {
  test.each([
    ["cut short", (text) => text.slice(0, -9), 200],
    ["padded with zeros", (text) => text + "\0".repeat(500), 201],
    ["spoiled near the end", (text) => spoiled(text, 192), 190],
    ["short of a line", (text) => text.split("\n").toSpliced(192, 1).join("\n"), 190],
    ["spoiled before a later full step", (text) => spoiled(text, 20), 201],
    ["spoiled in its first line", (text) => spoiled(text, 0), 201],
  ])("%s is reported, kept and recovered", (_, change, turn) => {
    const damaged = fs.readFileSync(saved(waits(200), change).recordingFile);
    const session = resumeLatest();
    const [kept] = listShelf("damaged");
    expect(session.game.turn).toBe(turn);
    expect(session.takeWarning()).toMatch(`Recovered up to T:${turn}`);
    expect(fs.readFileSync(kept.path).equals(damaged)).toBe(true);
    playing(session, "wait").close();
    const again = resumeLatest();
    expect([again.game.turn, again.takeWarning(), listSaves().length]).toEqual([turn + 1, null, 1]);
  });

  test("with nothing whole is reported and kept, and leaves the list", () => {
    saved([], () => "junk");
    expect(listSaves()[0].problem).toContain("damaged");
    expect(resumeLatest).toThrow("no game can be recovered");
    expect([listSaves().length, listShelf("damaged").length]).toEqual([0, 1]);
  });

  test("that is empty is listed, and says so", () => {
    saved(["wait"], () => "");
    expect(listSaves()).toMatchObject([{ problem: "this file is empty" }]);
  });

  test("does not replace another of its name", () => {
    const path = saved([], () => "junk").recordingFile;
    expect(resumeLatest).toThrow();
    fs.writeFileSync(path, "more junk");
    expect(resumeLatest).toThrow();
    expect(listShelf("damaged")).toHaveLength(2);
  });

  test("is not what a newer release's is taken for", () => {
    saved([], (text) => forged(text, 0, (fields) => fields.with(1, "2")));
    expect(resumeLatest).toThrow("newer release");
    expect(listSaves()[0].problem).toContain("newer release");
  });

  test("is not what an editor's line ends make", () => {
    saved(["wait"], (text) => text.replaceAll("\n", "\r\n").trimEnd());
    const session = playing(resumeLatest(), "wait");
    expect([session.takeWarning(), verdictOf(session).result]).toEqual([null, "verified"]);
  });
});

describe("a disk", () => {
  test("that fills gives one warning, keeps the file whole, and catches up when there is room", () => {
    const session = onArena("wait");
    disk.room = 10;
    playing(session, "zap a e", "wait");
    expect(session.takeWarning()).toBe("The game is not being saved: no space left on device. You can play on.");
    expect(playing(session, "wait").takeWarning()).toBeNull();
    expect(verdictOf(session)).toMatchObject({ result: "verified", actions: 1 });
    disk.room = Infinity;
    expect(playing(session, "wait").takeWarning()).toContain("Saving works again");
    expect(verdictOf(session)).toMatchObject({ result: "verified", actions: 5 });
  });

  test("that is still full on leaving says so", () => {
    const session = onArena("wait");
    disk.room = 0;
    playing(session, "wait").takeWarning();
    session.close();
    expect([session.takeWarning(), resumeLatest().game.turn]).toEqual(["Your latest actions could not be saved.", 2]);
  });

  test("that is full when the hero dies does not let the game be continued", () => {
    const session = playing(startSession({ seed: "test" }), "wait");
    const { recordingFile } = session;
    disk.room = 0;
    expect(die(session).ending().warnings.join()).toContain("recording was not saved");
    expect([listSaves(), fs.existsSync(recordingFile)]).toEqual([[], false]);
    expect(() => resumeSession({ path: session.recordingFile })).toThrow("this game is over");
    disk.room = Infinity;
    expect([listSaves(), fs.readdirSync(join(home, "saves"))]).toEqual([[], []]);
    expect(listShelf("recordings")[0].path).toContain(readScores().entries[0].recording);
  });

  test.each([exportScript, exportCast])("that fills during an export leaves nothing in the way: %o", (write) => {
    const recording = readRecordingFile(onArena("zap a e").recordingFile);
    const folder = scratchFolder();
    disk.room = Buffer.byteLength(recording.mapText) + 5;
    expect(() => write(recording, join(folder, "out"))).toThrow("no space left");
    expect(fs.readdirSync(folder)).toEqual([]);
    disk.room = Infinity;
    expect(write(recording, join(folder, "out"))).toContain(join(folder, "out"));
  });

  test("that cannot be written from the start is tried again on leaving", () => {
    fs.writeFileSync(join(home, "saves"), "in the way");
    const session = onArena("wait", "wait");
    expect([session.takeWarning(), listSaves()]).toEqual([expect.stringContaining("not being saved"), []]);
    fs.rmSync(join(home, "saves"));
    session.close();
    expect(resumeLatest().game.turn).toBe(3);
  });
});
