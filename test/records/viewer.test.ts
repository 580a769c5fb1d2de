import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { items } from "../../src/content/items.js";
import { d } from "../../src/core/dice.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readRecording } from "../../src/formats/recordings/read.js";
import { listSaves } from "../../src/storage/save-list.js";
import { startSession } from "../../src/storage/saves.js";
import { openGame } from "../../src/ui/screens/open-game.js";
import { openReplayList, openViewer, watch } from "../../src/ui/screens/viewer/open.js";
import { PROGRAM } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";
import { openScreens } from "../support/terminal-memory.js";
import { startProgram, TerminalSession } from "../support/terminal-session.js";
import { ARENA, ARENA_TEXT, FIXTURES, forged, recordActions, spoiled, waits, withChanged } from "./support.js";

const DOOMED = { seed: "test", map: { ...ARENA, hero: { ...ARENA.hero, hp: 30 } } };
const ACTIONS = [...waits(200), ...Array(30).fill("zap a self")];
const GAME = recordActions(["wait", "wait", "zap a e", ...waits(200)]);
const DEATH = recordActions(ACTIONS, DOOMED);

function viewing(text = GAME, settings = {}) {
  vi.stubEnv("BRAINFIRE_HOME", scratchFolder());
  return openScreens((app) => watch(app, readRecording(text), "game.rec", openGame), { settings });
}
const position = ({ text }) => Number(/(\d+)\/\d+ (wait|zap|move|No|This|$)/m.exec(`${text.split("\n").at(-3)} `)?.[1]);

describe("the viewer", () => {
  test("plays by itself, pauses, and then idles at the end", () => {
    const terminal = viewing();
    terminal.advance(1000);
    terminal.press("space");
    expect([position(terminal), terminal.isIdle]).toEqual([2, true]);
    terminal.press("space");
    terminal.advance();
    expect([position(terminal), terminal.isIdle]).toEqual([203, true]);
    expect(terminal.text).toContain("T:204");
  });

  test("changes speed", () => {
    const after = (...keys) => {
      const terminal = viewing(recordActions(waits(200)));
      terminal.press("space", ...keys, "space");
      terminal.advance(2000);
      return position(terminal);
    };
    expect([after("-"), after(), after("+"), after(..."++++++")]).toEqual([2, 9, 23, 200]);
  });

  test("animates a ray before showing what it did, unless animation is off", () => {
    const justAfter = (animation) => {
      const terminal = viewing(GAME, { animation });
      terminal.press("right", "right", "space");
      terminal.advance(150);
      return terminal.text.includes("You zap");
    };
    expect([justAfter("normal"), justAfter("off")]).toEqual([false, true]);
  });

  test("steps and jumps", () => {
    const terminal = viewing();
    const after = (...keys) => {
      terminal.press(...keys);
      return position(terminal);
    };
    expect([after("right"), after("left", "left"), after("z"), after("pagedown"), after("Z")]).toEqual([
      1, 0, 3, 53, 3,
    ]);
    expect([after("z"), terminal.text]).toEqual([3, expect.stringContaining("No later zap.")]);
    expect([after("g", "1", "5", "0", "enter"), terminal.text]).toEqual([149, expect.stringContaining("T:150")]);
    expect([after("end"), after("home"), after("?", "z")]).toEqual([203, 0, 3]);
  });

  test("follows the mouse", () => {
    const terminal = viewing();
    terminal.clickOn("►");
    terminal.send({ type: "wheel", step: 1, x: 0, y: 0 });
    expect(position(terminal)).toBe(2);
    terminal.clickOn("z zap");
    expect(position(terminal)).toBe(3);
    const { x, y } = terminal.find("  3/203");
    terminal.click(x - 2, y);
    expect(position(terminal)).toBe(203);
  });

  test("takes over from a turn, and says when the rules have changed", async () => {
    const terminal = viewing();
    terminal.press("z", "t");
    expect(terminal.text).not.toContain("rules have changed");
    await withChanged(items.get("wand of fire").discharge, "roll", d(1, 1), () => terminal.press("n", "t"));
    expect(terminal.text).toContain("rules have changed");
    terminal.press("y", ".");
    expect(listSaves().map(({ summary }) => summary)).toMatchObject([{ turn: 5, scored: false }]);
  });

  test("reports damage, and shows the rest", () => {
    const terminal = viewing(spoiled(GAME, 20));
    expect(terminal.text).toContain("line 21 is damaged");
    terminal.press("escape");
    terminal.advance();
    expect(position(terminal)).toBe(203);
  });

  test("passes over a step that it cannot show", () => {
    const terminal = viewing(forged(GAME, 4, (fields) => fields.with(9, '{"width":0}')));
    terminal.press("a", "right", "right");
    expect(terminal.text).toContain("This step is damaged.");
    terminal.press("end");
    expect(terminal.text).toContain("T:204");
  });

  test("exports a script", () => {
    const terminal = viewing();
    const path = join(scratchFolder(), "mine.txt");
    terminal.press("s", ...Array(10).fill("backspace"));
    terminal.paste(path);
    terminal.press("enter");
    expect(readFileSync(path, "utf8")).toContain("map: mine.map.toml\n\nwait x2\nzap a e\nwait x200\n");
  });

  test("exports to a name that starts with ~, as the lab does", () => {
    const home = scratchFolder();
    vi.stubEnv("HOME", home);
    vi.stubEnv("USERPROFILE", home);
    const terminal = viewing();
    terminal.press("s", "ctrl-u");
    terminal.paste("~/mine.txt ");
    terminal.press("enter");
    expect(readFileSync(join(home, "mine.txt"), "utf8")).toContain("zap a e");
  });

  test("exports the turns that were marked, as they are shown", () => {
    const terminal = viewing();
    const path = join(scratchFolder(), "mine.cast");
    terminal.press("right", "right", "[", "right", "]", "c", ...Array(11).fill("backspace"));
    terminal.paste(path);
    terminal.press("enter");
    expect([...new Set(readFileSync(path, "utf8").match(/T:\d+/g))]).toEqual(["T:3", "T:4", "T:5"]);
  });

  test("opens a moment in the lab, aiming the shot that came next, and comes back", () => {
    const terminal = viewing(recordActions(["drop a", "zap b e"]));
    terminal.press("right", "L");
    expect(terminal.text).toMatch(/Arena, turn 2.*wand of cold \[a\].*aimed e.*soldier/s);
    terminal.press("q");
    expect(terminal.text).toContain("1/2 drop a");
  });

  test("says when a file is missing", () => {
    expect(openScreens((app) => openViewer(app, "none.rec")).text).toContain("none.rec: no such file");
  });
});

