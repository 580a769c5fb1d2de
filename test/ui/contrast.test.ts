import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { AREA_NAMES } from "../../src/content/areas.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { startSession } from "../../src/storage/saves.js";
import { shadedMap } from "../../src/ui/report/shaded-map.js";
import { openGame } from "../../src/ui/screens/open-game.js";
import { TitleScreen } from "../../src/ui/screens/title/title-screen.js";
import { FULL_LOOK } from "../../src/ui/terminal/look.js";
import { ansiRows } from "../../src/ui/terminal/print.js";
import { kit, playOn } from "../play/support.js";
import { fixture, freshHome, LAVA_MAP } from "../shell/home.js";
import { scenario } from "../support/scenario.js";
import { openScreens } from "../support/terminal-memory.js";

/** WCAG's relative luminance of an entry in xterm's palette. */
function luminance(colour) {
  const cube = (step) => [0, 95, 135, 175, 215, 255][Math.floor((colour - 16) / step) % 6];
  const levels = colour >= 232 ? Array(3).fill(8 + (colour - 232) * 10) : [36, 6, 1].map(cube);
  const linear = levels.map((level) => (level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

/** The characters that a terminal would show in its own colours, or too faintly to read. */
async function faultsIn(rows) {
  const emulator = new xterm.Terminal({ cols: 81, rows: rows.length, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(rows.join("\r\n"), resolve));
  return rows.flatMap((_, y) =>
    Array.from({ length: 80 }, (_, x) => emulator.buffer.active.getLine(y).getCell(x)).flatMap((cell, x) => {
      if (cell.getChars().trim() === "") return [];
      const colours = [cell.getFgColor(), cell.getBgColor()];
      const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
      const isLegible =
        colours.every((colour) => colour >= 16) && !cell.isDim() && (light + 0.05) / (dark + 0.05) >= 2.95;
      return isLegible ? [] : [`${cell.getChars()} at ${x},${y} in ${colours}`];
    }),
  );
}

async function expectLegible(screen, keys) {
  for (const key of keys.split(" ")) {
    screen.press(key);
    for (const wait of [0, 60, 2000]) {
      screen.advance(wait);
      expect(await faultsIn(ansiRows(screen)), screen.text).toEqual([]);
    }
  }
}

test.each([
  ["help", "x ? tab tab tab"],
  ["a new game", "n h escape r escape s escape a i enter escape escape @ escape ; escape escape"],
  ["the puzzles", "p enter z a"],
  ["the lab", "l enter ?"],
  ["the scores", "s"],
])("%s can be read on a terminal of any colours", async (_, keys) => {
  freshHome({ "scores.jsonl": fixture("scores-1.jsonl") });
  await expectLegible(
    openScreens((app) => app.push(new TitleScreen(app))),
    keys,
  );
});

test("so can an ending and its replay", async () => {
  freshHome();
  const screen = openScreens((app) => openGame(app, startSession({ seed: "hot", map: readMap(LAVA_MAP) })));
  await expectLegible(screen, "l ! x");
  expect(screen.text).toContain("R.I.P.");
  await expectLegible(screen, "v space");
});

test("so can a fight on every kind of ground, in each area's colours", async () => {
  const wands = ["fire", "cold", "lightning", "sleep"].map((kind) => `"wand of ${kind}"`).join();
  const rows = ["-------------", '|@.IPL}F"a..|', "|..T^+&.....|", "-------------"];
  const { screen, game } = playOn(rows, kit(wands, "", 'monster = "yeti"'), { settings: { animation: "normal" } });
  await expectLegible(screen, "tab z z z enter");
  for (const area of AREA_NAMES) {
    game.level.place = { depth: 1, area };
    screen.press(".");
    screen.advance();
    expect(await faultsIn(ansiRows(screen)), area).toEqual([]);
  }
});

test("so can a printed map", async () => {
  const { game } = scenario(["|@..a.|"], kit("", "", 'monster = "yeti"'));
  expect(await faultsIn(shadedMap(game, { "2,0": 1, "3,0": 0.01 }, FULL_LOOK))).toEqual([]);
});
