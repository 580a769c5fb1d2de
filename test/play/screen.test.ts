import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { AREA_NAMES } from "../../src/content/areas.js";
import { RandomStream } from "../../src/core/random.js";
import { Property } from "../../src/engine/property.js";
import { newGame } from "../../src/play/start/new-game.js";
import { TIPS } from "../../src/play/tips.js";
import { Keymap } from "../../src/storage/keymap.js";
import { paletteOf } from "../../src/ui/scene/area-palette.js";
import { ITEM_LOOKS, MARKS, TERRAIN_LOOKS } from "../../src/ui/scene/looks.js";
import { MessageLog } from "../../src/ui/screens/game/message-log.js";
import { scratchFolder } from "../support/scratch.js";
import { kit, openGame, playOn, ROOM } from "./support.js";

const LINE = [`@...a${".".repeat(15)}`];
const JACKAL = kit('"wand of lightning"', "", 'monster = "jackal"');
const styleOf = (screen, text) => screen.styleAt(screen.find(text).x, screen.find(text).y);

describe("the map", () => {
  it("draws walls as lines, or in ASCII, and only the hero as @", () => {
    expect(playOn(ROOM, kit("")).screen.text).toMatch(/┌─{19}┐[^@]*│ · @ (· ){5}p · │[^@]*$/);
    const { text } = playOn(ROOM, kit(""), { settings: { ascii: true } }).screen;
    expect(text).toMatch(/ -{21}\n[^@]*\| \. @ (\. ){5}p \. \|/);
  });

  it("dims what is remembered", () => {
    const { screen } = playOn([`<@${".".repeat(20)}`]);
    expect(styleOf(screen, "<").dim).toBe(false);
    screen.press("L");
    expect(styleOf(screen, "<").dim).toBe(true);
  });

  it("goes dark for a blind hero", () => {
    const { screen } = playOn(ROOM, kit('"potion of blindness"'));
    screen.type("qa");
    expect(screen.text).not.toContain("soldier");
    expect(screen.text).toContain(`│ · @ ·${" ".repeat(13)}│`);
    expect(styleOf(screen, "┐").dim).toBe(true);
  });

  it("scrolls over a large map, and the mouse follows", () => {
    const { screen, where } = playOn([`@${".".repeat(150)}`]);
    screen.press("L");
    const { x, y } = screen.find("@");
    screen.click(x - 3, y);
    expect(where()).toBe("147,0");
  });

  it("tells species with one letter apart without colour, and draws each the same in any company", () => {
    const species = ["hobgoblin", "hill orc", "orc shaman"];
    const marksOf = (names) => {
      const legend = names.map((name, index) => `[legend.${"abc"[index]}]\nmonster = "${name}"`).join("\n");
      const { screen } = playOn([`@.${"abc".slice(0, names.length)}`], legend);
      const { x, y } = screen.find("@");
      return names.map((_, index) => {
        const { bold, underline } = screen.styleAt(x + 4 + 2 * index, y);
        return `${screen.rows[y][x + 4 + 2 * index]} ${bold} ${underline}`;
      });
    };
    expect(new Set(marksOf(species)).size).toBe(3);
    expect(marksOf(species)).toEqual(species.flatMap((name) => marksOf([name])));
  });

  it.each(["glyph", "ascii"])("gives each thing its own %s, and no wand a ray's", (form) => {
    const { ":": _doorway, ...terrain } = TERRAIN_LOOKS;
    const looks = [terrain, ITEM_LOOKS, MARKS].flatMap(Object.values);
    const marks = looks.map((look) => `${look[form]} ${look.style.underline} ${look.style.inverse}`);
    expect(new Set(marks).size).toBe(looks.length);
    expect("|-/\\*").not.toContain(ITEM_LOOKS.wand[form]);
  });

  it("shows the ice under a monster", () => {
    const { screen } = playOn(["@.Ia"], kit("", "", 'monster = "yeti"\nterrain = "ice"'));
    const { x, y } = screen.find("@");
    expect(screen.styleAt(x + 6, y).bg).toBe(TERRAIN_LOOKS.I.style.bg);
    expect(screen.text).toMatch(/yeti +ice/);
  });

  it("has a palette for each area", () => {
    expect(new Set(AREA_NAMES.map((area) => paletteOf(area).wall.fg)).size).toBe(AREA_NAMES.length);
    expect(paletteOf("constructor").wall.fg).toBeDefined();
  });
});