test("the list has finished and unfinished games, and opens them", () => {
  vi.stubEnv("BRAINFIRE_HOME", scratchFolder());
  expect(openScreens(openReplayList).text).toContain("Nothing to watch yet");
  startSession({ seed: "alive" });
  const doomed = startSession(DOOMED);
  while (doomed.game.outcome === null) doomed.play(parseAction("zap a self"));
  const terminal = openScreens(openReplayList);
  expect(terminal.text).toMatch(/Wizard +unfinished +depth 1, T:1/);
  terminal.clickOn("died");
  terminal.press("d");
  expect(terminal.text).toMatch(/HP 0\//);
});

describe.each([
  [80, 24],
  [160, 50],
])("in a terminal of %ix%i", (width, height) => {
  test("a recording is watched, searched and taken over", async () => {
    const session = startProgram(["replay", "game.rec"], { width, height, cwd: scratchFolder({ "game.rec": DEATH }) });
    await session.waitFor(/Playing.*T:2/s);
    session.press("g", "1", "0", "0", "enter");
    await session.waitFor(/Paused.* 99\/.*T:100/s);
    session.press("z");
    await session.waitFor("zap a self");
    session.clickOn("death");
    await session.waitFor(/HP 0\/.*End/s);
    session.press("t");
    await session.waitFor("just before the end");
    session.press("y");
    await session.waitFor(/HP [1-9]/s);
    session.press("ctrl-c");
    expect([(await session.exited).exitCode, session.isRestored]).toEqual([0, true]);
  });

  test("a recording from the first release plays to its end", async () => {
    const session = startProgram(["replay", `${FIXTURES}/recording-1.rec`], { width, height });
    await session.waitFor("Playing");
    session.type("++++++");
    await session.waitFor(/HP 0\/.*End/s);
    session.press("q");
    expect([(await session.exited).exitCode, session.isRestored]).toEqual([0, true]);
  });
});

test("a script from a pipe is watched with the terminal's keys, and its failure is told afterwards", async () => {
  const cwd = scratchFolder({ "arena.toml": ARENA_TEXT, "shot.txt": "map: arena.toml\nzap a e\nexpect hp < 0\n" });
  const command = 'cat shot.txt | "$0" "$1" replay -';
  const session = new TerminalSession("sh", ["-c", command, process.execPath, PROGRAM], { cwd });
  await session.waitFor(/End.*1\/1 zap a e/);
  session.press("q");
  expect([(await session.exited).exitCode, session.text]).toEqual([1, expect.stringContaining("standard input:3")]);
});
