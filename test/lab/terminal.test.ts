import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runProgram } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { startProgram } from "../support/terminal-session.js";
import { ROOM } from "./support.js";

describe.each([
  [80, 24],
  [160, 50],
])("at %ix%i", (width, height) => {
  test("an example can be explored, changed by mouse and saved", async () => {
    const cwd = scratchFolder();
    const s = startProgram(["lab"], { width, height, cwd });
    const then = (keys, wanted) => {
      s.press(...keys);
      return s.waitFor(wanted);
    };
    // A half-drawn frame may still show the odds, and a key sent right behind Esc is read as Alt.
    const back = async () => {
      await s.waitFor((text) => !text.includes("Each way"));
      await then(["escape"], "Each way");
    };
    await s.waitFor("Double hit");
    await then(["enter"], /jackal.* 97%/);
    await then(["f", "space"], "Only the side square 6,1 is usable");
    await back();
    await then(["p"], "ne3 se3");
    await back();
    await then(["w"], /\d\d shots +Hit/);
    await back();
    await then(["t", "enter"], "Painting wall");
    const { x, y } = s.find("\\");
    s.click(x, y);
    await s.waitFor(/jackal.* - +- +-/);
    await then(["c", "enter"], /r standard.* c (?!standard)\w/);
    await then(["S", "enter"], "Saved 01-bank-shot.toml");
    s.press("q");
    await s.exited;
    expect(s.isRestored).toBe(true);
    expect(readFileSync(join(cwd, "01-bank-shot.toml"), "utf8")).toMatch(/\|\.{6}[-|]\.{8}\|/);
  });
});

test("a change on disk is drawn with no key pressed, and a hangup rescues edits", async () => {
  const cwd = scratchFolder({ "room.toml": ROOM });
  const s = startProgram(["lab", "room.toml", "--rules", "fourk"], { cwd });
  await s.waitFor("fourk rules");
  writeFileSync(join(cwd, "room.toml"), ROOM.replace("jackal", "troll"));
  await s.waitFor(/fourk rules[\s\S]*troll/);
  s.press("tab", "x");
  await s.waitFor("(edited)");
  await s.kill("SIGHUP");
  const folder = join(s.env.BRAINFIRE_HOME, "rescued");
  expect(readFileSync(join(folder, readdirSync(folder)[0]), "utf8")).toContain("|.@.........|");
});

test("a map that cannot be read is reported with its line", async () => {
  const cwd = scratchFolder({ "bad.toml": ROOM.replace("zap", "zip") });
  expect(await runProgram(["lab", "bad.toml"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.toml:2: unknown action "zip"; did you mean "zap"?'),
  });
});
