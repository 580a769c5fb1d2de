import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { RandomStream } from "../../src/core/random.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { Recorder } from "../../src/formats/recordings/recorder.js";
import { GAME_COMMANDS, Keymap } from "../../src/storage/keymap.js";
import { readPuzzles } from "../../src/storage/puzzle-files.js";
import { SavedSession } from "../../src/storage/saved-session.js";
import { startSession } from "../../src/storage/saves.js";
import { readScores } from "../../src/storage/scores.js";
import { showHelp } from "../../src/ui/screens/help.js";
import { openGame } from "../../src/ui/screens/open-game.js";
import { openPuzzles } from "../../src/ui/screens/puzzles/open.js";
import { TitleScreen } from "../../src/ui/screens/title/title-screen.js";
import { mapText } from "../support/scenario.js";
import { openScreens } from "../support/terminal-memory.js";
import "./confine-writes.cjs";
import { fixture, freshHome } from "./home.js";

const title = (options = {}) => openScreens((app) => app.push(new TitleScreen(app)), options);

let home: string;
beforeEach(() => {
  home = freshHome();
  const random = vi.spyOn(Math, "random").mockImplementation(RandomStream.of("screens", "test").uniform);
  return () => random.mockRestore();
});

it("opens only the heats that have been earned, and starts at the one chosen", () => {
  freshHome({ "scores.jsonl": fixture("scores-1.jsonl") });
  const screen = openScreens((app) => app.push(new TitleScreen(app)));
  screen.press("n", "h", "2");
  expect(screen.text).toMatch(/1 {2}One enemy in each.*2 {2}.*win at 1/s);
  expect(screen.text).not.toContain("…");
  screen.press("1", "a");
  expect(screen.rows[23]).toContain("Heat 1");
});

describe("the tutorial", () => {
  it("is finished by pressing just the keys that it names", () => {
    const screen = title();
    screen.press("enter");
    const lessons = [
      "z a enter",
      "z a pageup enter",
      "right right z a u enter",
      "right right z a enter",
      "z a enter",
      "a a enter",
      ". . up",
      "z a enter z a enter",
      "z a u enter",
    ];
    let seen = "";
    for (const [index, keys] of lessons.entries()) {
      expect(screen.text).toContain(`Lesson ${index + 1} of 9`);
      for (const key of keys.split(" ")) {
        screen.press(key);
        screen.advance();
        seen += screen.text;
      }
      expect(screen.text).toContain("Solved in par");
      screen.press("space");
    }
    expect(seen).toMatch(/wand of fire: hits you 100%[\s\S]*Your brain is on fire![\s\S]*potions of oil ignite/);
    screen.press("enter");
    expect(screen.text).toContain("Start as");
  });

  it("names remapped keys", () => {
    const screen = title({ settings: { keymap: new Keymap({ zap: ["f2"] }) } });
    screen.press("t");
    expect(screen.text).toContain("Press F2");
  });

  it("offers a way back from a wasted charge", () => {
    const screen = openScreens(openPuzzles);
    screen.press("down", "down", "enter", "right", "z", "a", "u", "enter", "y");
    screen.advance();
    expect(screen.text).toMatch(/Moves 2[\s\S]*out of charges/);
    screen.clickOn("Backspace undo ");
    expect(screen.text).toMatch(/Moves 1[\s\S]*Where you stand/);
    screen.press("r");
    expect(screen.text).toContain("Moves 0");
  });
});

it("fits each puzzle, with its hint, on the smallest screen", () => {
  const screen = openScreens(openPuzzles, { settings: { ascii: true } });
  for (const { map, name } of readPuzzles()) {
    screen.press("enter");
    screen.press(screen.text.match(/(t) hint/i)[1]);
    const board = screen.rows.slice(0, 18).filter((row) => /^ +[-|+]/.test(row));
    expect([name, board.length, /[{}]\w/.test(screen.rows.slice(0, 5).join())]).toEqual([name, map.height, false]);
    screen.press("escape", "down");
  }
});

describe("the title menu", () => {
  it("reaches every save, and reports a damaged one without losing it", () => {
    startSession({ seed: "older" }).close();
    mkdirSync(join(home, "saves"), { recursive: true });
    writeFileSync(join(home, "saves", "broken.rec"), "nonsense");
    const screen = title();
    expect(screen.text).toMatch(/All saved games +2, 1 damaged/);
    screen.press("a");
    screen.clickOn("Damaged: broken.rec");
    expect(screen.text).toContain("Cannot continue");
    expect([...readdirSync(home, { recursive: true })].join()).toContain("broken.rec");
  });

  it("continues the game that is chosen", () => {
    startSession({ seed: "one" }).close();
    const screen = title();
    screen.press("n", "r", "down", "enter", "b", ".", "S", "a");
    screen.clickOn("Wizard, depth 1");
    expect(screen.text).toContain("Seed one");
  });
});

it("lists every command's real keys in help", () => {
  const keymap = new Keymap({ zap: ["f2"], "move-ne": ["f3"], travel: [] });
  const { text } = openScreens(showHelp, { settings: { keymap } });
  expect(text).toMatch(/F2 +Zap a wand[\s\S]*F3/);
  expect(text).toMatch(/\(no key\) +Travel to a square/);
  for (const command of GAME_COMMANDS.filter((each) => !/^(move|run)-/.test(each)))
    expect(text).toContain(keymap.binding(command).description);
});

it("warns on leaving a game that the disk would not take", () => {
  vi.stubEnv("WRITABLE", "nowhere");
  const screen = title();
  screen.press("n", "a", ".", "S");
  expect(screen.text).toMatch(/Warning[\s\S]*saved/);
});

describe("the ending", () => {
  const playing = (rows, rest = "") => {
    const setup = { seed: "test", map: readMap(mapText(rows, rest), "test.toml") };
    const ranking = { scored: true, run: `${Math.random()}` };
    const session = new SavedSession(true, (write) => Recorder.start(setup, write, null, ranking));
    session.game.sandbox = false;
    return openScreens((app) => openGame(app, session));
  };

  it("outlasts buffered and held keys", () => {
    const screen = playing(["@L"]);
    screen.press("l", "!", "escape", "p", "enter");
    for (let repeats = 0; repeats < 100; repeats++) {
      screen.advance(repeats === 0 ? 660 : 40);
      screen.press("escape");
    }
    expect(screen.text).toContain("R.I.P.");
    screen.advance();
    screen.press("p");
    expect(screen.text).toMatch(/Depth 1 .* T:1 /);
  });

  it("scores a victory even if the player leaves while the last ray is flying", () => {
    const rest = '[hero]\ninventory = ["wand of ball lightning"]\n[legend.D]\nmonster = "Demogorgon"\nhp = 1';
    playing(["@....D"], rest).press("z", "a", "enter", "ctrl-c");
    expect(readScores().entries).toMatchObject([{ won: true }]);
    const screen = playing(["@....D"], rest);
    screen.press("z", "a", "enter");
    screen.advance();
    expect(screen.text).toMatch(/VICTORY[\s\S]*number 2 of 2[\s\S]*clean hands/);
  });
});
