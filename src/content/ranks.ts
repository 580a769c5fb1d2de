import { Property } from "../engine/property.js";
import type { Drop, Rank } from "./band.js";

// Fodder dies to one pass of a 6d6 ray, and anything of 25 HP or more usually takes two or three.

type Details = Omit<Rank, "species" | "count" | "hp">;

function kindOf(species: string, hp: number, details: Details = {}): (count?: number) => Rank {
  return (count = 1) => ({ species, count, hp, ...details });
}

function one(species: string, hp: number, details: Details = {}): Rank {
  return kindOf(species, hp, details)();
}

const wand = (element: string): Drop => ({ of: [`wand of ${element}`], charges: [2, 3] });
const some = (name: string, count = 1): Drop => ({ of: [name], count });
const worn = (...names: string[]): Drop => ({ of: names, worn: true });
/** Below a third of its HP it reads its way out, unless the scrolls have burnt. */
const ESCAPES = [some("scroll of teleportation"), some("scroll of fire", 2)];
/** One flash of lightning would otherwise leave a leader groping for the rest of the fight. */
const UNBLINKING = Property.BlindnessResistance;
/** A boss that fell to one strong shot would pose no problem of its own. */
const TOUGH = Property.Toughness;
const RINGS = ["ring of fire resistance", "ring of cold resistance", "ring of shock resistance"];

export const jackals = kindOf("jackal", 9, { level: 2 });
export const rats = kindOf("giant rat", 11, { level: 2 });
export const hobgoblins = kindOf("hobgoblin", 14, { level: 2 });
export const gnomes = kindOf("gnome lord", 14);
export const orcs = kindOf("hill orc", 16, { level: 4 });
export const soldiers = kindOf("soldier", 17);
export const ants = kindOf("fire ant", 12, { level: 6 });
export const vermin = kindOf("giant rat", 6, { level: 3 });
export const oozes = kindOf("ooze", 26);
export const veiled = (rank: Rank): Rank => ({ ...rank, properties: Property.Veil });
/** It hardly hurts, but its touch sets packs alight. */
export const flies = kindOf("firefly", 5);
export const spores = kindOf("gas spore", 2);
export const yetis = kindOf("yeti", 22);
export const wolves = kindOf("winter wolf", 22);
export const hounds = kindOf("hell hound", 22, { level: 8 });
export const imps = kindOf("lesser frost demon", 15);
export const eels = kindOf("giant eel", 20, { isFixture: true });
export const slimes = kindOf("green slime", 40, { isHasted: true });

/** At level 2 an unhurt caster always picks psi bolt, and 64% of its 2d6 set the brain on fire. */
export const kobolds = kindOf("kobold shaman", 18, { level: 2, isHasted: true });
export const wizards = kindOf("gnomish wizard", 20, {
  level: 2,
  pack: [{ ...some("scroll of teleportation"), chance: 1 / 3 }],
});
export const shamans = kindOf("orc shaman", 26, { level: 4, isHasted: true });
export const wights = kindOf("barrow wight", 24, { level: 4 });
/** The deep levels' shaman, whose psi bolt rolls 6d6. */
export const lords = kindOf("wight lord", 24);
export const ghoulMage = one("ghoul mage", 34, { level: 3 });
export const naga = one("golden naga", 30, { level: 3 });
export const lich = one("lich", 40, { level: 4, pack: ESCAPES });
export const demilich = one("demilich", 44, { level: 4, pack: ESCAPES });
export const vampire = one("vampire mage", 36, { level: 4, ac: 0 });
export const nalfeshnee = one("nalfeshnee", 36, { level: 4 });

export const gnomeWith = (element: string): Rank => one("gnome lord", 22, { pack: [wand(element)] });
export const hobgoblinWith = (element: string): Rank => one("hobgoblin", 26, { pack: [wand(element)] });
export const soldierWith = (element: string): Rank =>
  one("soldier", 30, { pack: [wand(element), worn("leather armor")] });
