import { describe, expect, it } from "vitest";
import { TOWN } from "../../src/content/areas.js";
import { scenario } from "../support/scenario.js";
import { kit, openGame, playOn, ROOM } from "./support.js";

describe("exploring", () => {
  it("fetches what was seen before the game was continued", () => {
    const world = scenario(ROOM, kit("", "", 'items = ["wand of fire"]'));
    world.play("wait", "wait");
    openGame(world.game).screen.press("o");
    expect(world.game.hero.inventory.map(({ kind }) => kind.name)).toEqual(["wand of fire"]);
  });

  it("offers a town's shops by name, and walks to one", () => {
    const { game, where } = scenario(ROOM, kit("", "", 'site = "pawn shop"'));
    game.level.place = { depth: 3, area: TOWN };
    const { screen } = openGame(game);
    screen.press("o");
    expect(screen.text).toContain("1  Pawn shop");
    screen.press("1");
    expect(where()).toBe("8,2");
  });
});

describe("aiming", () => {
  it("puts the odds below a name too long for their row", () => {
    const { screen } = playOn(ROOM, kit('"wand of fire"', "", 'monster = "tesla monster"'));
    screen.type("za");
    expect(screen.text).toMatch(/t tesla monster\n.*\d%.*\d%/);
  });

  it("says when a shot hits no monster in sight", () => {
    const { screen } = playOn(ROOM, kit('"wand of fire"'));
    screen.type("za");
    expect(screen.text).not.toContain("Hits no monster");
    screen.press("up");
    expect(screen.text).toContain("Hits no monster in sight.");
  });
});
