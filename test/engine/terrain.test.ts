import { describe, expect, it } from "vitest";
import { scenario, shareOf } from "../support/scenario.js";

const lane = (glyph, rest = "", seed = "test") => scenario([`@${glyph}...............`], rest, seed);
const on = (monster, terrain, more = "") =>
  `[legend.a]\nmonster = "${monster}"\nterrain = "${terrain}"\nhp = 500\n${more}`;

describe("under a ray", () => {
  it.each([
    ["+", "fire", "doorway"],
    ["+", "lightning", "doorway"],
    ["+", "cold", "doorway"],
    ["+", "magic missile", "closed door"],
    ['"', "fire", "floor"],
    ['"', "lightning", "floor"],
    ['"', "cold", "hedge"],
    ["&", "fire", "trifid"],
    ["I", "fire", "pool"],
    ["P", "fire", "pit"],
    ["P", "lightning", "pool"],
    ["}", "fire", "moat"],
    ["P", "cold", "ice"],
    ["}", "cold", "frozen moat"],
    ["L", "cold", "floor"],
  ])("%s and %s leave %s", (glyph, wand, result) => {
    const room = lane(glyph);
    room.play(`zap ${wand} e`);
    expect(room.terrain(1, 0)).toBe(result);
  });

  it("takes 3 range to dry a pool or freeze water or lava, and none to melt ice", () => {
    const farthest = (glyph, wand) => Object.keys(lane(glyph).odds(`zap ${wand} e`).squares).length;
    expect([farthest("P", "fire"), farthest("}", "cold"), farthest("L", "cold")]).toEqual([10, 10, 10]);
    expect([farthest("I", "fire"), farthest("}", "fire")]).toEqual([13, 13]);
  });

  it("melts a frozen moat back into a moat", () => {
    const room = lane("}");
    room.play("zap cold e", "zap fire e");
    expect(room.terrain(1, 0)).toBe("moat");
  });

  it("thaws made ice after 50 to 2000 turns, with a warning to a hero on it", () => {
    const room = lane("P");
    room.play("zap cold e", "move e");
    const messages = [];
    while (room.terrain(1, 0) === "ice") messages.push(...room.play("wait"));
    expect(room.game.turn).toBeGreaterThan(50);
    expect(room.game.turn).toBeLessThanOrEqual(2001);
    expect(messages.filter((text) => text.includes("about to give way"))).toHaveLength(5);
    expect(messages).toContain("You crawl out, dripping.");
  });

  it("drowns a monster on ice, fire resistant or not, unless it flies or swims", () => {
    const fate = (monster) => lane("a", on(monster, "ice")).odds("zap fire e").creatures["1,0"];
    expect(fate("fire giant")).toMatchObject({ killed: 1, hit: 0, damage: 500 });
    expect([fate("red dragon").killed, fate("giant eel").killed]).toEqual([0, 0]);
  });

  it("drops a hero through the ice, who drowns with no bank or when helpless", () => {
    const killed = (row, hero = "") =>
      scenario([row], `[hero]\nhp = 500\nterrain = "ice"\n${hero}\n${on("soldier", "floor")}`).odds("0,0: zap fire e")
        .creatures["1,0"].killed;
    expect([killed("a@."), killed("a@}"), killed("a@.", "statuses = { paralysed = 3 }")]).toEqual([0, 1, 1]);
  });

  it("strands an eel in a pool, but not in a moat", () => {
    expect(lane("a", on("giant eel", "pool")).play("zap fire e")).toContain("The giant eel is stranded!");
    expect(lane("a", on("giant eel", "moat")).play("zap fire e")).not.toContain("The giant eel is stranded!");
    expect(lane("a", on("giant eel", "moat")).play("zap cold e")).toContain("The giant eel is stranded!");
  });

  it("burns a third of the scrolls on the floor, but not scrolls of fire", () => {
    const room = lane(
      "a",
      '[legend.a]\nitems = [{ item = "scroll of identify", count = 90 }, { item = "scroll of fire", count = 90 }]',
    );
    room.play("zap fire e");
    const [identify, fire] = room.game.level.items.map(({ item }) => item.count);
    expect(identify).toBeCloseTo(60, -1.4);
    expect(fire).toBe(90);
  });

  it("raises steam in nethack-3.7 only, which hides what is behind it for 4 to 6 turns", () => {
    const zapped = (rules) => {
      const room = scenario(["@.}...a........."], `rules = "${rules}"\n${on("mirror", "floor", "ac = -99")}`);
      room.play("zap fire e");
      return room;
    };
    expect(zapped("standard").view().steam).toEqual([]);
    const room = zapped("nethack-3.7");
    expect(room.view().monsters).toEqual([]);
    room.play("wait", "wait");
    expect(room.view().monsters).toEqual([]);
    room.play("wait", "wait", "wait");
    expect(room.view().monsters).toHaveLength(1);
  });
});

