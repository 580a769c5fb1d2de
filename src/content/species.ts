import { between, d } from "../core/dice.js";
import { NameIndex } from "../core/names.js";
import type { Missile } from "../engine/discharge.js";
import { Property } from "../engine/property.js";
import type { Attack, Species } from "../engine/species.js";
import { ball, bolt, ray } from "./discharges.js";
import { items } from "./items.js";
import { bite, blow, breath, claw, gaze, hit, species, spell, times, touch } from "./species-builder.js";

const FIRE = Property.FireResistance;
const COLD = Property.ColdResistance;
const SHOCK = Property.ShockResistance;
const SLEEP = Property.SleepResistance;
const LICH = ["regenerates", "uses items", "undead"] as const;
const ANGEL = [FIRE, COLD, SHOCK, SLEEP, "flies", "regenerates", "flash-proof", "fearless"] as const;
const PRINCE = [FIRE, "flies", "demon", "unique"] as const;
const FIXTURE = ["rooted", "nonliving", "eyeless", "fearless"] as const;
const DRAGON = [bite(3, 8), claw(1, 4), claw(1, 4)];

const hurls = (missile: Missile, farthest: number): Attack => ({ type: "ball", ball: missile, nearest: 3, farthest });
const lobs = (name: string, dice: number, farthest: number): Attack =>
  hurls({ ...ball(name, "physical", 0), roll: d(dice, 6), isLobbed: true }, farthest);
const tramples = (dice: number): Attack => ({
  type: "ball",
  ball: { ...bolt("stampede", "physical", 0), roll: d(dice, 6), isStampede: true },
  nearest: 2,
  farthest: 6,
});
const HARPOON: Attack = {
  type: "ball",
  ball: { ...bolt("harpoon", "physical", 0, 20), roll: d(2, 4), isHarpoon: true },
  nearest: 3,
  farthest: 7,
};
const blows = (count: number, highest: number): Attack[] => times(count, blow("hit", between(0, highest)));
const shocks = (count: number, verb: string, highest: number): Attack[] =>
  times(count, { type: "blow", verb, roll: between(0, highest), effect: "shock", sparesPack: true });
/** A frost demon's blows feel cold, but deal shock damage. */
const freezing = (count: number, highest: number): Attack[] => shocks(count, "freeze", highest);

const CHILL: Attack = {
  type: "blow",
  verb: "chill",
  roll: d(6, 6),
  effect: "cold",
  spell: ray("cone of cold", "cold", d(6, 6), { fromWand: false }),
};

export const HERO_SPECIES = species("hero", ["white", "@"], [1, 12, 10, 0], [], []);

