import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { openLab } from "../../src/ui/screens/lab/open.js";
import { scratchFolder } from "../support/scratch.js";
import { openScreens } from "../support/terminal-memory.js";
import { labOn, ROOM } from "./support.js";

vi.stubEnv("BRAINFIRE_HOME", scratchFolder());

const PAINT_WALL = ["t", "enter", "up", "space", "escape"];
const PAINTED = ROOM.replace("|...........|", "|.|.........|");

function afterChange(t, change, text) {
  change();
  return vi.waitFor(
    () => {
      t.advance(0);
      expect(t.words()).toContain(text);
    },
    { timeout: 10_000 },
  );
}

describe("saving", () => {
  test("keeps the comments, and stores the shot and the ruleset", () => {
    const t = labOn();
    t.press(...PAINT_WALL, "]", "r", "end", "enter", "S");
    expect(t.saved()).toBe(PAINTED.replace('lightning e"', 'lightning se"\nrules = "fourk"'));
    expect(readdirSync(t.folder)).toEqual(["room.toml"]);
    t.press("q");
    expect(t.notes).toEqual([]);
  });

  test("a bare grid stays one until it gains a monster", () => {
    const t = labOn("....\n.@..\n", { name: "grid.txt" });
    t.press(...PAINT_WALL, "]", "S");
    expect(t.saved()).toBe(".#..\n.@..\n");
    t.press("m", "enter", "right", "space", "S");
    expect(t.words()).toContain("A bare grid cannot hold");
    t.answer(t.path);
    expect(t.words()).toContain("end the");
    t.answer(join(t.folder, "grid"));
    expect([t.saved(), t.saved("grid.toml")]).toEqual([".#..\n.@..\n", expect.stringContaining('monster = "jackal"')]);
  });

  test("another file is overwritten only after a yes", () => {
    const t = labOn();
    const other = join(t.folder, "other.toml");
    writeFileSync(other, "precious");
    for (const [key, content] of [
      ["n", "precious"],
      ["y", ROOM],
    ]) {
      t.press("A");
      t.answer(other);
      expect(t.words()).toContain("already exists");
      t.press(key);
      expect(t.saved("other.toml")).toBe(content);
    }
  });

  test("so is the same file, if it has changed behind the lab's back", () => {
    const t = labOn();
    writeFileSync(t.path, `${ROOM}# more\n`);
    t.press(...PAINT_WALL, "S");
    expect([t.words(), t.saved()]).toEqual([expect.stringContaining("has changed on disk"), `${ROOM}# more\n`]);
  });

  test("an example is saved under another name", () => {
    const t = openScreens((app) => openLab(app));
    t.press("enter", ...PAINT_WALL, "S");
    expect(t.text).toMatch(/The examples stay as they are[\s\S]*│ 01-bank-shot.toml/);
  });

  test("a failed save says why, and does not go on to leave", () => {
    const t = labOn();
    rmSync(t.folder, { recursive: true });
    t.press(...PAINT_WALL, "q", "s");
    expect(t.words()).toContain("no such folder");
    t.press("escape");
    expect(t.text).toContain("(edited)");
  });
});

describe("edits are never lost unasked", () => {
  test.each(["q", "o"])("%s asks first", (key) => {
    const t = labOn();
    t.press(...PAINT_WALL, key);
    expect(t.text).toContain("unsaved edits");
    t.press("escape", key, "s");
    expect(t.saved()).toBe(PAINTED);
  });

  test("Ctrl-C rescues them, each time to a new file, even from a game", () => {
    const paths = [[], ["P"]].map((keys) => {
      const t = labOn();
      t.press(...PAINT_WALL, ...keys, "ctrl-c");
      expect(t.saved()).toBe(ROOM);
      return /Unsaved edits are in (.*)/.exec(t.notes.join("\n"))[1];
    });
    expect(new Set(paths).size).toBe(2);
    for (const path of paths) expect(readFileSync(path, "utf8")).toBe(PAINTED);
  });
});

describe("a change on disk", () => {
  test("is loaded, also when an editor replaces the file, and the aim stays", async () => {
    const t = labOn();
    t.press("]");
    for (const species of ["troll", "yeti"]) {
      writeFileSync(`${t.path}.new`, ROOM.replace("jackal", species));
      await afterChange(t, () => renameSync(`${t.path}.new`, t.path), species);
    }
    expect(t.text).toContain("aimed se");
  });

  test("that breaks the file shows the error and keeps the position, until it is mended", async () => {
    const t = labOn();
    await afterChange(
      t,
      () => writeFileSync(t.path, ROOM.replace("jackal", "jakal")),
      'room.toml:12: unknown monster "jakal"',
    );
    expect(t.text).toMatch(/jackal 6,2 +98%/);
    await afterChange(t, () => writeFileSync(t.path, ROOM.replace("jackal", "troll")), "Reloaded");
    expect(t.text).not.toContain("jakal");
  });

  test("asks before it replaces edits, and undo brings them back", async () => {
    const t = labOn();
    t.press(...PAINT_WALL);
    await afterChange(t, () => writeFileSync(t.path, ROOM.replace("jackal", "troll")), "in place of your edits?");
    t.press("n");
    expect(t.terrain(2, 1)).toBe("wall");
    await afterChange(t, () => writeFileSync(t.path, ROOM.replace("jackal", "yeti")), "in place of your edits?");
    t.press("y");
    expect([t.terrain(2, 1), t.text]).toEqual(["floor", expect.stringContaining("yeti")]);
    t.press("ctrl-u");
    expect([t.terrain(2, 1), t.text]).toEqual(["wall", expect.stringContaining("(edited)")]);
  });
});