describe("a zap", () => {
  it("flies square by square over the scene from before, and a key skips it without being lost", () => {
    const { screen, where } = playOn(LINE, JACKAL, { settings: { animation: "normal" } });
    screen.type("zall");
    expect(screen.text).toContain("@ --· · d");
    screen.advance(25);
    expect(screen.text).toContain("@ ----· d");
    screen.press("l");
    expect(screen.text).toContain("kills the jackal");
    expect([where(), screen.isIdle]).toEqual(["1,0", true]);
  });

  it("bursts as a 3x3", () => {
    const { screen } = playOn(ROOM, kit('"wand of ball lightning"'), { settings: { animation: "normal" } });
    screen.press("z", "a", "enter");
    screen.advance(200);
    expect(screen.text).toMatch(/\*\*\*.*\n.*\*\*\*.*\n.*\*\*\*/);
  });

  it("shows a wound as its number, and then a death", () => {
    const rest = `${kit('"wand of fire"', "", 'monster = "hill orc"\nhp = 200\nac = 20')}[legend.b]\nmonster = "jackal"\nac = 20`;
    const { screen, at } = playOn(["@ab............."], rest, { settings: { animation: "normal" } });
    const orc = at(1, 0);
    const frames = [];
    for (screen.press("tab", "enter"); !screen.isIdle; screen.advance(20)) frames.push(screen.text);
    const firstWith = (text) => frames.findIndex((frame) => frame.includes(text));
    expect(firstWith(`@ ${200 - orc.hp}`)).toBeGreaterThan(0);
    expect(firstWith("--X")).toBeGreaterThan(firstWith(`@ ${200 - orc.hp}`));
  });

  it("names a pack once", () => {
    const { screen } = playOn(
      ["@aa............."],
      kit('"wand of fire"', "", 'monster = "hill orc"\nhp = 200\nac = 20'),
    );
    screen.type("zall");
    expect(screen.text).toMatch(/fire hits the hill orc \(x2\) for \d+ and \d+\./);
  });

  it("has one summary", () => {
    const rest = kit('"wand of fire"', 'properties = ["fire resistance"]', 'monster = "hill orc"\nhp = 200\nac = 20');
    const { screen, at } = playOn(["@...a|"], rest);
    const orc = at(4, 0);
    screen.type("zall");
    expect(screen.text).toMatch(
      new RegExp(`fire (hits the hill orc|bounces and hits the hill orc twice) for ${200 - orc.hp}[.]`),
    );
    expect(screen.text.match(/the hill orc/g)).toHaveLength(1);
  });

  it("names each loss, and makes it stand out", () => {
    const { screen } = playOn(ROOM, kit('"wand of fire", { item = "scroll of identify", count = 30 }', "hp = 500"));
    screen.type("za..");
    expect(styleOf(screen, "of your scrolls of identify burn to ash!")).toMatchObject({ bold: true, underline: true });
    expect(screen.text).toContain("× scroll─of─identify─");
    screen.press(".");
    expect(screen.text).not.toContain("× scroll");
  });

  it("ends the game only once it has been shown", () => {
    const { screen, calls } = playOn(["|@|"], kit('"wand of death"', "ac = 20"), { settings: { animation: "normal" } });
    screen.type("zally");
    expect(calls).toEqual([]);
    screen.advance();
    expect(calls).toEqual(["onEnd"]);
  });
});

