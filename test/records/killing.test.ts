import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { RandomStream } from "../../src/core/random.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { readRecordingFile } from "../../src/storage/recordings.js";
import { listSaves } from "../../src/storage/save-list.js";
import { PROGRAM } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { startProgram, TerminalSession } from "../support/terminal-session.js";

const ROOM = "----------\n|.@......|\n|........|\n----------\n";
const turnOn = (text) => Number(/A map +T:(\d+)/.exec(text)?.[1] ?? 0);

function home() {
  const folder = scratchFolder({ "room.txt": ROOM });
  vi.stubEnv("BRAINFIRE_HOME", folder);
  return { cwd: folder, env: { BRAINFIRE_HOME: folder } };
}

async function continued(options) {
  const session = startProgram([], options);
  await session.waitFor("Continue");
  session.press("enter");
  await session.waitFor(/Depth \d.*T:\d+ .*Seed/);
  return session;
}

/** Returns the saved turn, having checked that there is one save and what is wrong with its recording, if anything. */
function savedTurn(flaw = /^verified/) {
  const saves = listSaves();
  const { result, reason, last } = verifyRecording(readRecordingFile(saves[0].path));
  expect([saves.length, `${result}: ${reason}`]).toEqual([1, expect.stringMatching(flaw)]);
  return last.turn;
}

test("kill -9 at 50 random moments, in the midst of a stream of keys, loses nothing", async () => {
  const options = home();
  const dice = RandomStream.of("killing", "test");
  let session = startProgram(["--map", "room.txt"], options);
  await session.waitFor("T:1");
  for (let kill = 0; kill < 50; kill++) {
    const target = turnOn(session.text) + dice.between(1, 40);
    const typing = setInterval(() => session.type(dice.pick(["lh", ".", "jk..", "ljhk"])), 1);
    await session.waitFor((text) => turnOn(text) >= target).finally(() => clearInterval(typing));
    session.type("lh".repeat(dice.between(1, 60)));
    // Spins, to land anywhere within the handling of those keys.
    for (const until = performance.now() + dice.below(4000) / 1000; performance.now() < until; );
    await session.kill("SIGKILL");
    // The kernel may end a killed write at a page's edge. That is rare, so some rounds cut a line themselves.
    if (kill % 10 === 5) appendFileSync(listSaves()[0].path, "1234");
    const saved = savedTurn(/^verified|the file is cut short$/);
    expect(saved).toBeGreaterThanOrEqual(turnOn(session.text));
    session = await continued(options);
    expect(turnOn(session.text)).toBe(saved);
    expect(savedTurn()).toBe(saved);
  }
}, 180_000);

test.each(["SIGHUP", "SIGTERM", "ctrl-c"])("%s leaves the game saved, and nothing else", async (way) => {
  const options = home();
  const session = startProgram(["--map", "room.txt"], options);
  await session.waitFor("T:1");
  session.type("llj");
  await session.waitFor("T:4");
  if (way === "ctrl-c") session.press(way);
  await (way === "ctrl-c" ? session.exited : session.kill(way));
  expect(readdirSync(join(options.cwd, "saves"))).toHaveLength(1);
  expect(turnOn((await continued(options)).text)).toBe(4);
});

test("a second running copy plays a copy, and both recordings stay whole", async () => {
  const options = home();
  const first = startProgram(["--map", "room.txt"], options);
  await first.waitFor("T:1");
  const second = await continued(options);
  first.type("l");
  await first.waitFor("T:2");
  second.type("j");
  await second.waitFor("Another window");
  first.type(`h${"lh".repeat(49)}`);
  second.type(`k${"jk".repeat(29)}`);
  await Promise.all([first.waitFor("T:101"), second.waitFor("T:61")]);
  const verdicts = listSaves().map(({ path }) => verifyRecording(readRecordingFile(path)));
  expect(verdicts.map(({ result, actions }) => `${result} ${actions}`).sort()).toEqual(["verified 100", "verified 60"]);
});

test("a disk that takes no more gives a warning on screen, and the game goes on", async () => {
  const options = home();
  const command = 'ulimit -f 40; exec "$0" "$1" --map room.txt';
  const session = new TerminalSession("sh", ["-c", command, process.execPath, PROGRAM], options);
  await session.waitFor("T:1");
  session.type("lh".repeat(200));
  await session.waitFor(/not being saved.*T:401/s);
  expect(savedTurn()).toBeLessThan(401);
});

test("a home that cannot be written gives a warning on the first screen", async () => {
  const options = home();
  writeFileSync(join(options.cwd, "saves"), "in the way");
  const session = startProgram(["--map", "room.txt"], options);
  await session.waitFor("not being saved");
  session.type("l");
  expect(await session.waitFor("T:2")).toContain("@");
});