describe("digging", () => {
  it("bores through walls and stone, and so changes a bounce", () => {
    const room = scenario(["@|  ..."]);
    expect(room.odds("zap fire e").squares["4,0"]).toBeUndefined();
    room.play("zap digging e");
    expect([room.terrain(1, 0), room.terrain(2, 0)]).toEqual(["doorway", "corridor"]);
    expect(room.odds("zap fire e").squares["4,0"]).toBe(1);
  });
});

describe("underfoot", () => {
  it("lets the hero crawl out of water, with some scrolls washed blank", () => {
    const soaked = (room) => {
      room.play("move e");
      expect(room.where()).not.toBe("1,0");
      return room.item("scroll of blank paper") !== undefined;
    };
    expect(shareOf(300, (seed) => lane("P", '[hero]\ninventory = ["scroll of identify"]', seed), soaked)).toBeCloseTo(
      3 / 4,
      0.8,
    );
  });

  it("kills in lava, or with fire resistance gives 12 turns to get out", () => {
    const plain = lane("L");
    plain.play("move e");
    expect(plain.game.outcome).toMatchObject({ type: "died", means: "lava" });
    const proof = lane("L", '[hero]\nproperties = ["fire resistance"]');
    proof.play("move e", ...Array(10).fill("wait"));
    expect(proof.game.outcome).toBeNull();
    proof.play("wait");
    expect(proof.game.outcome).toMatchObject({ means: "lava" });
  });

  it("holds and hurts in a pit, but never kills the hero", () => {
    const room = lane("^", "[hero]\nhp = 2");
    room.play("move e");
    expect(room.hero.hp).toBe(1);
    expect(room.play("move e")).toContain("You are held fast.");
  });

  it("lets the hero push through a hedge at some cost, or chop it with an axe", () => {
    const scratched = (room) => room.play("move e").includes("Thorns tear at you.") && room.where() === "1,0";
    expect(shareOf(300, (seed) => lane('"', "", seed), scratched)).toBeCloseTo(1 / 3, 0.8);
    const axe = lane('"', '[hero]\ninventory = [{ item = "axe", worn = true }]');
    axe.play("move e");
    expect(axe.terrain(1, 0)).toBe("floor");
  });

  it("lets a trifid squeeze harder each turn, unless water kills it first", () => {
    const room = lane("&");
    room.play("move e", "wait", "wait");
    expect(room.hero.hp).toBe(50 - 1 - 2 - 3);
    const watered = lane("&", '[hero]\ninventory = ["potion of water"]');
    watered.play("move e");
    expect([watered.terrain(1, 0), watered.hero.hp, watered.hero.inventory]).toEqual(["floor", 50, []]);
  });
});

describe("a sleeping zoo", () => {
  const woken = (action) => {
    const zoo = scenario(
      ["-------", "|@+..a|", "|--...|", "-------"],
      '[hero]\nhp = 500\n[legend.a]\nmonster = "troll"\nalertness = "sleeping"',
    );
    zoo.play(action, "wait", "wait");
    return zoo.game.level.monsters[0].alertness === "awake";
  };

  it("wakes to a door opened by hand or a blast, but not to a door burnt by a ray", () => {
    expect([woken("move e"), woken("break fire"), woken("zap fire e")]).toEqual([true, true, false]);
  });
});
