import { describe, expect, it } from "vitest";
import { Errands } from "../../src/bots/errands.js";
import { Appraisal } from "../../src/bots/judgement.js";
import { Memory } from "../../src/bots/memory.js";
import { styles } from "../../src/bots/style.js";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { scenario } from "../support/scenario.js";
import { botPlays, botRun, monster, room, wand } from "./support.js";

const isZap = (action) => action.startsWith("zap");
const BOTS = ["brawler", "gunner", "tactician", "runner"];
const dozing = (name, hp) => monster(name, `alertness = "dozing"\nhp = ${hp}`);
const FIRE = [wand("fire")];

describe("shooting", () => {
  it("the tactician banks a shot where the gunner sees none", () => {
    const caged = () => room(["FFFFF", "@FFFF", "FFFaF"], { legend: dozing("troll", 15) });
    expect(botPlays(caged().game, "tactician", 1)).toEqual(["zap a se"]);
    expect(botPlays(caged().game, "gunner", 10).filter(isZap)).toEqual([]);
  });

  it("the gunner takes a straight shot, and the brawler none", () => {
    const hall = () => room(["@....a............"], { legend: dozing("troll", 15) });
    expect(botPlays(hall().game, "gunner", 1)).toEqual(["zap a e"]);
    expect(botPlays(hall().game, "brawler", 10).filter(isZap)).toEqual([]);
  });

  it("the runner walks past what the tactician shoots", () => {
    const hall = () => room([">.@......a........"], { legend: dozing("troll", 15) });
    expect(botPlays(hall().game, "runner", 3)).toEqual(["move w", "move w", "descend"]);
    expect(botPlays(hall().game, "tactician", 1)).toEqual(["zap a e"]);
  });

  it.each(["gunner", "tactician"])("the %s backs off before a shot that would come back and kill it", (name) => {
    const cramped = room([".......@a"], {
      legend: monster("troll", 'alertness = "sleeping"\nhp = 15'),
      hero: "hp = 30",
    });
    const actions = botPlays(cramped.game, name, 10, () => cramped.game.deeds.zaps > 0);
    expect([actions[0], cramped.game.deeds.zaps, cramped.hero.hp]).toEqual(["move w", 1, 30]);
  });

  it("picks the wand that the target does not resist", () => {
    const hall = room(["@....a............"], { pack: [wand("cold"), ...FIRE], legend: dozing("yeti", 22) });
    expect(botPlays(hall.game, "tactician", 6).find(isZap)).toMatch(/^zap b/);
  });

  it("steps into line with a pack before it shoots", () => {
    const hall = room(["@.................", "...aaa............"], { legend: dozing("hill orc", 14) });
    expect(botPlays(hall.game, "gunner", 2)).toEqual([expect.stringMatching(/^move se?$/), "zap a e"]);
  });

  it("puts a ball where it catches most, and not on itself", () => {
    const pack = ['{ item = "wand of ball lightning", charges = 4 }'];
    const hall = room(["....a.a", "@......", "....a.a"], { pack, legend: dozing("hill orc", 16) });
    expect(botPlays(hall.game, "tactician", 1)).toEqual(["zap a 6,2"]);
  });

  it("sets off a spore among its neighbours", () => {
    const legend = dozing("troll", 14) + monster("gas spore", "hp = 2", "e");
    const hall = room(["FFFFFaaaFFFFFFFF", "@FFFFFeFFFFFFFFF", "FFFFFaaaFFFFFFFF"], { legend });
    expect(botPlays(hall.game, "gunner", 1)).toEqual(["zap a e"]);
  });

  it("shoots at a veil only off a wall", () => {
    const legend = monster("troll", 'hp = 60\nproperties = ["veil"]');
    const hall = room(["..............", "@...a.........", ".............."], { legend });
    expect(botPlays(hall.game, "tactician", 1)).toEqual([expect.stringMatching(/^zap a [ns]e$/)]);
  });

  it("counts where a shot leaves everyone", () => {
    const valueWith = (knacks) => {
      const legend = monster("minotaur", "hp = 300\nstatuses = { trapped = 9 }");
      const view = room(["..@a.............."], { hero: `hp = 300\nknacks = [${knacks}]`, legend }).view();
      return new Appraisal(view).worthOf(parseAction("zap a e"));
    };
    expect(valueWith('"recoil"')).toBeGreaterThan(valueWith("") + 20);
  });

  it.each([
    ['"reflection", "deflection"', /^zap c/],
    ['"shock resistance", "deflection"', /^zap a/],
  ])("finds what gets through Demogorgon's ward of %s", (ward, shot) => {
    const sticks = ["staff of lightning bolts", "wand of ball lightning"].map(
      (name) => `{ item = "${name}", charges = 4 }`,
    );
    const legend = monster("Demogorgon", `hp = 50\nac = 0\nproperties = [${ward}]`);
    const lair = room(["@....a............"], {
      pack: [wand("cold"), ...sticks, wand("fire")],
      hero: "hp = 150",
      legend,
    });
    expect(botPlays(lair.game, "tactician", 3).find(isZap)).toMatch(shot);
  });

  it("takes a stick to what reflects", () => {
    const pack = [wand("fire"), '{ item = "staff of lightning bolts", charges = 4 }'];
    const hall = room(["@....a......"], { pack, legend: monster("silver dragon", "hp = 30") });
    expect(botPlays(hall.game, "tactician", 1)).toEqual(["zap b 6,1"]);
  });
});

