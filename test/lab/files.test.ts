import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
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
    expect(t.words()).toContain("keeps no aim or ruleset");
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

  test("so is a read-only file", () => {
    const t = labOn();
    chmodSync(t.path, 0o444);
    t.press(...PAINT_WALL, "S");
    expect(t.words()).toContain("is read-only");
    t.press("n");
    expect(t.saved()).toBe(ROOM);
    t.press("S", "y");
    expect(t.saved()).toBe(PAINTED);
  });

  test("a table in capitals gains a monster", () => {
    const t = labOn(ROOM.replace("[legend", "[Legend"));
    t.press("m");
    t.answer("troll");
    t.press("right", "space", "S");
    expect(t.saved()).toContain('[Legend.t]\nmonster = "troll"');
  });

  test("a grid with no hero gains a wall, and nothing else", () => {
    const t = labOn("-------\n|<....|\n-------\n", { name: "grid.txt" });
    t.press("t", "enter", "right", "right", "space", "S");
    expect(t.saved()).toBe("-------\n|<.|..|\n-------\n");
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

describe("after a kill", () => {
  /** The first lab is never told that it has ended. */
  function reopened(first) {
    first.advance(1000);
    return openScreens((app) => openLab(app, first.path));
  }

  test.each([
    ["room.toml", ROOM, PAINTED],
    ["room.des", "MAP\n|...|\n|.@{|\nENDMAP\n# end\n", "MAP\n|.-.|\n|.@{|\nENDMAP\n# end\n"],
  ])("the edits to %s are offered, and once saved are not offered again", (name, text, edited) => {
    const first = labOn(text, { name });
    first.press(...PAINT_WALL);
    const second = reopened(first);
    second.press("r");
    expect([second.text, first.saved()]).toEqual([expect.stringContaining("(edited)"), text]);
    second.press("S");
    expect(first.saved()).toBe(edited);
    expect(reopened({ ...second, path: first.path, advance: () => second.advance(1000) }).text).not.toContain("kept");
  });

  test("edits that were discarded or undone are not offered", () => {
    for (const keys of [["q", "d"], ["ctrl-u"]]) {
      const first = labOn();
      first.press(...PAINT_WALL);
      expect(reopened(first).text).toContain("kept from last time");
      first.press(...keys);
      expect(reopened(first).text).not.toContain("kept from last time");
    }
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
