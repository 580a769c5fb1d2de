import { describe, expect, it } from "vitest";
import { disagreements } from "../odds/agreement.js";
import { scenario } from "../support/scenario.js";

const legend = (spore = 4, other = 'monster = "soldier"\nhp = 900', hero = "hp = 900") =>
  `[hero]\n${hero}\n[legend.e]\nmonster = "gas spore"\nhp = ${spore}\nac = 11\n[legend.a]\n${other}`;

describe("a gas spore", () => {
  it("bursts over 3x3 for 4d6, which nothing resists and nobody saves against", () => {
    const proof = 'monster = "Demogorgon"\nproperties = ["magic resistance", "reflection", "half spell damage"]';
    const { creatures } = scenario(["@..e+", "..a..", "..a.."], legend(4, proof)).odds("zap cold e");
    expect([creatures["2,1"].damage, creatures["2,2"]]).toEqual([expect.closeTo(14, 9), undefined]);
  });

  it("sets off a chain, whose kills are the hero's", () => {
    const room = scenario(["@.e+..", "...e..", "....ea"], legend(4, 'monster = "jackal"\nhp = 2'));
    expect(room.play("zap cold e").filter((text) => text === "The gas spore explodes!")).toHaveLength(3);
    expect([room.game.level.monsters, room.game.deeds.kills]).toEqual([[], 4]);
  });

  it("bursts at a blow, and is named if that kills the hero", () => {
    const room = scenario(["@e"], legend(1, undefined, "hp = 4\nlevel = 30"));
    room.play("move e");
    expect(room.game.outcome).toEqual({ type: "died", killer: "gas spore", means: "explosion" });
  });

  it("waits for the ray under standard, and in NetHack clears its way, with exact odds", () => {
    const behind = (rules, hp) =>
      scenario(["@..eaa.........."], `rules = "${rules}"\n${legend(4, `monster = "soldier"\nac = 11\nhp = ${hp}`)}`);
    const farthest = (rules) => Object.keys(behind(rules, 4).odds("zap cold e").squares).at(-1);
    expect(["standard", "nethack-3.6.7"].map(farthest)).toEqual(["7,0", "9,0"]);
    expect(disagreements(behind("nethack-3.6.7", 15), "zap cold e", 20_000)).toEqual([]);
  });

  it("deals one roll to all, so two spores of equal HP burst together or not at all", () => {
    const rows = ["...e.", "@.x+a", "...e."];
    const room = scenario(rows, `${legend(15)}\n[legend.x]\nmonster = "gas spore"\nhp = 1\nac = 11`);
    const { hit, damage } = room.odds("zap cold e").creatures["4,1"];
    const fifteenUp = 575 / 1296;
    expect([hit, damage]).toEqual([expect.closeTo(fifteenUp, 9), expect.closeTo(28 * fifteenUp, 9)]);
  });

  it.each([5, 14, 25])("with %i HP has exact odds in a crowd", (hp) => {
    const room = scenario(["aeea.", "e@eea", "aeae."], legend(hp, 'monster = "soldier"\nhp = 40', "hp = 70"));
    expect(room.odds("zap fire e").estimated).toBeUndefined();
    expect(disagreements(room, "zap fire e", 5000)).toEqual([]);
  });

  it("has exact odds in a field of sixty, among monsters that each may or may not die", () => {
    const rows = ["@".padEnd(21, "ea"), ...Array(5).fill(".".padEnd(21, "ea"))].map((row, y) =>
      y % 2 ? `${row.slice(1)}e` : row,
    );
    const { estimated, creatures } = scenario(rows, legend(4, 'monster = "soldier"\nhp = 50')).odds(
      "zap magic missile e",
    );
    expect(estimated).toBeUndefined();
    expect(creatures["10,2"].killed).toBeGreaterThan(0.5);
  });
});
