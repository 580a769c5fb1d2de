import { describe, expect, it } from "vitest";
import { revealMap } from "../../src/engine/sight/memory.js";
import { scenario } from "../support/scenario.js";
import { botPlays } from "./support.js";

const COLD = '{ item = "wand of cold", charges = 8 }';

/** A walled room that the hero knows by heart. */
function room(rows, { pack = COLD, hero = "", legend = "" } = {}) {
  const edge = "-".repeat(rows[0].length + 2);
  const grid = [edge, ...rows.map((row) => `|${row}|`), edge];
  const played = scenario(grid, `[hero]\ninventory = [${pack}]\n${hero}\n${legend}`);
  revealMap(played.game.level);
  return played;
}

const monster = (name, rest = "") => `[legend.a]\nmonster = "${name}"\n${rest}`;
const isZap = (action) => action.startsWith("zap");
const BOTS = ["brawler", "gunner", "tactician"];

describe("shooting", () => {
  const sleeper = { legend: monster("troll", 'alertness = "sleeping"\nhp = 15') };

  it("the tactician banks a shot where the gunner sees none", () => {
    const caged = () => room(["FFFFF", "@FFFF", "FFFaF"], sleeper);
    expect(botPlays(caged().game, "tactician", 1)).toEqual(["zap a se"]);
    expect(botPlays(caged().game, "gunner", 10).filter(isZap)).toEqual([]);
  });

  it("the gunner takes a straight shot, and the brawler none", () => {
    const hall = () => room(["@....a............"], sleeper);
    expect(botPlays(hall().game, "gunner", 1)).toEqual(["zap a e"]);
    expect(botPlays(hall().game, "brawler", 10).filter(isZap)).toEqual([]);
  });

  it.each(["gunner", "tactician"])("the %s backs off before a shot that would come back and kill it", (name) => {
    const cramped = room([".......@a"], { ...sleeper, hero: "hp = 30" });
    const actions = botPlays(cramped.game, name, 10, () => cramped.game.deeds.zaps > 0);
    expect([actions[0], cramped.game.deeds.zaps, cramped.hero.hp]).toEqual(["move w", 1, 30]);
  });

  it("picks the wand that the target does not resist", () => {
    const pack = `${COLD}, { item = "wand of fire", charges = 8 }`;
    const hall = room(["@....a............"], { pack, legend: monster("yeti", 'alertness = "sleeping"') });
    expect(botPlays(hall.game, "tactician", 6).find(isZap)).toMatch(/^zap b/);
  });
});

describe.each(BOTS)("the %s", (name) => {
  it("steps out of a drawn wand's line", () => {
    const legend = monster("soldier", `inventory = [${COLD}]`);
    const open = room(["........", "@.....a.", "........"], { pack: "", legend });
    expect(open.play("wait", "wait").join()).toContain("draws a wand");
    botPlays(open.game, name, 1);
    expect([open.where(), open.hero.hp]).toEqual([expect.not.stringMatching(/,2$/), 50]);
  });

  it("steps away from the touch of death", () => {
    const open = room([".....", "..@a.", "....."], { legend: monster("Orcus"), hero: "hp = 150" });
    open.at(4, 2).threat = "touch of death";
    expect(botPlays(open.game, name, 1)).toEqual([expect.stringMatching(/^move [ns]?w$/)]);
  });

  it("burns off slime", () => {
    const slimed = room(["@."], { pack: '"scroll of fire"', hero: "statuses = { sliming = 8 }" });
    botPlays(slimed.game, name, 1);
    expect(slimed.hero.statuses.sliming).toBe(0);
  });

  it("waits out blindness", () => {
    const dark = room(["@...>"], { pack: "", hero: "statuses = { blind = 3 }" });
    expect(botPlays(dark.game, name, 4)).toEqual(["wait", "wait", "wait", "move e"]);
  });

  it("heals when badly hurt", () => {
    const hurt = room(["@.>"], { pack: '"potion of healing"' });
    hurt.hero.hp = 10;
    expect(botPlays(hurt.game, name, 1)).toEqual(["quaff a"]);
  });

  it("fetches armour and wears it before it takes the stairs", () => {
    const hall = room(["$.@>"], { legend: '[legend."$"]\nitems = ["chain mail"]' });
    botPlays(hall.game, name, 20, () => hall.game.level.place.depth > 1);
    expect([hall.game.level.place.depth, hall.hero.ac]).toEqual([2, 5]);
  });
});

it("recharges its strongest empty wand", () => {
  const pack =
    '{ item = "wand of magic missile", charges = 0 }, { item = "wand of cold", charges = 0 }, "scroll of charging"';
  expect(botPlays(room(["@.>"], { pack }).game, "gunner", 2)).toEqual(["read c", "choose b"]);
});

it("cannot tell apart two games that look alike", () => {
  const opening = (hidden) =>
    botPlays(scenario(["-------", `|@..-${hidden}|`, "|...--|", "-------"], monster("troll")).game, "tactician", 6);
  expect(opening("a")).toEqual(opening("."));
});
