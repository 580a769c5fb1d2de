import { expect, it } from "vitest";
import { KNACKS } from "../../src/content/knacks/knacks.js";
import { STANDARD } from "../../src/content/rulesets.js";
import { wardsOf } from "../../src/content/wards.js";
import { DIRECTION_NAMES } from "../../src/core/direction.js";
import { relocate, wouldFollow } from "../../src/engine/creature.js";
import { kill } from "../../src/engine/death.js";
import { causeOf } from "../../src/engine/effects/harm.js";
import { descend } from "../../src/engine/hero/descending.js";
import { has, Property } from "../../src/engine/property.js";
import { newGame } from "../../src/play/start/new-game.js";
import { levelNotes } from "../../src/text/describe/level.js";
import { scenario } from "../support/scenario.js";

const ROOM = [
  "------------",
  "|..........|",
  "|.@...D...+|",
  "|..........|",
  "|..........|",
  "|..........|",
  "------------",
];
const lair = (more = "") =>
  scenario(
    ROOM,
    `[hero]\nhp = 9000\nproperties = ["magic resistance"]\n[legend.D]\nmonster = "Demogorgon"\nac = 11\nmax_hp = 150\nproperties = ["veil", "wrecking"]\n${more}`,
  );
const SEEDS = Array.from({ length: 60 }, (_, index) => `wards ${index}`);
const namesOf = (seed) => `${wardsOf(seed).map(({ name }) => name)}`;
/** With his first ward about to break. */
const lairWith = (names) => {
  const room = lair("hp = 60");
  room.game.seed = SEEDS.find((seed) => namesOf(seed) === names);
  return room;
};
const demogorgon = (room) => room.game.level.monsters[0];
const damage = (room, action) => room.odds(action).creatures[room.where(demogorgon(room))]?.damage ?? 0;

it("only a bank shot gets through the first ward, and he breaks the wall that it came off", () => {
  const room = lair();
  expect(["zap cold e", "zap ball lightning 6,2"].map((action) => damage(room, action))).toEqual([0, 0]);
  expect(damage(room, "zap cold ne")).toBeGreaterThan(10);
  room.play("zap cold ne");
  expect(room.terrain(4, 0)).toBe("floor");
});

it("each third of his HP brings another ward and a wave of his court", () => {
  const room = lairWith("veil,mirror,storm");
  const him = demogorgon(room);
  const wards = () => room.view().monsters[0].properties;
  const first = wards();
  room.play("wait");
  const second = wards();
  const court = room.game.level.monsters.length;
  expect([him.hp, court > 1, damage(room, `zap ball lightning ${room.where(him)}`) > 10]).toEqual([100, true, true]);
  him.hp = 1;
  room.play("wait");
  expect([him.hp, new Set([first, second, wards()]).size]).toEqual([50, 3]);
  expect(room.game.level.monsters.some(({ species }) => species.name === "hell hound")).toBe(true);
  expect(room.odds(`zap lightning bolts ${room.where(him)}`).creatures[room.where(him)]?.damage ?? 0).toBe(0);
});

it("has five orders of wards, and the town tells which", () => {
  expect(new Set(SEEDS.map(namesOf)).size).toBe(5);
  const seed = SEEDS.find((each) => namesOf(each) === "veil,idols,storm");
  expect(levelNotes({ seed, rules: STANDARD, place: { depth: 3, area: "the Town" } })).toContain(
    "Demogorgon's wards: veil, idols, storm. Bring cold.",
  );
});

it.each(["idols", "shades"])("cannot be hurt while one of his %s lives, and loses a third with the last", (ward) => {
  const room = lairWith(`veil,${ward},storm`);
  const him = demogorgon(room);
  room.play("wait");
  const keepers = room.game.level.monsters.filter(({ species }) => species.traits.keeper);
  const shots = [...DIRECTION_NAMES.map((way) => `zap cold ${way}`), `zap ball lightning ${room.where(him)}`];
  expect(shots.filter((shot) => damage(room, shot) > 0)).toEqual([]);
  const left = keepers.map((keeper) => {
    kill(room.game, keeper, causeOf(null, "test"));
    room.play("wait");
    return has(him, Property.Shelter);
  });
  expect([left, him.hp]).toEqual([[true, true, false], 50]);
});

it("is hurt once by a ray, however often it passes", () => {
  const harm = (properties) => {
    const boss = `[legend.D]\nmonster = "Demogorgon"\nac = 11\nhp = 900\nproperties = [${properties}]`;
    return damage(scenario(["@D|"], `[hero]\nknacks = ["mirror skin", "glide"]\n${boss}`), "zap lightning e");
  };
  expect([harm('"wrecking"') < 21, harm("") > 42]).toEqual([true, true]);
});

it("counts only a pass that can hurt him in the chance to hit him through his veil", () => {
  const hit = (row) =>
    scenario([row], '[legend.D]\nmonster = "Demogorgon"\nac = 11\nproperties = ["veil"]').odds("zap cold e").creatures[
      "2,0"
    ]?.hit ?? 0;
  expect([hit("@.D+"), hit("@.D|")]).toEqual([0, expect.closeTo(1)]);
});

it("is joined by a prince who was left alive and awake, with the wounds that he had", () => {
  const finaleAfter = (hp, alertness = "awake") => {
    const game = newGame({ seed: "followed" });
    while (game.level.place.depth < 8) {
      const prince = game.level.monsters.find(({ species }) => ["Dispater", "Asmodeus"].includes(species.name));
      if (prince !== undefined) Object.assign(prince, { hp, alertness });
      relocate(game, game.hero, game.level.exits[0].square);
      descend(game);
    }
    return game.level.monsters.filter(wouldFollow).map((who) => who.hp);
  };
  expect([finaleAfter(30), finaleAfter(0), finaleAfter(30, "dozing")]).toEqual([[30], [], []]);
});

it("is hurt only once by a ray, even one that bursts on him", () => {
  const boss = '[legend.D]\nmonster = "Demogorgon"\nhp = 198\nac = 20\nproperties = ["wrecking"]';
  const room = scenario(["@..D..+"], `[hero]\nknacks = ["warhead"]\n${boss}`);
  expect(damage(room, "zap cold e")).toBeGreaterThan(0);
  expect(damage(room, "zap cold e")).toBeLessThanOrEqual(22);
});

it("has a ward against every ray, bolt, ball and thrown wand, whichever knack shapes it", () => {
  const harmThrough = (ward, knack, action) => {
    const pack = 'inventory = [{ item = "wand of cold", charges = 4 }]';
    const boss = `[legend.D]\nmonster = "Demogorgon"\nhp = 900\nproperties = [${ward}]`;
    const room = scenario(ROOM, `[hero]\nhp = 9000\nknacks = ["grenadier", "${knack}"]\n${pack}\n${boss}`);
    return damage(room, action);
  };
  const rays = DIRECTION_NAMES.map((way) => ['"reflection", "deflection"', `zap cold ${way}`]);
  const blasts = ["zap ball lightning 6,2", "zap lightning bolts 6,2", "throw a 6,2"].map((shot) => ['"veil"', shot]);
  const leaks = KNACKS.filter(({ name }) => name !== "grenadier").flatMap(({ name }) =>
    [...rays, ...blasts]
      .filter(([ward, shot]) => harmThrough(ward, name, shot) > 0)
      .map(([, shot]) => `${name}: ${shot}`),
  );
  expect(leaks).toEqual([]);
});