describe("threats", () => {
  it("are drawn with their paths and odds, and the preview says what a shot does to them", () => {
    const rest = `${kit('"wand of cold", "potion of oil"', "hp = 20", 'monster = "soldier"\ninventory = ["wand of fire"]')}
      [legend.b]\nmonster = "jackal"\nstatuses = { asleep = 999 }`;
    const world = playOn(["@.b.a..........."], rest);
    Object.assign(world.at(4, 0), { threat: "wand", mark: world.hero.square });
    const { screen } = openGame(world.game);
    expect(screen.text).toContain("@ --d --p");
    expect(screen.text).toMatch(
      /wand of fire: hits you >?\d+% for ~\d+, \d+% FATAL. Catches jackal\s+\d+%.\s+Risks\s+oil/,
    );
    screen.press("tab");
    expect(screen.text).toMatch(/p fire: \d+% to stop it, else \d+% FATAL/);
    screen.press(".");
    expect(screen.text).toMatch(/p fire: still hits you >?\d+% for ~\d+/);
  });

  it("do not promise a shaman's leap when the shot may kill whoever it would leap to", () => {
    const legend = '[legend.b]\nmonster = "jackal"\nalertness = "awake"';
    const world = playOn(
      ["@.b......", ".........", ".....a..."],
      kit('"wand of cold"', "", 'monster = "orc shaman"') + legend,
    );
    world.at(5, 2).threat = "psi bolt";
    const { screen } = openGame(world.game);
    screen.type("zal");
    expect(screen.text).toContain("psi bolt: stopped if all within 3 of you die");
  });

  it("do not call it a miss when the hero will reflect the ray", () => {
    const zapper = 'monster = "soldier"\nalertness = "awake"\ninventory = ["wand of cold"]';
    const gear = '"wand of fire", { item = "shield of reflection", worn = true }';
    const { screen } = playOn(["+@...a+", "+++++++"], kit(gear, "", zapper));
    screen.type("..");
    expect(screen.text).toContain("wand of cold: you reflect it.");
    screen.type("zaj");
    expect(screen.text).toContain("cold: you reflect it");
  });

  it("leave room to warn that a shot may melt the ice underfoot", () => {
    const world = playOn(["@.a|"], kit('"wand of fire"', 'terrain = "ice"', 'monster = "troll"'));
    const { screen } = openGame(world.game);
    screen.type("zal");
    expect(screen.text).toMatch(/\d+% to melt the ice under you/);
  });

  it("fit their odds and the risk to the pack on a line each, when there are two", () => {
    const pack = ["charging", "identify", "teleportation"].map((name) => `"scroll of ${name}"`);
    const world = playOn(
      ["a..@..a"],
      kit(pack, "hp = 20", 'monster = "weeping archangel"\ninventory = ["wand of fire"]'),
    );
    for (const x of [0, 6]) Object.assign(world.at(x, 0), { threat: "wand", mark: world.hero.square });
    const lines = openGame(world.game).screen.rows.filter((row) => row.includes("hits you"));
    const whole = expect.stringMatching(/fire: hits you >?\d+% for ~\d+, \d+% FATAL. Risks 3 items, worst \d+%\./);
    expect(lines).toEqual([whole, whole]);
  });

  it("give a psi bolt the whole map, until any key", () => {
    const { screen } = playOn(ROOM, kit("", "hp = 500", 'monster = "orc shaman"\nlevel = 2'), {
      settings: { animation: "normal" },
    });
    for (let tick = 0; tick < 2000 && !screen.text.includes("█  █ █  █"); tick++) {
      if (screen.isIdle) screen.press(".");
      screen.advance(50);
    }
    expect(screen.text).toContain("█  █ █  █");
    screen.press("escape");
    expect(screen.text).not.toContain("█");
    expect(styleOf(screen, "Your brain is on fire!").inverse).toBe(true);
  });

  it.each([
    ["TOUCH OF DEATH!", ({ at }) => Object.assign(at(8, 2), { threat: "touch of death" })],
    ["ONLY 5 HP LEFT!", ({ hero, at }) => Object.assign(hero, { hp: 5, square: at(8, 2).square - 1 })],
    ["HELD!", ({ game, at }) => Object.assign(game.sheet, { heldBy: at(8, 2).id })],
    ["TURNING TO SLIME!", ({ hero }) => Object.assign(hero, { statuses: { ...hero.statuses, sliming: 5 } })],
  ])("shouts %s", (alarm, arrange) => {
    const world = playOn(ROOM, kit(""));
    arrange(world);
    expect(styleOf(openGame(world.game).screen, alarm).inverse).toBe(true);
  });

  it("raises no alarm at a touch of death that cannot kill", () => {
    const world = playOn(ROOM, kit(""));
    world.hero.properties = Property.MagicResistance;
    world.at(8, 2).threat = "touch of death";
    expect(openGame(world.game).screen.text).not.toContain("TOUCH OF DEATH!");
  });

  it("are described with their numbers", () => {
    const { screen } = playOn(ROOM, kit("", "", 'monster = "lich"'));
    screen.press(";");
    expect(screen.text).toContain("Resists cold, sleep and death.");
    expect(screen.text).toMatch(/A ray hits it \d+%/);
    expect(screen.text).toContain("9% psi bolt for 6-36 (about 21)");
  });
});

