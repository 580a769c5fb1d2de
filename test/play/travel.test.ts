import { describe, expect, it } from "vitest";
import { TOWN } from "../../src/content/areas.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { enterLevel } from "../../src/engine/game.js";
import { newGame } from "../../src/play/start/new-game.js";
import { scenario } from "../support/scenario.js";
import { kit, openGame, playOn, ROOM } from "./support.js";

const hall = (row) => ["-".repeat(row.length + 2), `|${row}|`, "-".repeat(row.length + 2)];
const LONG = ".".repeat(14);

describe("exploring", () => {
  it.each([
    ["wand of fire", "wand of lightning"],
    ["staff of missiles", "staff of firebolts"],
  ])("leaves it to the player to give up an empty %s, and then walks round the find", (empty, find) => {
    const belt = `{ item = "${empty}", charges = 0 }, "wand of cold", "wand of sleep", "wand of digging"`;
    const legend = `[legend.x]\nitems = ["${find}"]\n[legend.y]\nitems = ["potion of oil"]`;
    const world = scenario(["........", "@..x..y.", "........"], `[hero]\ninventory = [${belt}]\n${legend}`);
    world.game.sandbox = false;
    const { screen } = openGame(world.game);
    screen.press("o");
    expect(screen.text).toContain(`Step onto the ${find} if you want it in place of your empty`);
    screen.type("ooo");
    expect([world.item(empty), world.item("potion of oil")]).not.toContain(undefined);
  });

  it("finds the stairs of every area, and comes to an end", () => {
    for (const [index, place] of ALL_PLACES.entries()) {
      if (place.area === TOWN || place.area === "the Zoo") continue;
      const game = newGame({ seed: `explore ${index}` });
      const { level, start } = game.world.buildLevel(game, place);
      level.monsters = level.monsters.filter(({ species }) => species.traits.inert);
      game.hero.square = start;
      enterLevel(game, level);
      game.sight.lookAround(game.hero);
      const { screen } = openGame(game);
      for (let tries = 0; tries < 20 && !screen.text.includes("left to explore"); tries++) screen.press("o");
      expect(screen.text, place.area).toContain("left to explore");
      expect(
        level.exits.filter(({ square }) => level.memory[square] === 0),
        place.area,
      ).toEqual([]);
      expect(game.hero.hp).toBe(game.hero.maxHp);
    }
  });

  it("takes light things, but not heavy ones or what was dropped", () => {
    const { screen, hero } = playOn(
      hall("@..a..."),
      kit('"potion of oil"', "", 'items = ["wand of fire", "chain mail"]'),
    );
    screen.type("daloo");
    expect(hero.inventory.map(({ kind }) => kind.name)).toEqual(["wand of fire"]);
  });

  it("stops at a wand that it does not take, once", () => {
    const { screen, where } = playOn(hall(`@..a${LONG}`), kit("", "", 'items = ["staff of firebolts"]'));
    screen.press("o");
    expect([where(), screen.text]).toEqual(["4,1", expect.stringContaining("You stop at a staff of firebolts")]);
    screen.press("o");
    expect(screen.text).toContain("Nothing is left to explore.");
  });

  it("does not stop again at a wand on the way back", () => {
    const { screen } = playOn(hall(`${LONG}@a${LONG}`), kit("", "", 'items = ["staff of firebolts"]'));
    screen.type("oo");
    expect(screen.text).toContain("Nothing is left to explore.");
  });

  it("takes one step toward a dozer on the second try", () => {
    const { screen, where } = playOn(hall("@......a"), kit("", "", 'monster = "troll"\nalertness = "dozing"'));
    screen.type("oo");
    expect(where()).toBe("2,1");
  });

  it("neither wakes a dozer nor opens a cage", () => {
    const dozing = playOn(hall(`@...a${LONG}`), kit("", "", 'monster = "troll"\nalertness = "dozing"'));
    dozing.screen.press("o");
    expect([dozing.game.turn, dozing.screen.text]).toEqual([1, expect.stringContaining("it would wake")]);
    const rows = ["-".repeat(20), `|@.Fa${LONG}|`, `|..+.${LONG}|`, "-".repeat(20)];
    const caged = playOn(rows, kit("", "", 'monster = "troll"\nalertness = "sleeping"'));
    caged.screen.type("ooo");
    expect([caged.terrain(3, 2), caged.screen.text]).toEqual(["closed door", expect.stringContaining("past a door")]);
  });

  it("fetches what was seen before the game was continued", () => {
    const world = scenario(ROOM, kit("", "", 'items = ["wand of fire"]'));
    world.play("wait", "wait");
    openGame(world.game).screen.press("o");
    expect(world.game.hero.inventory.map(({ kind }) => kind.name)).toEqual(["wand of fire"]);
  });

  it("offers a town's shops by name, walks to one and opens it", () => {
    const { game, where } = scenario(ROOM, kit("", "", 'site = "pawn shop"'));
    game.level.place = { depth: 3, area: TOWN };
    const { screen } = openGame(game);
    screen.press("o");
    expect(screen.text).toContain("1  Pawn shop");
    screen.press("1");
    expect(where()).toBe("8,2");
    expect(screen.text).toContain(": buy. Gold");
  });

  it("stops when a monster comes into sight, and refuses while it can reach you", () => {
    const { screen, game } = playOn(hall(`@${LONG}a`), kit("", "", 'monster = "lich"'));
    screen.press("o");
    expect(screen.text).toContain("You see a lich.");
    const { turn } = game;
    screen.press("o");
    expect(screen.text).toContain("Not with the lich in sight.");
    expect(game.turn).toBe(turn);
  });

  it.each([
    ["a mirror", 'monster = "mirror"'],
    ["a sleeper", 'monster = "troll"\nstatuses = { asleep = 999 }'],
    ["a gas spore", 'monster = "gas spore"'],
    ["a dozing gas spore", 'monster = "gas spore"\nalertness = "dozing"'],
    ["a dozing eel", 'monster = "giant eel"\nterrain = "pool"\nalertness = "dozing"'],
    ["an eel", 'monster = "giant eel"\nterrain = "pool"'],
  ])("goes past %s, unhurt", (_, monster) => {
    const rows = [`...a${LONG}`, `....${LONG}`, `@...${LONG}`];
    const { screen, hero } = playOn(rows, kit("", "", monster));
    screen.type("oo");
    expect(screen.text).toContain("Nothing is left to explore.");
    expect(hero.hp).toBe(hero.maxHp);
  });
});

