import { describe, expect, it } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { traceAction } from "../../src/play/aiming/trace.js";
import { scenario } from "../support/scenario.js";

const LEGEND = `[legend]
r = { terrain = "rising vane" }
f = { terrain = "falling vane" }
p = { terrain = "prism" }
o = { monster = "hill orc", hp = 1000, ac = 11 }
z = { monster = "troll", hp = 50, alertness = "awake", inventory = ["wand of cold"] }
`;
const room = (rows) => scenario(rows, `[hero]\nhp = 500\n${LEGEND}`);
const OPEN = ".............";
const around = (middle) => [...Array(6).fill(OPEN), middle, ...Array(6).fill(OPEN)];
const sure = ({ squares }) => Object.keys(squares).filter((label) => squares[label] > 0.99);

describe("a vane", () => {
  it.each([
    ["r", "6,0"],
    ["f", "6,12"],
  ])("turns a straight ray a quarter turn, at no cost in range (%s)", (vane, end) => {
    const odds = room(around(`.....@${vane}......`)).odds("zap fire e");
    expect(odds.squares[end]).toBe(1);
    expect(odds.squares["7,6"]).toBeUndefined();
  });

  it("lets a diagonal ray by along its edge, and sends one back off its face", () => {
    const rows = around("......r......");
    expect(sure(room(rows.with(7, ".....@.......")).odds("zap fire ne"))).toContain("9,3");
    expect(sure(room(rows.with(5, ".....@.......")).odds("zap fire se"))).toContain("3,3");
  });

  it("makes a bank shot, so that its victim reels", () => {
    const game = room(around(".....@r......").with(4, "......o......"));
    expect(game.play("zap cold e").join(" ")).toContain("reels");
  });

  it("swivels at a push, in no time", () => {
    const game = room(["@r...o"]);
    expect(game.play("move e")).toEqual(["You swivel the vane."]);
    expect([game.terrain(1, 0), game.where(), game.game.turn]).toEqual(["falling vane", "0,0", 1]);
    game.play("move e");
    expect(game.terrain(1, 0)).toBe("rising vane");
  });

  it("is used by a monster with a wand, and a push turns its shot on another", () => {
    const game = room(["---------", "....@....", "z...r....", "....o....", ".........", "........."]);
    game.at(4, 3).statuses = { ...game.at(4, 3).statuses, paralysed: 50 };
    game.play("wait");
    expect(game.at(0, 2).threat).toBe("wand");
    game.play("move s", "wait");
    expect(game.at(4, 3).hp).toBeLessThan(1000);
  });

  it("stops a bolt", () => {
    expect(room(["@.r.o"]).odds("zap lightning bolts 4,0").creatures["4,0"]?.hit ?? 0).toBe(0);
  });
});

describe("a prism", () => {
  it("splits a ray into three bank shots", () => {
    const game = room(around(".....@p.o....").with(4, "........o....").with(8, "........o...."));
    const { creatures } = game.odds("zap cold e");
    expect(["8,4", "8,6", "8,8"].map((label) => creatures[label].statuses.stunned)).toEqual([1, 1, 1]);
  });

  it("lets a ray that has bounced through whole", () => {
    const odds = room(around(".....@r......").with(4, "......p......")).odds("zap fire e");
    expect(sure(odds)).toEqual([6, 5, 4, 3, 2, 1, 0].map((y) => `6,${y}`));
  });

  it("is explained in the lab", () => {
    const { steps } = traceAction(room(around(".....@p......")).game, parseAction("zap fire e"), 1);
    expect(steps.flatMap(({ notes }) => notes.map(({ text }) => text))).toContain(
      "The prism sends it e, ne and se. That counts as a bounce, and costs no range.",
    );
  });
});
