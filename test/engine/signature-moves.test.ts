import { describe, expect, it } from "vitest";
import { pointOf } from "../../src/core/grid.js";
import { viewOf } from "../../src/engine/view.js";
import { scenario } from "../support/scenario.js";

const room = (rows, hero = "") =>
  scenario(
    rows,
    `[hero]\nhp = 900\nac = 11\n${hero}
[legend]
q = { monster = "boar", hp = 900, alertness = "awake" }
s = { monster = "sapper", hp = 1, ac = 11, alertness = "awake" }
A = { monster = "Asmodeus", hp = 900, ac = 11, alertness = "awake" }
O = { monster = "Orcus", hp = 1, ac = 11, alertness = "awake" }
T = { monster = "troll", hp = 900, ac = 11, statuses = { paralysed = 99 } }
d = { monster = "jackal", alertness = "dozing" }`,
  );

const monster = ({ game }, name) => game.level.monsters.find(({ species }) => species.name === name);
const placeOf = (scene, name) => pointOf(scene.game.level, monster(scene, name).square);

describe("a boar", () => {
  it("shows its run, tramples everyone on it, and ends up behind the hero", () => {
    const game = room(["q.T.@...", "........"]);
    expect(game.play("wait")).toContain("The boar paws the ground!");
    const { creatures } = game.odds("0,0: unleash");
    expect([creatures["2,0"].damage, creatures["4,0"].damage]).toEqual([expect.closeTo(10.5), expect.closeTo(10.5)]);
    game.play("move s");
    expect([game.hero.hp, placeOf(game, "boar")]).toEqual([900, { x: 6, y: 0 }]);
  });

  it("cannot stop short of water, and does not run across it", () => {
    const baited = room(["q..@P.", "......"]);
    baited.play("wait");
    expect(baited.play("move s")).toContain("The boar drowns!");
    const barred = room(["qP.@.."]);
    barred.play("wait");
    expect(monster(barred, "boar").threat).toBeNull();
  });
});

describe("a sapper", () => {
  it("drops its bomb on its friends only if it dies with one lit", () => {
    const game = room([".....T.", "@...s.+", "......."]);
    expect(game.odds("zap fire e").creatures["5,0"]).toBeUndefined();
    expect(game.play("wait")).toContain("The sapper lights a bomb!");
    expect(game.odds("zap fire e").creatures["5,0"].damage).toBeCloseTo(10.5);
  });

  it("comes out from behind a wall, though it could lob from there", () => {
    const game = room(["@.|.s", "..|..", "....."]);
    for (let turn = 0; turn < 6; turn++) game.play("wait");
    expect(game.view().monsters).toHaveLength(1);
  });
});

describe("Orcus", () => {
  it("screens himself with thralls, which fall when he does", () => {
    const game = room(["......", "@...O+", "......"]);
    const thralls = () => game.game.level.monsters.filter(({ species }) => species.name === "thrall");
    expect([...game.play("wait"), ...game.play("wait")]).toContain("Orcus raises the dead!");
    expect(thralls()).toHaveLength(2);
    game.play("zap cold e");
    game.play("wait");
    expect([monster(game, "Orcus"), thralls()]).toEqual([undefined, []]);
  });
});

describe("Asmodeus", () => {
  it("leaves a guard to take the second shot", () => {
    const game = room(["@...A+", "......", ".....T"]);
    expect(game.play("zap lightning e")).toContain("Asmodeus trades places with a guard!");
    expect(placeOf(game, "troll")).toEqual({ x: 4, y: 0 });
    expect(game.play("wait").join(" ")).not.toContain("trades places");
  });

  it("warps off when he has no guard", () => {
    expect(room(["@.A+....", "........"]).play("zap lightning e")).toContain("Asmodeus warps!");
  });
});

it("a braced caster that is dragged through its mark still casts the spell that it showed", () => {
  const lich = 'monster = "lich", hp = 900, statuses = { braced = 3 }, threat = "psi bolt", mark = [-2, -1]';
  const game = scenario(["@...+", "...L."], `[hero]\nhp = 900\n[legend]\nL = { ${lich} }`);
  expect(game.play("zap magic missile e").join(" ")).toMatch(/warps.*psi bolt costs you/);
});

