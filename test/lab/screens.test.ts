import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { withoutCodes } from "../../src/formats/screens/cells.js";
import { openLab } from "../../src/ui/screens/lab/open.js";
import { LAIR } from "../screens/support.js";
import { scratchFolder } from "../support/scratch.js";
import { openScreens } from "../support/terminal-memory.js";
import { labOn } from "./support.js";

vi.stubEnv("BRAINFIRE_HOME", scratchFolder());

test("a screen opens with its doubt, which can be settled, undone and saved as a map", () => {
  const t = labOn(LAIR, { name: "screen.txt" });
  expect(t.words()).toMatch(/nethack-3.6.7 rules.*A doubt can change these odds.*The D at 7,3/);
  t.press("D", "enter");
  t.answer("silver");
  expect(t.words()).not.toContain("doubt");
  t.press("ctrl-u");
  expect(t.words()).toContain("A doubt");
  t.press("ctrl-r", "S");
  t.answer(join(t.folder, "lair"));
  expect([t.saved(), t.saved("lair.toml")]).toEqual([LAIR, expect.stringContaining('"silver dragon"')]);
});

test("a paste opens from the first menu, and over a map once its edits are dealt with", () => {
  const first = openScreens((app) => openLab(app));
  first.send({ type: "paste", text: LAIR.replaceAll("\n", "\r") });
  expect(first.text).toContain("gray dragon");
  const t = labOn();
  t.press("tab", "x");
  t.send({ type: "paste", text: LAIR });
  expect(t.text).toContain("unsaved edits");
  t.press("d");
  expect(t.text).toContain("gray dragon");
});

test("a paste that is no screen says so, and changes nothing", () => {
  const t = labOn();
  t.send({ type: "paste", text: "語" });
  t.press("s");
  expect(t.text).toContain("Not opened");
  t.press("escape");
  expect(t.text).toContain("jackal");
});

test("a level file offers its levels, and saves into the one chosen", () => {
  const text = 'MAZE:"one"\nMAP\n|...|\nENDMAP\nMAZE:"two"\nMAP\n|....|\nENDMAP\n';
  const path = join(scratchFolder({ "a.des": text }), "a.des");
  const t = openScreens((app) => openLab(app, path));
  t.press("down", "enter", "t", "enter", "right", "right", "space", "S");
  expect(readFileSync(path, "utf8")).toBe(text.replace("|....|", "|..-.|"));
});

test("a shot is exported as a picture", () => {
  const t = labOn();
  t.press("e", "p");
  t.answer(join(t.folder, "shot.svg"));
  expect(t.saved("shot.svg")).toMatch(/<svg[\s\S]*jackal/);
});

test("a firing is exported as a cast with a frame for each step, and never over a file", () => {
  const t = labOn();
  t.press("f");
  const steps = Number(/1 of (\d+)/.exec(t.text)[1]);
  t.press("e", "c");
  t.answer(t.path);
  expect(t.words()).toContain("already exists");
  t.answer(join(t.folder, "shot.cast"));
  const [header, ...events] = t
    .saved("shot.cast")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([header.version, events.length]).toEqual([2, steps + 2]);
  expect(withoutCodes(events.map(([, , output]) => output).join(""))).toContain(`${steps} of ${steps}`);
});
