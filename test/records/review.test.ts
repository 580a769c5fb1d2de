import { describe, expect, test } from "vitest";
import { items } from "../../src/content/items.js";
import { d } from "../../src/core/dice.js";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { readRecording } from "../../src/formats/recordings/read.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { reviewOf } from "../../src/review/review.js";
import { startSession } from "../../src/storage/saves.js";
import { openGame } from "../../src/ui/screens/open-game.js";
import { freshHome } from "../shell/home.js";
import { jsonLines } from "../support/json-lines.js";
import { runProgram } from "../support/program.js";
import { mapText } from "../support/scenario.js";
import { openScreens } from "../support/terminal-memory.js";
import { unpackedFile, WON_RECORDING } from "./released.js";
import { recordActions, withChanged } from "./support.js";

const dummy = (glyph, hp) => `[legend.${glyph}]\nmonster = "soldier"\nhp = ${hp}\nstatuses = { paralysed = 9000 }\n`;
const WAND = '[hero]\ninventory = [{ item = "wand of cold", charges = 99 }]\n';
const setupOn = (rows, rest, seed = "test") => ({ seed, map: readMap(mapText(rows, rest), "test.toml") });
const reviewing = (setup, ...actions) => reviewOf(readRecording(recordActions(actions, setup)));
const pointOf = ({ points }, kind) => points.find((point) => point.kind === kind);

const GAP = ".".repeat(14);
/** One soldier to the west, three in a line to the east, and lava to the south. */
const RANGE = [`${GAP}a.@.aaa${GAP}`, `${GAP}..L....${GAP}`];
const ON_RANGE = setupOn(RANGE, WAND + dummy("a", 60));

describe("the best shot", () => {
  test("is the one that promised most, whatever the dice did", () => {
    for (const seed of ["1", "2", "3"]) {
      const best = pointOf(reviewing({ ...ON_RANGE, seed }, "zap a w", "zap a e", "zap a w"), "best shot");
      expect(best).toMatchObject({ turn: 2, text: expect.stringMatching(/^Zapping cold east .* 3 soldiers/) });
    }
  });

  test("gets no credit for a monster that the hero could not see", () => {
    const hidden = `${dummy("a", 60)}[legend.h]\nmonster = "soldier"\nhp = 60\nstatuses = { paralysed = 99, invisible = 99 }`;
    const setup = setupOn([`${GAP}aa.@.ahhh${GAP}`], WAND + hidden);
    expect(pointOf(reviewing(setup, "zap a e", "zap a w"), "best shot").turn).toBe(2);
  });
});