describe("the tactics on the pages", () => {
  const featsIn = (played, most = 4) => botRun(played.game, "tactician", most).feats;

  it("drowns a giant on ice", () => {
    const legend = monster("fire giant", 'hp = 80\nterrain = "ice"');
    expect(featsIn(room(["@....a............"], { pack: [wand("cold"), ...FIRE], legend }), 1)).toContain(
      "drownedOnIce",
    );
  });

  it("strands the eel that holds it", () => {
    const pond = room(["@a............"], { pack: FIRE, legend: monster("giant eel", 'hp = 90\nterrain = "pool"') });
    pond.game.sheet.heldBy = pond.at(2, 1).id;
    expect(featsIn(pond, 1)).toContain("strandedEel");
  });

  it("prefers lightning for an enemy with a wand", () => {
    const legend = monster("soldier", `hp = 70\ninventory = [${wand("death", 3)}]`);
    const hall = room(["@....a............"], { pack: [wand("cold"), wand("lightning")], legend });
    expect(botPlays(hall.game, "gunner", 1)).toEqual(["zap b e"]);
  });

  it("breaks a wand when it is surrounded, and bags the others first", () => {
    const surrounded = (pack) =>
      room(["aaa", "a@a", "aaa"], {
        pack,
        hero: 'hp = 200\nproperties = ["shock resistance"]',
        legend: monster("soldier", 'hp = 12\nproperties = ["magic resistance"]'),
      });
    const pack = [wand("lightning", 2), wand("death"), wand("magic missile")];
    expect(botPlays(surrounded(pack.slice(0, 1)).game, "tactician", 1)).toEqual(["break a"]);
    const withBag = surrounded([...pack, '"bag"']);
    Object.assign(withBag.game, { sandbox: false });
    expect(featsIn(withBag, 2)).toContain("baggedWands");
  });

  it("burns a door down, rather than let its creak wake the Zoo", () => {
    const legend = monster("jackal", 'alertness = "sleeping"');
    const cage = (top) => room(["....-...", ".@..+..>", "....-a.."], { pack: FIRE, legend, top });
    expect(featsIn(cage('name = "the Zoo"'), 3)).toContain("silentDoor");
    expect(botPlays(cage("").game, "tactician", 3)).toEqual(["move e", "move e", "move e"]);
  });

  it("burns an Elbereth against a crowd that it cannot shoot", () => {
    const legend = monster("fire giant", "hp = 60");
    expect(featsIn(room(["aaa", "a@a"], { pack: FIRE, hero: "hp = 90", legend }), 1)).toContain("burnedElbereth");
  });

  it.each(['"scroll of fire"', wand("fire")])("burns off slime with %s", (cure) => {
    const slimed = room(["@."], { pack: [cure], hero: "hp = 120\nstatuses = { sliming = 8 }" });
    expect(featsIn(slimed, 7)).toContain("burntSlime");
  });
});

describe.each(BOTS)("the %s", (name) => {
  it("steps out of an aimed wand's way", () => {
    const legend = monster("soldier", `inventory = [${wand("cold")}]`);
    const open = room(["........", "@.....a.", "........"], { pack: [], legend });
    while (open.at(7, 2).threat === null) open.play("wait");
    botPlays(open.game, name, 1);
    expect([open.where(), open.hero.hp]).toEqual([expect.not.stringMatching(/,2$/), 50]);
  });

  it("steps away from the touch of death", () => {
    const open = room([".....", "..@a.", "....."], { legend: monster("Orcus"), hero: "hp = 150" });
    open.at(4, 2).threat = "touch of death";
    expect(botPlays(open.game, name, 1)).toEqual([expect.stringMatching(/^move [ns]?w$/)]);
  });

  it("waits out blindness", () => {
    const dark = room(["@...>"], { pack: [], hero: "statuses = { blind = 3 }" });
    expect(botPlays(dark.game, name, 4)).toEqual(["wait", "wait", "wait", "move e"]);
  });

  it("heals when badly hurt", () => {
    const hurt = room(["@.>"], { pack: ['"potion of healing"'] });
    hurt.hero.hp = 10;
    expect(botPlays(hurt.game, name, 1)).toEqual(["quaff a"]);
  });
});

