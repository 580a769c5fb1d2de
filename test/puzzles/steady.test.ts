import { describe, expect, it } from "vitest";
import { viewOf } from "../../src/engine/view.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { previewer } from "../../src/odds/preview.js";
import { Attempt } from "../../src/puzzles/attempt.js";
import { puzzleOf } from "../../src/puzzles/puzzle.js";
import { shareLine } from "../../src/puzzles/result.js";

function attemptAt(rows, orc = "hp = 21", pack = '{ item = "wand of fire", charges = 1 }') {
  const legend = `[legend.o]\nmonster = "hill orc"\nalertness = "sleeping"\n${orc}`;
  const map = readMap(`grid = '''\n${rows.join("\n")}\n'''\n[hero]\ninventory = [${pack}]\n${legend}`);
  return new Attempt(puzzleOf(map, "test"));
}

function after(attempt, ...lines) {
  for (const line of lines) attempt.play(parseAction(line));
  return attempt.standing;
}

const previewOf = (attempt, line) => previewer(viewOf(attempt.game)).odds(parseAction(line));
const orcIn = (odds) => odds.creatures.find(({ id }) => id === 1);

describe("a puzzle's dice", () => {
  it.each([
    ["at the average range", "@.........o", 21, 1],
    ["a square beyond it", "@..........o", 21, 0],
    ["with a point more than the average damage", "@...o.........", 22, 0],
  ])("settle a shot %s, in the preview as in play", (_, row, hp, killed) => {
    const attempt = attemptAt([row], `hp = ${hp}`);
    expect(orcIn(previewOf(attempt, "zap a e"))?.killed ?? 0).toBe(killed);
    expect(after(attempt, "zap a e")).toBe(killed ? "solved" : "spent");
  });

  it("destroy every third item in a pack", () => {
    const attempt = attemptAt(["@...o........."], 'hp = 99\ninventory = [{ item = "potion of oil", count = 7 }]');
    const foreseen = orcIn(previewOf(attempt, "zap a e")).damage;
    after(attempt, "zap a e");
    const [orc] = attempt.game.level.monsters;
    expect([orc.inventory[0].count, 99 - orc.hp, foreseen]).toEqual([5, 28, 28]);
  });

  it.each([[["......", "..T...", ".@.o..", "......"]], [[".o....", "..T...", ".@....", "......"]]])(
    "give a toss to the monster, whichever side it is on",
    (rows) => {
      const attempt = attemptAt(rows);
      expect(orcIn(previewOf(attempt, "zap a ne")).killed).toBe(0.5);
      expect(attempt.play(parseAction("zap a ne")).at(-1).text).toContain("toss");
      expect(attempt.standing).toBe("spent");
    },
  );

  it("let a strong caster choose a spell", () => {
    const map = readMap('grid = "@L"\n[hero]\nhp = 500\n[legend.L]\nmonster = "arch-lich"');
    const duel = new Attempt(puzzleOf(map, "duel"));
    after(duel, ...Array(12).fill("wait"));
    expect(duel.game.hero.hp).toBeLessThan(500);
  });
});

describe("an attempt", () => {
  it("refuses borrowed wands, orders to monsters and the stairs", () => {
    const attempt = attemptAt(["@>..o"]);
    expect(after(attempt, "zap fire e", "4,0: zap fire self", "move e", "descend")).toBe("open");
    expect([attempt.moves, attempt.game.level.place.depth]).toEqual([1, 1]);
  });

  it("undoes the readying of a stick together with its shot, and skips refused actions", () => {
    const attempt = attemptAt(["@...o"], "hp = 9", '{ item = "wand of ball lightning", charges = 1 }');
    after(attempt, "move e", "zap q e", "ready a", "zap a cancel");
    attempt.undo();
    expect([attempt.moves, attempt.game.hero.inventory[0].charges, attempt.game.sheet.pending]).toEqual([1, 1, null]);
    attempt.undo();
    expect(attempt.moves).toBe(0);
  });

  it("owns up to wasted shots and hints in the line to share, which names no move", () => {
    const attempt = attemptAt(["...........@...o........"]);
    after(attempt, "zap a w");
    attempt.undo();
    expect(attempt.askHint()).toMatch(/^From the start: zap a \w+\.$/);
    after(attempt, "zap a e");
    expect(shareLine(attempt)).toBe('Brainfire puzzle "Puzzle" # 1/1, 2 tries, 1 hint');
  });
});
