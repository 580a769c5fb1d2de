import { describe, expect, it } from "vitest";
import { scenario } from "../support/scenario.js";
import { kit, openGame, playOn, ROOM } from "./support.js";

const YARD = ["------", "|@a..|", "------"];
const shop = (site, inventory, gold = 1000) => {
  const world = playOn(YARD, kit(inventory, `gold = ${gold}`, site));
  world.screen.press("l", ",");
  return world;
};

describe("items", () => {
  it("are listed with their weight and what can destroy them, each with a menu", () => {
    const { screen, item } = playOn(ROOM, kit('"wand of fire", "wand of lightning", "potion of healing"'));
    screen.press("i");
    expect(screen.text).toContain("weight 24/300");
    expect(screen.text).toMatch(/wand of fire \(\d\) +fears shock/);
    expect(screen.text).toMatch(/wand of lightning \(\d\) +7/);
    expect(screen.text).toMatch(/potion of healing +fears fire, cold/);
    screen.press("c");
    screen.clickOn("Quaff");
    expect(item("potion of healing")).toBeUndefined();
  });

  it("ask before a known scroll of fire is read, and give an unknown one away to nobody", () => {
    const { screen, game } = playOn(ROOM, kit('"scroll of fire"'));
    screen.type("ra");
    expect([screen.text, game.actions]).toEqual([expect.stringContaining("It burns you for 1d6"), 0]);
    screen.type("y");
    expect(game.actions).toBe(1);
    const unknown = playOn(ROOM, kit('{ item = "scroll of fire", identified = false }'));
    unknown.screen.type("ra");
    expect(unknown.game.actions).toBe(1);
  });

  it("are worn, removed, dropped and picked up one at a time", () => {
    const { screen, hero, item } = playOn(ROOM, kit('"helmet", "dagger"'));
    screen.type("Wa");
    expect(hero.ac).toBe(9);
    screen.type("Tadadb,b");
    expect([item("helmet"), item("dagger")].filter(Boolean)).toHaveLength(1);
    screen.press("enter");
    expect(hero.inventory).toHaveLength(2);
  });

  it("go into the bag and out again, many in one turn", () => {
    const { screen, game, hero } = playOn(ROOM, kit('"bag", "potion of oil", "scroll of fire"'));
    screen.press(..."aaibc", "enter");
    expect([game.turn, ...hero.inventory.map(({ bagged }) => bagged)]).toEqual([2, false, true, true]);
    screen.press(..."aao", "space", "enter");
    expect(hero.inventory.map(({ bagged }) => bagged)).toEqual([false, false, true]);
  });

  it("engrave with a finger or a wand, and a cancel names a wand without blinding", () => {
    const { screen, hero, view } = playOn(
      ROOM,
      kit('{ item = "wand of lightning", identified = false }, "wand of fire"'),
    );
    screen.press("E", "-", "h", "i", "enter");
    expect(screen.text).toContain("in the dust");
    screen.press("E", "a", "escape");
    expect(screen.text).toContain("is a wand of lightning");
    expect(hero.statuses.blind).toBe(0);
    screen.press("E", "b", "enter");
    expect(view().warded).toBe(true);
    expect(screen.text).toContain("On Elbereth");
  });

  it("show up among the discoveries only once identified", () => {
    const { screen } = playOn(ROOM, kit('{ item = "wand of fire", identified = false }'));
    screen.press("\\", "end");
    expect(screen.text).not.toContain("wand of fire");
    screen.press("escape", "E", "a", "escape", "\\", "end");
    expect(screen.text).toMatch(/wand of fire +\w+, 175 gold/);
  });
});

describe("a scroll's question", () => {
  it("gives the risk of an explosion, and asks before taking it", () => {
    const { screen, item, game } = playOn(ROOM, kit('"scroll of charging", { item = "wand of fire", recharges = 5 }'));
    screen.type("ra");
    expect(screen.text).toContain("36% to explode");
    screen.type("bn");
    expect(item("wand of fire").recharges).toBe(5);
    screen.type("by");
    expect(game.sheet.pending).toBeNull();
  });

  it.each([
    ["blessing = 0", "3-8"],
    ["blessing = 1", "4-8"],
    ["blessing = -1", "0"],
    ["blessing = -1, blessing_known = false", "3-8"],
  ])("shows what charging will do, as far as is known, with %s", (blessing, range) => {
    const { screen } = playOn(
      ROOM,
      kit(`{ item = "scroll of charging", ${blessing} }, { item = "wand of fire", charges = 2 }`),
    );
    screen.type("ra");
    expect(screen.text).toContain(`has 2, will have ${range}, 0% to explode`);
  });

  it("asks before the scroll is wasted", () => {
    const { screen, game } = playOn(ROOM, kit('"scroll of acquirement"'));
    screen.press("r", "a", "escape", "n");
    screen.clickOn("ring");
    expect(game.hero.inventory.map(({ kind }) => kind.itemClass)).toEqual(["ring"]);
  });

  it.each([
    ['"scroll of identify", "dagger"', "read a", "Scroll of identify"],
    ['"staff of firebolts"', "ready a", "The charge is spent already"],
  ])("is put again when a game is continued with %s", (inventory, action, prompt) => {
    const world = scenario(ROOM, kit(inventory));
    world.play(action);
    const { screen } = openGame(world.game);
    screen.advance();
    expect(screen.text).toContain(prompt);
  });
});

