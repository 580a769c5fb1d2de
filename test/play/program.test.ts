import { describe, expect, it } from "vitest";
import { mapText } from "../support/scenario.js";
import { scratchFolder } from "../support/scratch.js";
import { startProgram } from "../support/terminal-session.js";
import { kit } from "./support.js";

const ROWS = ["-------------", "|...........|", "|s@...a.....|", "|...........|", "|...........|", "-------------"];
const PACK = '"wand of lightning", "wand of ball lightning", "scroll of identify", "bag"';
const SHOP = '[legend.s]\nsite = "general store"\nstock = ["potion of oil"]';
const MAP = mapText(ROWS, kit(PACK, "", 'monster = "jackal"\nstatuses = { asleep = 999 }') + SHOP);

describe.each([
  [80, 24],
  [160, 50],
])("the built program at %ix%i", (width, height) => {
  async function start(env = {}) {
    const cwd = scratchFolder({ "room.toml": MAP });
    const program = startProgram(["--map", "room.toml", "--seed", "bank"], { width, height, cwd, env });
    await program.waitFor("T:1");
    return program;
  }

  it("bounces lightning off a wall into a monster", async () => {
    const program = await start({ NO_COLOR: "1" });
    program.type("zau");
    await program.waitFor(/Aiming north-east/);
    await program.waitFor(/♦[^\n]*\n[^\n]*\/[ ·]+\\/);
    await program.waitFor(/jackal +9\d +9\d/);
    program.type("u");
    await program.waitFor(/The bolt of lightning bounces.* and kills the jackal!/);
    await program.waitFor("T:2");
    program.press("ctrl-c");
    await program.exited;
    expect(program.isRestored).toBe(true);
  });

  it("opens and closes each of its screens", async () => {
    const program = await start();
    const visits = [
      ["i", "Inventory: weight"],
      [";", "A ray hits it"],
      ["_", "go there"],
      ["@", "Strength 12"],
      ["\\", "Discoveries"],
      ["m", "Nothing has happened yet."],
      ["E-", "Write in the dust"],
      ["aa", "It will burst around you."],
      ["adi", "Put in: one turn for all"],
      ["c", "which direction?"],
      ["h,", "General store: buy"],
      ["zb", "Aiming at 6,2."],
    ];
    for (const [keys, sign] of visits) {
      program.type(keys);
      await program.waitFor(sign);
      program.press("escape");
      await program.waitFor((text) => !text.includes(sign));
    }
    program.type("rc");
    await program.waitFor("Scroll of identify: choose");
    program.type("aza..");
    await program.waitFor(/Danger.*\n.*100% to hit you/);
  });
});