it("fetches armour and wears it before it takes the stairs", () => {
  const hall = room(["$.@>"], { legend: '[legend."$"]\nitems = ["chain mail"]' });
  botPlays(hall.game, "gunner", 20, () => hall.game.level.place.depth > 1);
  expect([hall.game.level.place.depth, hall.hero.ac]).toEqual([2, 5]);
});

describe("the belt", () => {
  const belted = (pack, find) => {
    const hall = room(["@$>"], { pack, legend: `[legend."$"]\nitems = [${find}]` });
    Object.assign(hall.game, { sandbox: false });
    botPlays(hall.game, "tactician", 9, () => hall.game.level.place.depth > 1);
    return hall.hero.inventory.map(({ kind, charges, bagged }) => `${kind.name} ${charges}${bagged ? " bagged" : ""}`);
  };
  const FULL = [wand("fire"), wand("cold"), wand("magic missile", 2), wand("sleep")];

  it("gives up its poorest wand for a better one, and no other", () => {
    expect(belted(FULL, wand("lightning", 5)).join()).toBe(
      "wand of fire 8,wand of cold 8,wand of lightning 5,wand of sleep 8",
    );
    expect(belted(FULL, wand("digging", 5)).join()).not.toContain("digging");
  });

  it("bags the poorest if it has a bag", () => {
    expect(belted([...FULL, '"bag"'], wand("lightning", 5))).toEqual(
      expect.arrayContaining(["wand of magic missile 2 bagged", "wand of lightning 5"]),
    );
  });
});

it("risks a stick that may be cursed only when it can bear the curse", () => {
  const opening = (hp) => {
    const legend = monster("sergeant", "hp = 60");
    const hall = room(["@....a......"], {
      pack: ['{ item = "staff of lightning bolts", charges = 4 }'],
      hero: `hp = ${hp}`,
      legend,
    });
    hall.hero.inventory = hall.hero.inventory.map((item) => ({ ...item, blessingKnown: false }));
    return botPlays(hall.game, "tactician", 1).filter(isZap);
  };
  expect([opening(200), opening(20)]).toEqual([["zap a 6,1"], []]);
});

it("does not try the stairs while it is held", () => {
  const pond = room(["@a"], {
    pack: [],
    hero: 'terrain = "stairs down"',
    legend: monster("giant eel", 'terrain = "pool"'),
  });
  pond.game.sheet.heldBy = pond.at(2, 1).id;
  const view = pond.view();
  const situation = { view, memory: new Memory(view), style: styles.get("runner"), duds: new Set() };
  situation.memory.update(view);
  expect(formatAction(new Errands().next(situation))).toBe("move e");
});

it("walks round a spore", () => {
  const hall = room(["@e.>", "...."], { pack: [], legend: monster("gas spore", "hp = 1", "e") });
  botPlays(hall.game, "tactician", 12, () => hall.where() === "4,1");
  expect([hall.where(), hall.game.deeds.blows]).toEqual(["4,1", 0]);
});

it("freezes a way over water that it cannot go round", () => {
  const moat = room(["@PP............>"]);
  expect(botPlays(moat.game, "gunner", 2)).toEqual(["zap a e", "move e"]);
});

it("recharges its strongest empty wand", () => {
  const pack = [wand("magic missile", 0), wand("cold", 0), '"scroll of charging"'];
  expect(botPlays(room(["@.>"], { pack }).game, "gunner", 2)).toEqual(["read c", "choose b"]);
});

it("cannot tell apart two games that look alike", () => {
  const opening = (hidden) =>
    botPlays(scenario(["-------", `|@..-${hidden}|`, "|...--|", "-------"], monster("troll")).game, "tactician", 6);
  expect(opening("a")).toEqual(opening("."));
});

it("values any choice on the scale on which it ranks them", () => {
  const view = room(["@..aaa............", ".................."], { legend: monster("hill orc", "hp = 14") }).view();
  const appraisal = new Appraisal(view);
  const [best] = appraisal.choices();
  const value = (text) => appraisal.worthOf(parseAction(text));
  expect([formatAction(best.action), value("zap a e")]).toEqual(["zap a e", best.value]);
  expect(value("move s")).toBeLessThan(best.value);
  expect(value("zap a n")).toBeLessThan(value("move s"));
  expect(value("break a")).toBeLessThan(value("zap a n"));
  expect(value("drop a")).toBeUndefined();
});