it("a teleport wakes those who doze near where the hero lands", () => {
  const game = room(["@.........|...", "..........|.d.", "..........+..."], 'inventory = ["scroll of teleportation"]');
  game.play("read a");
  expect(monster(game, "jackal").alertness).toBe("awake");
});

describe("a tough monster", () => {
  it("loses no more than a third of its HP to one hit", () => {
    const game = scenario(
      ["@.T..............."],
      `[hero]\ninventory = ["wand of fire"]\n[legend]\nT = { monster = "troll", hp = 18, ac = 11, properties = ["toughness"] }`,
    );
    expect(game.odds("zap a e").creatures["2,0"]).toMatchObject({ damage: expect.closeTo(6), killed: 0 });
  });
});

describe("a death ray", () => {
  const killed = (properties, aim) =>
    scenario(
      ["#####################", ".....................", ".@...T...............", "....................."],
      `[hero]\ninventory = ["wand of death"]\n[legend]\nT = { monster = "troll", ac = 11, properties = [${properties}] }`,
    ).odds(`zap a ${aim}`).creatures["5,2"].killed;

  it("must bounce to pass a veil, and never kills the tough", () => {
    const chances = [killed("", "e"), killed('"veil"', "e"), killed('"veil"', "ne"), killed('"toughness"', "e")];
    expect(chances.map(Math.round)).toEqual([1, 0, 1, 0]);
  });
});

describe("a flanker", () => {
  const stepsTaken = (rows) => {
    const game = scenario(rows, '[legend]\nd = { monster = "jackal", alertness = "awake", properties = ["flanking"] }');
    const before = placeOf(game, "jackal").x;
    game.play("wait");
    return before - placeOf(game, "jackal").x;
  };

  it("runs only while it is out of sight", () => {
    expect([stepsTaken(["@#........d", ".#.........", "..........."]), stepsTaken(["@.........d"])]).toEqual([2, 1]);
  });
});

describe("those who never step", () => {
  const siege = (rows) =>
    scenario(
      rows,
      `[hero]\nhp = 900\ninventory = ["wand of fire"]\n[legend]
M = { monster = "mortar", alertness = "awake" }
d = { monster = "jackal", hp = 900, alertness = "awake", statuses = { trapped = 99 } }
U = { monster = "ossuary", hp = 1, ac = 11, alertness = "awake" }`,
    );
  const waits = (game, turns) => Array.from({ length: turns }, () => game.play("wait")).flat();
  const thralls = ({ game }) => game.level.monsters.filter(({ species, hp }) => species.name === "thrall" && hp > 0);

  it("a mortar shells a hero whom a friend sees, from where it stands, and stays known", () => {
    const game = siege(["......#....", "d..@..#...M", "......#...."]);
    for (let turn = 0; turn < 9; turn++) {
      game.play("wait");
      expect(viewOf(game.game).monsters).toHaveLength(2);
    }
    expect(900 - game.hero.hp).toBeGreaterThanOrEqual(15);
    expect(placeOf(game, "mortar")).toEqual({ x: 10, y: 1 });
  });

  it("a mortar cannot reach a hero who is near, or whom nobody sees", () => {
    const games = [siege([".....", ".@.M.", "....."]), siege(["...#....", ".@.#...M", "...#...."])];
    for (const game of games) waits(game, 9);
    expect(games.map(({ hero }) => hero.hp)).toEqual([900, 900]);
  });

  it("an ossuary raises thralls unseen, but only within its range", () => {
    const near = siege(["....#.....", ".@..#...U.", "....#....."]);
    const far = siege([`@${".".repeat(14)}U.`]);
    for (const game of [near, far]) waits(game, 4);
    expect([thralls(near).length, thralls(far).length]).toEqual([4, 0]);
  });
});

describe("Grund", () => {
  it("flings a friend to land behind the hero, where it cannot strike at once", () => {
    const game = scenario(
      ["........", ".@....Go", "........"],
      `[hero]\nhp = 900\nac = 11\n[legend]
G = { monster = "Grund", alertness = "awake", statuses = { fast = 99 } }
o = { monster = "troll", alertness = "awake", statuses = { trapped = 2 } }`,
    );
    monster(game, "Grund").energy = 11;
    expect(game.play("wait")).toContain("Grund flings a friend at you!");
    expect([placeOf(game, "troll").x, game.hero.hp]).toEqual([0, 900]);
  });
});