describe("getting about", () => {
  it("runs along a corridor's bends to the next room", () => {
    const { screen, where } = playOn(["@###     ", "   #  |..", "   ####.."]);
    screen.press("L");
    expect(where()).toBe("7,2");
  });

  it("walks round hazards to the stairs, names what is below, and goes down", () => {
    const { screen, game, hero } = playOn(["@.L^P.>", "......."]);
    screen.press(">");
    expect(screen.text).toMatch(/Stairs down to \w+.*, at depth 2\./);
    expect(hero.hp).toBe(hero.maxHp);
    screen.press(">");
    expect(game.level.place.depth).toBe(2);
  });

  it("stops once before a door with a sleeper behind it", () => {
    const rows = ["---------", "|@..Fa..|", "|...+..>|", "---------"];
    const { screen, terrain } = playOn(
      rows,
      `revealed = true\n${kit("", "", 'monster = "troll"\nalertness = "sleeping"')}`,
    );
    screen.press(">");
    expect([terrain(4, 2), screen.text]).toEqual(["closed door", expect.stringContaining("may wake")]);
    screen.press(">");
    expect(terrain(4, 2)).toBe("open door");
  });

  it("travels to a click or to the cursor", () => {
    const { screen, where } = playOn(hall("@......."));
    const { x, y } = screen.find("@");
    screen.click(x + 10, y);
    expect(where()).toBe("6,1");
    screen.type("_hhh.");
    expect(where()).toBe("3,1");
  });

  it("stops for Esc, and finishes before any other key", () => {
    const walk = (key) => {
      const { screen, where } = playOn(hall("@......."), "", { settings: { animation: "normal" } });
      screen.press("L", key);
      screen.advance();
      return where();
    };
    expect([walk("escape"), walk("h")]).toEqual(["2,1", "7,1"]);
  });

  it("waits out blindness, unless something comes", () => {
    const alone = playOn(hall("@..."), "[hero]\nstatuses = { blind = 30 }");
    alone.screen.press("0");
    expect(alone.screen.text).toContain("You can see again.");
    const hunted = playOn(hall("@....a"), kit("", "statuses = { blind = 30 }", 'monster = "jackal"'));
    hunted.screen.press("0");
    expect(hunted.hero.statuses.blind).toBeGreaterThan(20);
  });

  it.each([
    ["L", "lava"],
    ["P", "deep water"],
    ["}", "deep water"],
    ["&", "trifid"],
  ])("asks before %s, and no direction key answers", (glyph, name) => {
    const { screen, game } = playOn(hall(`@${glyph}`));
    screen.type("llyY");
    expect(screen.text).toMatch(new RegExp(`Step into.*${name}`));
    expect(game.turn).toBe(1);
    screen.press("!");
    expect(game.actions > 0 || game.outcome !== null).toBe(true);
  });

  it("stops once before a cage that is the first step to the stairs, and goes round one where it can", () => {
    const walk = (rows, times) => {
      const { game, terrain, where } = scenario(rows, "revealed = true");
      game.level.place = { depth: 2, area: "the Zoo" };
      openGame(game).screen.type(">".repeat(times));
      return [terrain(1, 0), where()];
    };
    expect(walk(["@+.>"], 1)).toEqual(["closed door", "0,0"]);
    expect(walk(["@+.>"], 2)[0]).toBe("open door");
    expect(walk(["@+.>", ".-..", "...."], 1)).toEqual(["closed door", "3,0"]);
  });

  it("closes a door", () => {
    const { screen, terrain } = playOn(hall("@'"));
    screen.type("cl");
    expect(terrain(2, 1)).toBe("closed door");
  });
});
