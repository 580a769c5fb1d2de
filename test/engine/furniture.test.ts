import { describe, expect, it } from "vitest";
import { squareAt } from "../../src/core/grid.js";
import { TERRAINS, Terrain, terrainName } from "../../src/engine/terrain.js";
import { decodeGame } from "../../src/formats/stored/decode.js";
import { encodeGame } from "../../src/formats/stored/encode.js";
import { terrainRows } from "../../src/play/scene/rows.js";
import { TERRAIN_LOOKS } from "../../src/ui/scene/looks.js";
import { scenario } from "../support/scenario.js";

const as = (terrain) => `[legend.x]\nterrain = "${terrain}"`;
const lane = (terrain, top = "") => scenario(["@x..............."], `${top}\n${as(terrain)}`);
const reach = (room, wand) => Object.keys(room.odds(`zap ${wand} e`).squares).length;

describe("furniture", () => {
  it.each(TERRAINS.map(terrainName))("%s is drawn, saved and loaded", (name) => {
    const { game } = lane(name);
    expect(TERRAIN_LOOKS[terrainRows(game.level)[0][1]]).toBeDefined();
    expect(decodeGame(JSON.parse(JSON.stringify(encodeGame(game)))).level.terrain).toEqual(game.level.terrain);
  });

  it.each(["boulder", "cloud"])("a %s blocks sight but not rays", (name) => {
    const room = lane(name);
    expect(room.view().visible[squareAt(room.game.level, 2, 0)]).toBe(0);
    expect(reach(room, "fire")).toBe(13);
    expect(room.refusal("move e")).toBe(name === "boulder" ? "blocked" : null);
  });

  it.each(["lowered drawbridge", "sink", "altar", "throne", "grave", "statue", "trap"])("a %s is room", (name) => {
    expect(reach(lane(name), "fire")).toBe(13);
    // A ray glances onto a side square that has a wall beyond it only if that square is room.
    expect(scenario(["-----", "-@x--", "-----"], as(name)).odds("zap cold ne").squares["3,1"]).toBeCloseTo(74 / 75);
  });

  it("a raised drawbridge is a wall to a ray", () => {
    expect(lane("raised drawbridge").odds("zap fire e").squares["2,0"]).toBeUndefined();
  });

  it("a fountain costs fire 1 range, and steams where water does", () => {
    expect([reach(lane("fountain"), "fire"), reach(lane("fountain"), "cold")]).toEqual([12, 13]);
    const room = lane("fountain", 'rules = "nethack-3.7"');
    room.play("zap fire e");
    expect(room.game.level.steam.length).toBeGreaterThan(0);
  });

  it("a web burns", () => {
    const room = lane("web");
    room.play("zap cold e");
    expect(room.terrain(1, 0)).toBe("web");
    expect(room.play("zap fire e")).toContain("The web burns away.");
    expect(room.terrain(1, 0)).toBe("floor");
  });

  it("a secret door looks like a wall, until a ray reveals it and finds it closed", () => {
    const room = lane("secret door");
    expect(room.view().terrain[squareAt(room.game.level, 1, 0)]).toBe(Terrain.Wall);
    expect([room.refusal("move e"), reach(room, "sleep")]).toEqual(["blocked", 1]);
    expect(room.play("zap magic missile e")).toContain("A secret door is revealed!");
    expect(room.terrain(1, 0)).toBe("closed door");
    expect(lane("secret door").odds("zap fire e").terrain["1,0"]).toEqual({ doorway: 1 });
  });

  it("a mine wall throws a diagonal ray back 1 time in 20", () => {
    const room = scenario(["xxxxx", ".@...", "....."], as("mine wall"));
    expect(room.odds("zap cold ne").squares["3,1"]).toBeCloseTo(19 / 20);
  });
});
