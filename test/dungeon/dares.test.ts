import { describe, expect, it } from "vitest";
import { ROUTE } from "../../src/content/areas.js";
import { DARES, dareAt, PRIZES } from "../../src/content/dares.js";
import { rulesets, STANDARD } from "../../src/content/rulesets.js";
import { buildLevel } from "../../src/dungeon/dungeon.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { dareProgress, daresWon } from "../../src/engine/dare.js";
import { viewOf } from "../../src/engine/view.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { scoreOf } from "../../src/play/ending/score.js";
import { play } from "../../src/play/play.js";
import { newGame } from "../../src/play/start/new-game.js";
import { promisesOf } from "../../src/text/describe/level.js";
import { scenario } from "../support/scenario.js";

const runOf = (seed, rules = STANDARD) => ({ seed, rules, sandbox: false });

/** A map that is played as a level of the dungeon would be, with this dare. */
function dared(brief, rows, { goal = 99, prize = PRIZES[1] } = {}) {
  const room = scenario(
    rows,
    `[hero]\nhp = 900\nac = 11\ninventory = ["wand of fire", "scroll of fire", "quarterstaff", { item = "wand of ball lightning", blessing = 0 }]
[legend]
d = { monster = "jackal", hp = 1, ac = 11, statuses = { paralysed = 99 } }
o = { monster = "hill orc", hp = 900, ac = 11, alertness = "awake" }
q = { monster = "boar", hp = 1, ac = 11, alertness = "awake" }
i = { monster = "hill orc", hp = 900, statuses = { paralysed = 99 }, terrain = "ice" }`,
  );
  const dare = { ...DARES.find((each) => each.brief === brief), goal, prize };
  Object.assign(room.game, { sandbox: false, world: { ...room.game.world, dareAt: () => dare } });
  return room;
}

describe("a dare", () => {
  it.each([
    ["kills at once", ["@ddd+", "d....", "+...."], ["zap a e", "zap a s"], 3],
    ["banked at once", ["-----", ".d.d.", "@....", "+++++"], ["zap a ne"], 1],
    ["reel at once", ["-----", "...o.", "@...o", "+++++"], ["zap a ne"], 2],
    ["kills unhurt", ["@dd+", "d...", "+..."], ["zap a e", "zap a s"], 3],
    ["kills unhurt", ["@dd+", "d...", "+..."], ["zap a e", "zap a self"], 0],
    ["kills by blows", ["@d.", "d..", "+.."], ["move e", "zap a s"], 1],
    ["by broken wand", ["d@d", "..d"], ["move w", "break a"], 2],
    ["potion kills", ["d@d", "..d"], ["move w", "read b"], 2],
    ["far kills", ["@......dd.+"], ["zap d 8,0"], 1],
    ["round corners", ["-----", ".....", "@.|.d", "+++++"], ["zap a ne"], 1],
    ["round corners", ["-----", ".....", "@...d", "+++++"], ["zap a ne"], 0],
    ["ready foes", ["@.d.q+"], ["wait", "zap a e"], 1],
    ["friendly fire", ["@.d.q", "....."], ["wait", "move s"], 1],
    ["drowned", ["@.i.d+"], ["zap a e"], 1],
  ])("counts %s in %j after %j", (brief, rows, actions, count) => {
    const room = dared(brief, rows);
    room.play(...actions);
    expect(dareProgress(room.hero)).toBe(count);
  });

  it("pays once, and adds to the score", () => {
    const room = dared("kills by blows", ["d@d", ".d."], { goal: 2 });
    room.play("move w");
    expect(room.play("move e")).toContain("You win the dare, and 8 maximum HP!");
    room.play("move s");
    expect([room.hero.maxHp, daresWon(room.hero)]).toEqual([908, 1]);
    expect(scoreOf(room.game).parts).toContainEqual(["Dares", 500]);
  });

  it("offers its knack at once, and the pick takes no time", () => {
    const room = dared("kills by blows", ["d@..o"], { goal: 1, prize: PRIZES[0] });
    room.play("move w");
    const { turn, sheet } = room.game;
    const [knack] = sheet.pending.offers;
    room.play(`choose ${knack.name}`);
    expect([room.game.turn, room.game.sheet.knacks]).toEqual([turn, [knack]]);
  });

  it("is told by the stairs, and starts afresh below them", () => {
    const game = newGame({ seed: "dared" });
    const [exit] = game.level.exits;
    expect(promisesOf(viewOf(game), exit).at(-1)).toContain(dareAt(game, exit.to).summary);
    Object.assign(game.hero, { square: exit.square, notes: { dare: 2 } });
    play(game, parseAction("descend"));
    expect(dareProgress(game.hero)).toBe(0);
  });
});

describe("the deal of dares", () => {
  const seeds = Array.from({ length: 40 }, (_, index) => `seed ${index}`);
  const dealt = seeds.flatMap((seed) => ALL_PLACES.flatMap((place) => dareAt(runOf(seed), place) ?? []));

  it("uses every one, in words that fit the sidebar", () => {
    expect(new Set(dealt.map(({ brief }) => brief)).size).toBe(DARES.length);
    expect(dealt.filter(({ brief, goal }) => `Dare ${goal - 1}/${goal} ${brief}`.length > 23)).toEqual([]);
  });

  it("gives a depth's two stairs different dares and prizes", () => {
    for (const seed of seeds) {
      for (const areas of ROUTE.slice(1, -1)) {
        const [one, other] = areas.map((area) => dareAt(runOf(seed), { area }));
        expect([one.brief === other.brief, one.prize === other.prize]).toEqual([false, false]);
      }
    }
  });

  it("lays out oil where the dare is to kill with potions", () => {
    const [place] = ALL_PLACES;
    const dared = seeds.filter((seed) => dareAt(runOf(seed), place).brief === "potion kills");
    expect(dared).not.toEqual([]);
    for (const seed of dared) {
      const { items } = buildLevel({ seed, rules: STANDARD, heat: 0 }, place).level;
      expect(items.some(({ item }) => item.kind.name === "potion of oil" && item.count === 2)).toBe(true);
    }
  });

  it("leaves out the real games' rulesets", () => {
    expect(dareAt(runOf("any", rulesets.get("nethack-3.6.7")), ALL_PLACES[0])).toBeNull();
  });
});