export const recruits = (count: number, element: string): Rank =>
  kindOf("gnome lord", 14, { pack: [{ of: [`wand of ${element}`], charges: [2, 2] }] })(count);
/** Its wand is the prize, and only a bank shot wins it. */
export const wardenWith = (prize: string, depth: number): Rank =>
  one("warden", 12 + 2 * depth, { pack: [{ of: [prize], charges: [5, 6] }] });
export const sentry = one("soldier", 17, { pack: [wand("fire")], packChance: 3 / 5, isFixture: true });
export const doorkeeper: Rank = { ...hobgoblinWith("fire"), isFixture: true };
export const chieftain = one("goblin chieftain", 20);
/** It lobs bombs over its own pack, so no doorway is safe to hold. */
export const sappers = kindOf("sapper", 22);
/** It charges through its own pack, so no corridor is safe to hold either. */
export const boars = kindOf("boar", 26);
export const bulls = kindOf("iron bull", 32);
/** These two never come to the hero, and do harm until the hero comes to them. */
export const mortar = one("mortar", 24);
export const ossuary = one("ossuary", 24);
export const brigands = kindOf("brigand", 22);
export const rakshasa = one("rakshasa", 40);
export const tesla = one("tesla monster", 40);
export const frostDemon = one("frost demon", 44);
export const electricEel = one("electric eel", 22);

export const cutpurses = kindOf("cutpurse", 14);
export const zealots = kindOf("zealot", 9);
export const heralds = kindOf("herald", 22);
export const glaziers = kindOf("glazier", 22);
export const golems = kindOf("prism golem", 44);
export const harpooners = kindOf("harpooner", 22);
export const twins = (hp: number): Rank => kindOf("twin", hp)(2);

export const peddler = one("hill orc", 30, {
  pack: [
    some("potion of healing"),
    some("potion of oil", 2),
    some("scroll of teleportation"),
    { of: ["scroll of charging"], isBlessed: true },
  ],
});
export const jeweller = one("ogre king", 34, {
  pack: [worn(...RINGS), some("potion of speed"), some("scroll of teleportation")],
});
export const troll = one("troll", 40, { pack: [some("potion of healing"), ...ESCAPES] });
export const shieldBearer = one("sergeant", 20, { pack: [worn("shield of reflection")] });
export const frostGiant = one("frost giant", 48, { pack: [wand("cold")] });
export const fireGiant = one("fire giant", 48, { pack: [some("potion of oil", 2), some("potion of healing")] });
export const silverDragon = one("silver dragon", 30, { level: 6 });
export const blueDragon = one("blue dragon", 40, { level: 8 });
export const archangel = one("weeping archangel", 19, {
  level: 6,
  ac: 2,
  pack: [wand("lightning"), worn("amulet of reflection")],
  packChance: 1 / 3,
});

export const grund = one("Grund", 44, {
  level: 8,
  isHasted: true,
  properties: UNBLINKING | TOUGH,
  pack: [some("potion of extra healing")],
});
export const cyclops = one("Cyclops", 60, { level: 8, properties: TOUGH, underfoot: [wand("lightning")] });
export const orcus = one("Orcus", 72, { ac: 0, properties: TOUGH, pack: [{ of: ["wand of death"], charges: [3, 3] }] });
export const dispater = one("Dispater", 75, { ac: 0, properties: TOUGH, pack: [some("potion of extra healing")] });
export const asmodeus = one("Asmodeus", 80, {
  ac: 0,
  properties: UNBLINKING | TOUGH,
  pack: [wand("fire"), wand("cold")],
});
export const demogorgon = one("Demogorgon", 198, { ac: 0, properties: Property.Veil | Property.Wrecking });

export const idols = kindOf("idol", 32);
export const shades = kindOf("shade", 32, { level: 4 });

/** His court brings what the next of his wards calls for. */
export const stormBearer = one("sergeant", 16, { pack: [{ of: ["wand of ball lightning"], charges: [3, 3] }] });
export const frostBearer = one("soldier", 17, { pack: [{ of: ["wand of cold"], charges: [6, 6] }] });
