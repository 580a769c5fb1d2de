import { describe, expect, it } from "vitest";
import { InputError } from "../../src/core/input-error.js";
import { RandomStream } from "../../src/core/random.js";
import { passingSession } from "../../src/play/session.js";
import { LineGame } from "../../src/ui/line-mode/line-game.js";
import { LineMenu } from "../../src/ui/line-mode/line-menu.js";
import { runProgram } from "../support/program.js";
import { scenario } from "../support/scenario.js";
import { scratchFolder } from "../support/scratch.js";
import { startProgram } from "../support/terminal-session.js";
import { freshHome, LAVA_MAP } from "./home.js";

const ROOM = ["---------", "|......o|", "|.@.....|", "|.L.!..>|", "---------"];
const REST = `[hero]
hp = 20
inventory = [{ item = "wand of fire", charges = 3 }]
[legend.o]
monster = "hobgoblin"
alertness = "sleeping"
[legend."!"]
items = ["potion of healing"]`;

function talk() {
  const { game } = scenario(ROOM, REST);
  const lines = new LineGame(passingSession(game));
  return { game, say: (line) => lines.respond(line).join("\n") };
}

describe("line mode", () => {
  it("repeats an action, as far as a question", () => {
    const { game, say } = talk();
    say("wait x3");
    expect(game.actions).toBe(3);
    expect([say("s x2"), game.actions]).toEqual([expect.stringContaining("Type yes or no"), 3]);
  });

  it("asks before readying a stick that may be cursed", () => {
    const pack = '[{ item = "staff of lightning bolts", charges = 3, blessing_known = false }]';
    const { game } = scenario(["@..."], `[hero]\ninventory = ${pack}`);
    expect(new LineGame(passingSession(game)).respond("ready a").join()).toContain("may be cursed");
    expect(game.sheet.pending).toBeNull();
  });

  it("tells monsters, items and walls by direction and distance", () => {
    const told = talk().say("look");
    expect(told).toContain("Hobgoblin, 5 of 5 HP, sleeping: 5 east 1 north, at 7,1.");
    expect(told).toContain("A potion of healing: 2 east 1 south, at 4,3.");
    expect(told).toMatch(/wall 2 north, .* lava 1 south/);
  });

  it("draws the map in numbered rows, with items as stars", () => {
    expect(talk().say("map")).toMatch(/^ {2}0 -+\n.*o.*\n.*@.*\n {2}3 .*L\.\*/);
  });

  it("finds the aims that reach a monster, at no cost", () => {
    const { game, say } = talk();
    const { turn } = game;
    expect(say("odds a")).toMatch(/\nzap a se: The hobgoblin at 7,1: 9\d% to be hit[\s\S]*only you: n, .*w/);
    expect(say("odds from n")).toMatch(/at 2,1:[\s\S]*\nzap a e: The hobgoblin/);
    expect(say("odds a w")).toMatch(/You: >99% to be hit/);
    expect([game.turn, game.hero.inventory[0].charges]).toEqual([turn, 3]);
  });

  it.each([
    ["zap a w", /fatal.*yes or no/],
    ["s", /lava.*yes or no/],
  ])("asks before %s, and only yes agrees", (line, question) => {
    const { game, say } = talk();
    expect(say(line)).toMatch(question);
    expect(say(line)).toBe("You hold back.");
    expect(game.actions).toBe(0);
    say(line);
    say("YES");
    expect(game.actions).toBe(1);
  });

  it("explores, and walks to the stairs", () => {
    const { game, say } = talk();
    expect(say("explore")).toContain("potion of healing");
    expect(say("stairs")).toContain('Type "descend"');
    say("descend");
    expect(game.level.place.depth).toBe(2);
  });

  it("tells an enemy's aim with its odds, and the steps that get clear of it", () => {
    const soldier = '[legend.s]\nmonster = "soldier"\ninventory = ["wand of fire"]';
    const lines = new LineGame(passingSession(scenario(["-------", "|@...s|", "|.-----", "---"], soldier).game));
    const told = [1, 2].map(() => lines.respond("wait").join("\n"))[1];
    expect(told).toMatch(/carrying .*wand of fire[\s\S]*wand of fire: hits you >?\d+%.*\nSteps that get clear: s\.$/);
  });

  it("aims a safe stick for free, and fires again with one letter", () => {
    const pack = '[hero]\ninventory = [{ item = "staff of lightning bolts", charges = 3 }]';
    const { game } = scenario(["@..o"], `${pack}\n[legend.o]\nmonster = "troll"\nhp = 500`);
    const lines = new LineGame(passingSession(game));
    expect(lines.respond("ready a").join()).toContain("zap a 3,0: The troll");
    expect([game.sheet.pending, game.hero.inventory[0].charges]).toEqual([null, 3]);
    for (const line of ["zap a 3,0", "f"]) lines.respond(line);
    expect(game.hero.inventory[0].charges).toBe(1);
  });

  it("offers the knacks by name after the stairs", () => {
    const { game } = scenario(["@>"]);
    const lines = new LineGame(passingSession(game));
    lines.respond("e");
    const [choice] = lines.respond("descend").at(-1).split(":");
    lines.respond(choice);
    expect(`choose ${game.sheet.knacks[0].name}`).toBe(choice);
  });

  it("starts a game at a heat, and tells its rules and the belt", () => {
    freshHome();
    const menu = new LineMenu();
    expect(menu.respond("new firefighter heat 3").join()).toMatch(/^Firefighter.*Heat 3: /);
    expect(menu.respond("i").join()).toMatch(/Belt: \d of \d wands/);
    menu.close();
  });

  it("suggests the nearest command", () => {
    expect(() => talk().say("explor")).toThrow('did you mean "explore"');
    expect(() => talk().say("zapp a e")).toThrow('did you mean "zap"');
  });

  it("answers any jumble of its own words with text or an input error", () => {
    freshHome();
    const dice = RandomStream.of("jumble", "test");
    const verbs =
      "look odds map here explore stairs descend travel run rest zap break read choose yes again continue new ne s";
    const words = ["", "", "a", "b", "a e", "a 9,9", "ne", "9,9", "999,1", "break a", "cancel", "a self", "\x1b", "0"];
    const menu = new LineMenu();
    menu.start({ seed: "jumble" });
    let answered = 0;
    for (let count = 0; count < 1500; count++) {
      try {
        expect(menu.respond(`${dice.pick(verbs.split(" "))} ${dice.pick(words)}`.trim()).join()).not.toMatch(
          /undefined|NaN/,
        );
        answered++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    menu.close();
    expect(answered).toBeGreaterThan(300);
  });

  it("saves a game that a later run continues", () => {
    const env = { BRAINFIRE_HOME: scratchFolder() };
    runProgram(["--line-mode", "--seed", "42"], { env, input: "wait\r\nwait\r\n" });
    const { stdout, status } = runProgram(["--line-mode"], { env, input: "continue\nquit\n" });
    expect(stdout).toMatch(/continue 1: Wizard, depth 1, T:3[\s\S]*seed 42[\s\S]*T:3/);
    expect(status).toBe(0);
  });

  it("is what a dumb terminal gets, through to the ending, with no escape sequence", async () => {
    const cwd = scratchFolder({ "lava.toml": LAVA_MAP });
    const program = startProgram(["--map", "lava.toml"], { cwd, env: { TERM: "dumb" } });
    await program.waitFor("T:1");
    program.type("e\ryes\r");
    await program.waitFor(/Burned in lava on depth 1[\s\S]*"again"/);
    program.press("ctrl-c");
    expect(await program.exited).toMatchObject({ exitCode: 0 });
    expect(program.output).not.toContain("\x1b");
  });
});