// biome-ignore format: a table. The four figures are level, speed, AC and MR.
export const SPECIES: readonly Species[] = [
  species("jackal", ["brown", "d"], [0, 12, 7, 0], [], [bite(1, 2)]),
  species("giant rat", ["brown", "r"], [1, 10, 7, 0], [], [bite(1, 3)]),
  species("kobold shaman", ["bright-blue", "k"], [2, 6, 6, 10], ["uses items", "shaman"], [spell()]),
  species("hobgoblin", ["brown", "o"], [1, 9, 10, 0], ["uses items"], [hit(1, 6)]),
  species("gnome lord", ["blue", "G"], [3, 8, 10, 4], ["uses items"], [hit(1, 8)]),
  species("gnomish wizard", ["bright-blue", "G"], [3, 10, 4, 10], ["uses items", "shaman"], [spell()]),
  species("hill orc", ["yellow", "o"], [2, 9, 10, 0], ["uses items"], [hit(1, 6)]),
  species("orc shaman", ["bright-blue", "o"], [3, 9, 5, 10], ["uses items", "shaman"], [spell()]),
  species("fire ant", ["red", "a"], [3, 18, 3, 10], [FIRE], [bite(2, 4), bite(2, 4, "fire")]),
  species("barrow wight", ["gray", "W"], [3, 12, 5, 5], [COLD, SLEEP, "uses items", "undead", "shaman"], [hit(1, 4), spell(), claw(1, 4)]),
  species("raven", ["black", "B"], [4, 20, 6, 0], ["flies"], [bite(1, 6), claw(1, 6, "blind")]),
  species("yeti", ["white", "Y"], [5, 15, 6, 0], [COLD], [claw(1, 6), claw(1, 6), bite(1, 4)]),
  species("winter wolf", ["cyan", "d"], [7, 12, 4, 20], [COLD], [bite(2, 6), breath("cold", 2)]),
  species("hell hound", ["red", "d"], [12, 14, 2, 20], [FIRE], [bite(3, 6), breath("fire", 3)]),
  species("giant eel", ["cyan", ";"], [5, 9, -1, 0], ["swims"], [bite(3, 6), touch(0, 1, "wrap")]),
  species("electric eel", ["bright-blue", ";"], [7, 10, -3, 0], [SHOCK, "swims"], [bite(4, 6, "shock"), touch(0, 1, "wrap")]),
  species("green slime", ["green", "P"], [6, 6, 6, 0], [COLD, SHOCK, "eyeless"], [touch(1, 4, "slime")], { remains: items.get("glob of green slime") }),
  species("soldier", ["gray", "@"], [6, 10, 10, 0], ["uses items", "fearless"], [hit(1, 8)]),
  species("sergeant", ["red", "@"], [8, 10, 10, 5], ["uses items", "fearless"], [hit(2, 6)]),
  species("ogre king", ["magenta", "O"], [9, 14, 4, 60], ["uses items"], [hit(3, 5)]),
  species("troll", ["brown", "T"], [7, 12, 4, 0], ["regenerates", "uses items"], [hit(4, 2), claw(4, 2), bite(2, 6)]),
  species("frost giant", ["white", "H"], [10, 12, 3, 10], [COLD, "uses items"], [hit(2, 12)]),
  species("fire giant", ["yellow", "H"], [9, 12, 4, 5], [FIRE, "uses items"], [hit(2, 10)]),
  species("minotaur", ["brown", "H"], [15, 15, 6, 0], ["fearless"], [claw(3, 10), claw(3, 10), blow("butt", d(2, 8))]),
  species("golden naga", ["yellow", "N"], [10, 14, 2, 70], [], [bite(2, 6), spell(4, 6)]),
  species("lich", ["brown", "L"], [11, 6, 0, 30], [COLD, SLEEP, ...LICH], [touch(1, 10, "cold"), spell()], { moves: ["warp"] }),
  species("demilich", ["red", "L"], [14, 9, -2, 60], [COLD, SLEEP, ...LICH], [touch(3, 4, "cold"), spell()], { moves: ["warp"] }),
  species("master lich", ["magenta", "L"], [17, 9, -4, 90], [FIRE, COLD, SLEEP, ...LICH], [touch(3, 6, "cold"), spell()], { moves: ["warp"] }),
  species("arch-lich", ["magenta", "L"], [25, 9, -6, 90], [FIRE, COLD, SHOCK, SLEEP, ...LICH], [touch(5, 6, "cold"), spell()], { moves: ["warp"] }),
  species("nalfeshnee", ["red", "&"], [11, 9, -1, 65], [FIRE, "uses items", "demon"], [claw(1, 4), claw(1, 4), bite(2, 4), spell()], { moves: ["warp"] }),
  species("titan", ["magenta", "H"], [16, 18, -3, 70], ["flies", "uses items"], [hit(2, 8), spell()]),
  species("ki-rin", ["yellow", "A"], [16, 18, -5, 90], ["flies", "fearless"], [...times(2, blow("kick", d(2, 4))), blow("butt", d(3, 6)), spell(2, 6)]),
  species("Archon", ["magenta", "A"], [19, 16, -6, 80], [...ANGEL, "uses items"], [hit(2, 4), hit(2, 4), gaze(2, 6), claw(1, 8), spell(4, 6)]),
  species("silver dragon", ["bright-cyan", "D"], [15, 9, -1, 20], [COLD, Property.Reflection, "flies"], [breath("cold", 4), ...DRAGON]),
  species("blue dragon", ["blue", "D"], [15, 9, -1, 20], [SHOCK, "flies"], [breath("shock", 4), ...DRAGON]),
  species("red dragon", ["red", "D"], [15, 9, -1, 20], [FIRE, "flies"], [breath("fire", 6), ...DRAGON]),
  species("Cyclops", ["gray", "H"], [18, 12, 0, 0], ["uses items", "unique"], [hit(4, 8), hit(4, 8), claw(2, 6)]),
  species("Neferet the Green", ["green", "@"], [20, 12, 0, 60], ["uses items", "unique", "fearless"], [hit(1, 6), spell(2, 8)]),
  species("Orcus", ["magenta", "&"], [30, 9, -6, 85], [...PRINCE, "uses items"], [hit(3, 6), claw(3, 4), claw(3, 4), spell(8, 6), blow("sting", d(2, 4))], { hp: 120, moves: ["raise the dead", "warp"] }),
  species("Dispater", ["magenta", "&"], [36, 15, -2, 80], [...PRINCE, "uses items"], [hit(4, 6), spell(6, 6)], { hp: 144, moves: ["withdraw", "warp"] }),
  species("Asmodeus", ["magenta", "&"], [49, 12, -7, 90], [...PRINCE, COLD, "uses items", "elusive", Property.WandSkill], [claw(4, 4), CHILL], { hp: 198 }),
  species("Demogorgon", ["magenta", "&"], [50, 15, -8, 95], [...PRINCE, "fearless", "final"], [spell(8, 6), blow("sting", d(1, 4)), claw(1, 6), claw(1, 6)], { hp: 200, moves: ["withdraw", "warp"] }),
  species("ghoul mage", ["black", "Z"], [10, 12, 4, 10], [COLD, SLEEP, "undead", "shaman"], [claw(1, 3, "paralyse"), claw(1, 4), spell(6, 6)]),
  species("ghoul queen", ["black", "Z"], [14, 12, 0, 30], [COLD, SLEEP, "undead"], [claw(1, 3, "paralyse"), claw(1, 4), spell(4, 6), spell(4, 6)]),
  species("vampire mage", ["bright-blue", "V"], [20, 14, -4, 50], [SLEEP, "flies", "regenerates", "undead"], [claw(2, 8), bite(1, 8), spell(2, 6)], { moves: ["warp"] }),
  species("Planetar", ["cyan", "A"], [29, 16, -10, 80], [...ANGEL], [hit(4, 4), hit(4, 4), gaze(3, 6), claw(2, 8), spell(4, 6)]),
  species("Solar", ["brown", "A"], [39, 16, -10, 80], [...ANGEL], [hit(5, 4), hit(5, 4), gaze(5, 6), claw(5, 8), spell(5, 6)]),
  species("Grund", ["magenta", "o"], [20, 7, 10, 66], ["unique"], [hit(4, 8)], { moves: ["fling a friend"] }),
  species("weeping archangel", ["bright-magenta", "A"], [17, 18, -5, 80], [FIRE, COLD, SLEEP, "regenerates", "uses items", "weeping", "fearless"], [claw(2, 8), claw(2, 8), touch(2, 6)]),
  species("goblin chieftain", ["green", "G"], [2, 15, 4, 0], [], [...blows(2, 9), hurls(bolt("missile", "physical", 9, 20), 9)], { hp: 25, defence: 12 }),
  species("brigand", ["red", "b"], [3, 12, 5, 0], [], [...blows(2, 14), hurls(bolt("missile", "physical", 14, 15), 4)], { hp: 30, defence: 10 }),
  species("dragonette", ["red", "d"], [5, 20, 2, 0], [FIRE, "flies"], [...blows(2, 39), hurls(bolt("firebolt", "fire", 39, 20), 9)], { hp: 50, defence: 15 }),
  species("rakshasa", ["yellow", "R"], [6, 20, 0, 0], [FIRE, SLEEP], [...blows(2, 19), hurls(bolt("firebolt", "fire", 19, 20), 9)], { hp: 100, defence: 20 }),
  species("tesla monster", ["bright-blue", "t"], [5, 5, 5, 0], [SHOCK], [...shocks(2, "lash", 39), hurls(ball("ball of lightning", "shock", 39), 9)], { hp: 50, defence: 10, remains: items.get("tesla monster whip") }),
  species("lesser frost demon", ["bright-blue", "f"], [3, 15, 2, 0], [COLD, SLEEP, "demon"], [...freezing(2, 14)], { hp: 15, defence: 15 }),
  species("frost demon", ["white", "f"], [5, 20, 0, 0], [COLD, SLEEP, "demon"], [...freezing(2, 19), hurls(ball("ball of cold", "cold", 19), 4)], { hp: 75, defence: 20 }),
  species("frost demon lord", ["bright-blue", "F"], [8, 30, -10, 0], [COLD, SLEEP, "demon"], [...freezing(3, 39), hurls(ball("ball of cold", "cold", 39), 9)], { hp: 350, defence: 40 }),
  species("sapper", ["orange", "s"], [3, 12, 8, 0], [], [hit(1, 4), lobs("bomb", 3, 7)], { hp: 18 }),
  species("boar", ["brown", "q"], [4, 12, 7, 0], [], [bite(2, 4), tramples(3)], { hp: 26 }),
  species("iron bull", ["cyan", "q"], [8, 12, 4, 0], [FIRE, SLEEP, "nonliving"], [hit(2, 6), tramples(5)], { hp: 34 }),
  species("warden", ["bright-magenta", "w"], [5, 12, 7, 0], [Property.Veil, "uses items"], [hit(1, 6)], { hp: 20, moves: ["abscond"] }),
  species("mortar", ["orange", "M"], [6, 12, 9, 0], [SLEEP, ...FIXTURE], [lobs("shell", 5, 12)], { hp: 24 }),
  species("ossuary", ["white", "U"], [6, 12, 9, 0], [SLEEP, ...FIXTURE], [], { hp: 24, moves: ["raise the dead"] }),
  species("idol", ["bright-magenta", "T"], [6, 12, 9, 0], [SLEEP, ...FIXTURE, "keeper"], [breath("cold", 4)], { hp: 32 }),
  species("shade", ["bright-magenta", "X"], [6, 12, 8, 0], [SLEEP, "flies", "fearless", "flash-proof", "keeper"], [spell(2, 6)], { hp: 32, moves: ["withdraw", "warp"] }),
  species("wight lord", ["magenta", "W"], [4, 12, 5, 5], [COLD, SLEEP, "undead", "shaman"], [hit(1, 4), spell(4, 6)]),
  species("thrall", ["white", "Z"], [6, 12, 8, 0], [SLEEP, "undead"], [claw(2, 4)], { hp: 10, moves: ["crumble"] }),
  species("ooze", ["bright-green", "j"], [5, 12, 10, 0], [SLEEP, "eyeless"], [touch(2, 4)], { hp: 26, moves: ["divide"] }),
  species("firefly", ["yellow", "f"], [16, 18, 2, 0], ["flies"], [touch(1, 2, "fire")], { hp: 5 }),
  species("cutpurse", ["bright-green", "c"], [4, 18, 7, 0], ["uses items"], [hit(1, 6)], { hp: 14, moves: ["steal", "make off"] }),
  species("zealot", ["red", "z"], [4, 15, 9, 0], ["fearless"], [hit(1, 4)], { hp: 9, burst: d(4, 6), moves: ["ignite"] }),
  species("herald", ["bright-magenta", "h"], [4, 12, 7, 0], [], [hit(1, 6)], { hp: 22, moves: ["lend veils", "hang back"] }),
  species("glazier", ["bright-cyan", "g"], [4, 12, 7, 0], [], [hit(1, 6)], { hp: 22, moves: ["stand a mirror", "hang back"] }),
  species("prism golem", ["bright-cyan", "C"], [8, 12, 9, 0], [SLEEP, Property.Refraction, "nonliving", "eyeless"], [hit(3, 6)], { hp: 44 }),
  species("harpooner", ["cyan", "J"], [5, 12, 7, 0], [], [hit(2, 6), HARPOON], { hp: 22 }),
  species("twin", ["yellow", "y"], [6, 12, 7, 0], [], [hit(2, 6)], { hp: 22, moves: ["call its twin"] }),
  species("mirror", ["bright-cyan", "0"], [0, 0, 11, 0], [Property.Reflection, SLEEP, "inert", "eyeless"], [], { hp: 20, defence: 0 }),
  species("powder keg", ["orange", "K"], [0, 0, 11, 0], [SLEEP, "inert", "eyeless", "nonliving"], [], { hp: 1, defence: 0, burst: d(6, 6) }),
  species("ember", ["red", "E"], [0, 12, 11, 0], [SLEEP, "inert", "eyeless", "nonliving"], [], { hp: 1, defence: 0, burst: d(3, 6), moves: ["smoulder"] }),
  species("gas spore", ["gray", "e"], [1, 3, 10, 0], ["flies", "eyeless"], [], { burst: d(4, 6) }),
];

export const monsters = NameIndex.of("monster", SPECIES);