describe("the costliest choice", () => {
  const pack = (hp) => `[legend.a]\nmonster = "hill orc"\nhp = ${hp}\n`;
  const ZAPPER = '[legend.z]\nmonster = "soldier"\nhp = 900\ninventory = [{ item = "wand of cold", charges = 9 }]';

  test("sets a poor shot beside the one that was there", () => {
    const review = reviewing(setupOn([`${GAP}a..@..aaa${GAP}`], WAND + pack(14)), "zap a w");
    const { text, better } = pointOf(review, "costliest choice");
    expect(text).toMatch(/^Zapping cold west: .* the hill orc.* Better, zapping cold east: .* 3 hill orcs/);
    expect(formatAction(better)).toBe("zap a e");
  });

  test("is a cursed staff that was known to be deadly", () => {
    const staff =
      '[hero]\nhp = 9\ninventory = [{ item = "staff of lightning bolts", blessing = -1 }, "wand of cold"]\n';
    const review = reviewing(setupOn([`${GAP}a..@..aaa${GAP}`], staff + pack(14)), "zap a 14,0");
    expect(pointOf(review, "costliest choice").text).toMatch(/killed by your own lightning bolt. Better, zapping cold/);
  });

  test("is not the best shot, however badly the dice fall", () => {
    for (let seed = 0; seed < 8; seed++) {
      const review = reviewing(setupOn([`${GAP}a..@..aaa${GAP}`], WAND + pack(14), `${seed}`), "zap a e");
      expect(pointOf(review, "costliest choice")).toBeUndefined();
    }
  });

  test("is not a shot that missed what the hero could not see", () => {
    const setup = setupOn(
      [`${GAP}h..@..aaa${GAP}`],
      `${WAND + pack(14)}statuses = { invisible = 99 }\n${dummy("h", 14)}`,
    );
    expect(pointOf(reviewing(setup, "zap a w"), "costliest choice")).toBeUndefined();
  });

  test("is not a sleep ray, for doing no damage", () => {
    const wands = '[hero]\ninventory = ["wand of sleep", "wand of cold"]\n';
    const setup = setupOn([`${GAP}a..@..aaa${GAP}`], wands + pack(14));
    expect(pointOf(reviewing(setup, "zap a w"), "costliest choice")).toBeUndefined();
  });

  test("names the attack that a step would have dodged", () => {
    const setup = setupOn([GAP, "..@...z.......", GAP], `[hero]\nhp = 12\n${ZAPPER}\nthreat = "wand"\nmark = [-1, 0]`);
    expect(pointOf(reviewing(setup, "wait"), "costliest choice")).toMatchObject({
      turn: 1,
      text: expect.stringMatching(/^Waiting: .*killed by a soldier's bolt of cold\. Better, stepping .*: unhurt\.$/),
    });
  });
});

describe("luck", () => {
  const luckOn = (seed) => {
    const setup = setupOn([`${GAP}@aaa${GAP}`], WAND + dummy("a", 21), `${seed}`);
    const { steps } = readRecording(recordActions(["zap a e"], setup));
    const { text } = pointOf(reviewing(setup, "zap a e"), "luck");
    const [, verdict, kills, expected] = /^(\w+) dice: (\d) kills? \(the odds said ([\d.]+)\)/.exec(text);
    return { verdict, kills: Number(kills), expected, dead: 3 - gameAt(steps, 1).level.monsters.length };
  };

  test("counts the kills that came, beside odds that are the same on every seed", () => {
    const runs = Array.from({ length: 40 }, (_, seed) => luckOn(seed));
    expect(new Set(runs.map(({ expected }) => expected)).size).toBe(1);
    expect(runs.map(({ kills }) => kills)).toEqual(runs.map(({ dead }) => dead));
    const verdictsAt = (count) => [
      ...new Set(runs.filter(({ kills }) => kills === count).map(({ verdict }) => verdict)),
    ];
    expect([0, 1, 3].map(verdictsAt)).toEqual([["Harsh"], ["Fair"], ["Kind"]]);
  });

  test("counts what committed attacks took", () => {
    const zapper =
      '[hero]\nhp = 500\n[legend.z]\nmonster = "soldier"\ninventory = [{ item = "wand of cold", charges = 9 }]';
    const recording = readRecording(recordActions(["wait", "wait", "wait"], setupOn([`${GAP}@...z${GAP}`], zapper)));
    const lost = 500 - gameAt(recording.steps, 3).hero.hp;
    expect([lost > 0, pointOf(reviewOf(recording), "luck").text]).toEqual([
      true,
      expect.stringContaining(`${lost} taken`),
    ]);
  });
});

test("a game that today's rules play differently is not judged by them", async () => {
  const record = () => recordActions(["zap a e"], ON_RANGE);
  const text = await withChanged(items.get("wand of cold").discharge, "roll", d(1, 1), record);
  for (const source of [text, unpackedFile(WON_RECORDING)])
    expect(reviewOf(readRecording(source))).toEqual({ points: [], caveat: expect.stringContaining("Today's rules") });
});

test("the command prints it, as text or JSON", () => {
  const input = recordActions(["zap a w", "zap a e"], ON_RANGE);
  expect(runProgram(["replay", "-", "--review"], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Best shot, T:2. Zapping cold east"),
  });
  const [{ points }] = jsonLines(runProgram(["replay", "-", "--review", "--json"], { input }).stdout);
  expect(points[0]).toMatchObject({ kind: "best shot", turn: 2, number: 2, action: "zap a e" });
});

test("the ending shows it, a point opens in the viewer and then the lab, and Enter starts again", () => {
  freshHome();
  const session = startSession(ON_RANGE);
  session.play(parseAction("zap a e"));
  const terminal = openScreens((app) => openGame(app, session, ON_RANGE));
  terminal.press("j", "!");
  terminal.advance();
  expect(terminal.text).toMatch(/R\.I\.P\..*Enter: play again.*1 Best shot, T:1/s);
  terminal.press("1");
  expect(terminal.text).toMatch(/Best shot, T:1.*Paused.*next: zap a e/s);
  terminal.press("L");
  expect(terminal.text).toMatch(/Lab.*wand of cold.*aimed e/s);
  terminal.press("q", "escape", "tab");
  expect(terminal.text).toContain("You step into the lava");
  terminal.press("enter");
  expect(terminal.text).toMatch(/Depth 1 .* T:1 /);
});

test("a last turn's HP never runs into its message", () => {
  freshHome();
  const session = startSession(setupOn(RANGE, `${WAND}hp = 131\n${dummy("a", 60)}`));
  session.game.turn = 1888;
  for (const action of ["wait", "zap a e", "move s"]) session.play(parseAction(action));
  const terminal = openScreens((app) => openGame(app, session));
  terminal.advance();
  expect(terminal.text).toContain("T:1889 HP:131 You zap");
});