describe("hints", () => {
  const hinted = (settings = {}) => playOn(LINE, JACKAL, { settings: { hints: true, ...settings } }).screen.text;

  it("are given once, ever, with the real keys", () => {
    vi.stubEnv("BRAINFIRE_HOME", scratchFolder());
    expect(hinted({ hints: false })).not.toContain("Hint:");
    expect(hinted({ keymap: new Keymap({ aim: ["v"] }) })).toContain("Hint: v aims your best");
    expect(hinted()).not.toContain("aims your best");
  });

  it("stay seen from the first release's file", () => {
    vi.stubEnv("BRAINFIRE_HOME", scratchFolder({ "seen-hints-1.txt": readFileSync("test/fixtures/seen-hints-1.txt") }));
    expect(
      playOn(
        ROOM.map((row) => row.replace("a", ".")),
        "",
        { settings: { hints: true } },
      ).screen.text,
    ).not.toContain("You are the @");
  });

  it("fit on one line", () => {
    const keymap = new Keymap();
    const shown = TIPS.map(({ text }) => text.replace(/\{(.*?)\}/g, (_, name) => keymap.binding(name).keys[0]));
    expect(shown.filter((text) => `Hint: ${text}`.length > 79)).toEqual([]);
  });
});

it("keeps a bounded history", () => {
  const log = new MessageLog([]);
  for (let count = 1; count <= 2000; count++) log.add([{ text: `${count}`, tone: "plain" }]);
  expect([log.messages.length, log.messages.at(-1).text]).toEqual([500, "2000"]);
});

it("survives random keys, clicks and resizes", () => {
  const keys = [..."hjklyubnHLooozzaaabcEiqrtdWTZ,.>_;0@m\\-Y", "enter", "enter", "escape", "escape", "tab", "space"];
  let actions = 0;
  for (let seed = 0; seed < 8; seed++) {
    const dice = RandomStream.of(`${seed}`, "keys");
    const game = newGame({ seed: `${seed}` });
    const { screen } = openGame(game, { settings: { animation: "fast" } });
    for (let count = 0; count < 400 && game.outcome === null; count++) {
      if (dice.oneIn(100)) screen.resize(dice.between(80, 170), dice.between(24, 55));
      else if (dice.oneIn(8)) screen.click(dice.below(80), dice.below(24), dice.pick(["left", "right"]));
      else screen.press(dice.pick(keys));
      screen.advance(dice.below(20));
    }
    actions += game.actions;
  }
  expect(actions).toBeGreaterThan(100);
});

it("does not say that an attack still hits a hero whom the shot moves off its path", () => {
  const rest = `[hero]\nknacks = ["recoil"]\ninventory = ["wand of cold"]
    [legend.a]\nmonster = "soldier"\ninventory = ["wand of fire"]\nthreat = "wand"\nmark = [0, 1]
    [legend.b]\nmonster = "jackal"`;
  const { screen } = openGame(playOn([".a..", "....", ".@b+", "...."], rest).game);
  screen.press("tab", "right");
  expect(screen.text).toContain("misses the square that you end on");
});