describe("trade", () => {
  it("says how many of a wand's charges a full belt would leave behind", () => {
    const belt = '{ item = "wand of cold", charges = 6 }, "wand of fire", "wand of sleep", "wand of digging"';
    const { screen, game } = shop('site = "general store"\nstock = [{ item = "wand of cold", charges = 6 }]', belt);
    game.sandbox = false;
    screen.press("escape", ".", "enter", "enter");
    expect(screen.text.replace(/[│\s]+/g, " ")).toContain("no room for 4 of its charges");
  });

  it("buys and sells, with prices and what they reveal", () => {
    const stock = ["fire", "cold"].map((name) => `{ item = "wand of ${name}", identified = false }`);
    const { screen, game, item } = shop(`site = "general store"\nstock = [${stock}]`, '"axe"');
    expect(screen.text).toContain("175 gold");
    expect(screen.text).toMatch(/By its price, one of: fire,[ │\n]+cold\./);
    screen.press("enter");
    expect(screen.text).toMatch(/Buy an? \w+ wand for 175 gold\?/);
    screen.press("enter");
    expect(game.sheet.gold).toBe(1000);
    screen.press("a", "y");
    expect(item("wand of fire")).toBeDefined();
    screen.press("tab", "a");
    expect(screen.text).toContain("Sell an axe for 10 gold?");
    screen.press("enter");
    expect(item("axe")).toBeDefined();
    screen.press("a", "y");
    expect(game.sheet.gold).toBe(1000 - 175 + 10);
  });

  it("keeps each ware's letter when another is bought", () => {
    const { screen, hero } = shop(
      'site = "general store"\nstock = ["potion of oil", "potion of healing", "potion of water"]',
      "",
    );
    screen.type("ayacy");
    expect(hero.inventory.map(({ kind }) => kind.name)).toEqual(["potion of oil", "potion of water"]);
    expect(screen.text).toMatch(/b {2}potion of healing/);
  });

  it("says why a deal fails", () => {
    const { screen } = shop('site = "general store"\nstock = ["wand of fire"]', "", 5);
    screen.press("a");
    expect(screen.text).toContain("You cannot afford that.");
  });

  it.each([
    ["furnace", '"tooled horn", "wand of fire"', "fire horn"],
    ["Ambrosias", '"tesla monster whip"', "wand of ball lightning"],
  ])("has the %s make things", (site, inventory, product) => {
    const { screen, item } = shop(`site = "${site}"`, inventory);
    screen.press("enter", "y");
    expect(item(product)).toBeDefined();
    expect(screen.text).toContain("Bring");
  });
});

describe("the belt", () => {
  it("asks which wand to give up when it is full", () => {
    const wands = ["fire", "cold", "sleep", "digging"].map((kind) => `"wand of ${kind}"`).join();
    const { game, hero } = scenario(["@a"], kit(wands, "", 'items = ["wand of lightning"]'));
    game.sandbox = false;
    const { screen } = openGame(game);
    screen.type("l,");
    expect(screen.text).toMatch(/Give up which for a wand of lightning/);
    screen.press("c");
    expect(hero.inventory.map(({ kind }) => kind.name.slice(8)).sort()).toEqual([
      "cold",
      "digging",
      "fire",
      "lightning",
    ]);
  });

  it("offers a wand to throw only with the knack for it", () => {
    const thrower = (knacks) => playOn(ROOM, kit('"wand of fire"', `knacks = [${knacks}]`));
    const plain = thrower("");
    plain.screen.press("t");
    expect(plain.screen.text).toContain("You have no potions to throw.");
    const { screen, hero } = thrower('"grenadier"');
    expect(screen.text).toContain("grenadier");
    screen.press("t", "a", "enter");
    expect([hero.inventory, screen.text]).toEqual([[], expect.stringMatching(/blast (kills|hits) the soldier/)]);
  });
});

it("offers three knacks with their diagrams, and takes none on a stray Enter", () => {
  const { game } = scenario(ROOM, kit(""));
  const offers = ["fork", "glide", "ghost"].map((name) => game.world.knacks.find((knack) => knack.name === name));
  game.sheet.pending = { type: "knack", offers };
  const { screen } = openGame(game);
  screen.advance();
  screen.press("enter");
  expect(screen.text).toMatch(/1 {2}Fork.*splits in two.*2 {2}Glide.*3 {2}Ghost/s);
  expect(screen.text).toContain("@ --X X --X");
  screen.press("2", "enter");
  expect([game.sheet.knacks, game.sheet.pending]).toEqual([[offers[1]], null]);
  expect(screen.rows[2]).toContain("glide");
});
