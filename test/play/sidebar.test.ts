import { describe, expect, it } from "vitest";
import { kit, openGame, playOn, ROOM } from "./support.js";

const SPENT = '{ item = "wand of fire", charges = 0 }, ';

describe("the sidebar", () => {
  it("keeps a charged wand in view however many are empty, and offers it first", () => {
    const { screen } = playOn(ROOM, kit(`${SPENT.repeat(14)}"wand of cold"`));
    expect(screen.text).toMatch(/o col/);
    screen.press("z");
    expect(screen.text).toContain("► o  wand of cold");
  });

  it("drops a blessing before it cuts a name", () => {
    const { screen } = playOn(ROOM, kit('{ item = "wand of magic missile", blessing = 1 }'));
    expect(screen.text).toMatch(/a magic missile +\d/);
  });

  it("never hides a boss or a wand, and puts the worst threat first", () => {
    const legend = '[legend.b]\nmonster = "jackal"\n[legend.c]\nmonster = "soldier"\ninventory = ["wand of fire"]';
    const rows = ["bbbbbbb.a", "bbb@bbb.c", "bbbbbbb.."];
    const world = playOn(rows, kit('"wand of fire", '.repeat(15), "", 'monster = "Orcus"') + legend);
    Object.assign(world.at(8, 1), { threat: "wand", mark: world.hero.square });
    const sidebar = openGame(world.game)
      .screen.rows.slice(0, 18)
      .map((row) => row.slice(57))
      .join("\n");
    for (const letter of "abcdefghijklmno") expect(sidebar).toMatch(new RegExp(`\\b${letter} fir.*\\d`));
    expect(sidebar).toMatch(/p soldier +wand √ \d+\n& Orcus.*\nd2 jackal x8/);
  });

  it("gives like monsters one row, and numbers the rows that share a letter, on the map too", () => {
    const legend = '[legend.b]\nmonster = "jackal"\nhp = 3';
    const { screen } = playOn(["@..a.a.b"], kit("", "", 'monster = "jackal"\nhp = 9') + legend);
    expect(screen.text).toMatch(/d1· d1· d2/);
    expect(screen.text).toMatch(/d1 jackal x2 +9\n.*d2 jackal +3/);
  });

  it("lists by their letters the monsters that have no room for a row", () => {
    const world = playOn(["@..aaaaaaaaaa", "...aaaaaaaaaa"], kit("", "", 'monster = "jackal"\nhp = 30'));
    for (const monster of world.game.level.monsters) monster.hp = monster.id;
    expect(openGame(world.game).screen.text).toMatch(/also d+/);
  });

  it("says that a caster is spent until it can cast again", () => {
    const { screen } = playOn(["@a"], kit("", "hp = 900", 'monster = "kobold shaman"\nlevel = 2'));
    screen.press(".", ".", ".");
    expect(screen.text).toMatch(/shaman +spent/);
  });

  it("leaves a veil and a reflector plain to see on the map", () => {
    const legend = '[legend.b]\nmonster = "silver dragon"';
    const { screen } = playOn(["@..a..b."], kit('"wand of cold"', "", 'monster = "warden"') + legend);
    expect(screen.text).toMatch(/w\)· · D\]/);
  });

  it("lets no item hide that its square is under fire", () => {
    const legend = '[legend.b]\nitems = ["dagger"]';
    const world = playOn(
      ["@.b.a"],
      kit('"wand of cold"', "", 'monster = "soldier"\ninventory = ["wand of fire"]') + legend,
    );
    Object.assign(world.at(4, 0), { threat: "wand", mark: world.hero.square });
    expect(openGame(world.game).screen.text).toContain(")×");
  });

  it("says who will strike next turn, and for about how much, also while aiming", () => {
    const legend = '[legend.b]\nmonster = "troll"\nstatuses = { asleep = 9 }';
    const { screen } = playOn(["a....", "b@a.a"], kit('"wand of cold"', "", 'monster = "troll"') + legend);
    const [, each] = /troll x2 +hits~(\d+)/.exec(screen.text);
    expect(screen.text).toContain(`Blows next turn ~${2 * each}`);
    screen.type("zal");
    expect(screen.text).toContain(`hits you ~${each}`);
  });

  it.each([
    ["firefly", "potion of healing", true],
    ["firefly", "dagger", false],
    ["jackal", "potion of healing", false],
  ])("says whether a %s's blows risk a %s", (monster, item, isAtRisk) => {
    const { screen } = playOn(["@a"], kit(`"${item}"`, "", `monster = "${monster}"`));
    expect(screen.text.includes("Blows risk your pack")).toBe(isAtRisk);
  });

  it("counts the reflections that are left", () => {
    const { screen } = playOn(ROOM, kit('{ item = "amulet of reflection", worn = true, reflections = 3 }'));
    expect(screen.text).toContain("Reflects 3");
  });

  it("lists one mirror, after what can do harm", () => {
    const { screen } = playOn([".bbb.", "..@..", "....a"], `${kit("")}[legend.b]\nmonster = "mirror"`);
    expect(screen.text).toMatch(/soldier.*mirror/s);
    expect(screen.text.match(/0 mirror/g)).toHaveLength(1);
  });
});

it("shows each wand's best shot while the player thinks, and nothing where there is none", () => {
  const { screen } = playOn(["+@...a+", "+.....+"], kit('{ item = "wand of fire", charges = 5 }'));
  screen.advance(0);
  expect(screen.text).toMatch(/a fire +→p +5/);
  screen.type("j");
  screen.advance(0);
  expect(screen.text).toMatch(/a fire +5/);
});
