import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { listShelf, readRecordingFile } from "../../src/storage/recordings.js";
import { listSaves, resumeSession, startSession, takeOverSession } from "../../src/storage/saves.js";
import { scratchFolder } from "../support/scratch.js";
import { ARENA, fixture, forged, spoiled, waits } from "./support.js";

/** How many more bytes the disk will take, and how many have been read from it. */
const disk = vi.hoisted(() => ({ room: Infinity, read: 0 }));

vi.mock("node:fs", async (original) => {
  const real = await original();
  const writeSync = (descriptor, bytes, offset, length, position) => {
    if (disk.room === 0) throw Object.assign(new Error("full"), { code: "ENOSPC", errno: -28 });
    const written = real.writeSync(descriptor, bytes, offset, Math.min(length, disk.room), position);
    disk.room -= written;
    return written;
  };
  const readSync = (...args) => {
    const count = real.readSync(...args);
    disk.read += count;
    return count;
  };
  return { ...real, writeSync, readSync };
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

test("resuming and listing read only the end of a long game", () => {
  const { recordingFile, game } = saved(waits(8000));
  disk.read = 0;
  expect(resumeLatest().game.turn).toBe(game.turn);
  expect(disk.read).toBeLessThan(fs.statSync(recordingFile).size / 2);
});

test("another game with the same seed overwrites nothing, and no seed chooses a path", () => {
  const paths = [1, 2].map(() => startSession({ seed: "../../escape" }).recordingFile);
  expect(new Set(listSaves().map(({ path }) => path))).toEqual(new Set(paths));
  expect(fs.readdirSync(home)).toEqual(["saves"]);
  expect(listSaves()).toHaveLength(2);
});

test("a finished game leaves the saves, even if the program was killed before filing it", () => {
  const session = onArena();
  const path = session.recordingFile;
  session.game.hero.hp = 1;
  playing(session, "zap a self").close();
  expect([listSaves(), listShelf("recordings")[0].path]).toEqual([[], session.recordingFile]);
  fs.renameSync(session.recordingFile, path);
  expect(listSaves()).toEqual([]);
  expect(listShelf("recordings")[0].summary.standing).toBe("died");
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

describe("two copies", () => {
  test("each play their own file", () => {
    const first = onArena("wait");
    const second = resumeLatest();
    expect(second.takeWarning()).toContain("another window");
    playing(first, "zap a e");
    playing(second, "move s", "move n");
    expect([verdictOf(first), verdictOf(second)]).toMatchObject([
      { result: "verified", actions: 2 },
      { result: "verified", actions: 3 },
    ]);
  });

  test.each([
    ["a running process's lock makes a copy", () => process.ppid, new Date(), 2],
    ["a dead process's lock is swept away", () => spawnSync("true").pid, new Date(), 1],
    ["a lock from before the machine started is swept away", () => process.ppid, new Date(0), 1],
  ])("%s", (_, pid, made, saves) => {
    const lock = `${saved(["wait"]).recordingFile}.${pid()}.lock`;
    fs.writeFileSync(lock, "");
    fs.utimesSync(lock, made, made);
    expect(verdictOf(playing(resumeLatest(), "wait"))).toMatchObject({ result: "verified", actions: 2 });
    expect([listSaves().length, fs.existsSync(lock)]).toEqual([saves, saves === 2]);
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

  test("that cannot be written from the start is tried again on leaving", () => {
    fs.writeFileSync(join(home, "saves"), "in the way");
    const session = onArena("wait", "wait");
    expect([session.takeWarning(), listSaves()]).toEqual([expect.stringContaining("not being saved"), []]);
    fs.rmSync(join(home, "saves"));
    session.close();
    expect(resumeLatest().game.turn).toBe(3);
  });
});
