import type { AreaName } from "./areas.js";
import { DEEP_WANDS } from "./loot.js";
import type { Drop, Population } from "./population.js";

const FIRE: Drop = { of: ["wand of fire"] };
const LIGHTNING: Drop = { of: ["wand of lightning"] };
const COLD: Drop = { of: ["wand of cold"] };
const WORN_REFLECTION: Drop = { of: ["amulet of reflection"], worn: true };

/** Who lives where. Levels are set so that most monsters outlast one pass of a 6d6 ray, but not two. */
export const POPULATIONS: Readonly<Record<AreaName, Population>> = {
  "the Dungeons": {
    armed: 0,
    bands: [
      { of: ["jackal"], count: [3, 4], level: 2 },
      { of: ["giant rat"], count: [2, 3], level: 3 },
      { of: ["hobgoblin"], count: [2, 3], level: 4 },
      { of: ["kobold shaman"] },
      { of: ["gnome lord"], level: 6, atStairs: true },
      { of: ["hill orc"], count: [2, 2], level: 5, atStairs: true },
    ],
  },
  "the Caves": {
    armed: 1 / 12,
    bands: [
      { of: ["gnome lord"], count: [3, 3], level: 6 },
      { of: ["gnomish wizard", "orc shaman"], count: [1, 2], level: 4 },
      { of: ["giant rat", "jackal"], count: [3, 4], level: 4 },
      { of: ["fire ant"], level: 4 },
      { of: ["hill orc"], count: [3, 3], level: 6, atStairs: true },
      { of: ["yeti"], level: 7, atStairs: true },
    ],
  },
  "the Zoo": {
    armed: 1 / 12,
    sleeping: true,
    bands: [
      { of: ["jackal"], count: [4, 5], level: 4 },
      { of: ["giant rat"], count: [3, 4], level: 4 },
      { of: ["raven"], count: [1, 2], level: 3 },
      { of: ["fire ant"], count: [1, 2], level: 4 },
      { of: ["winter wolf"], level: 6 },
      { of: ["yeti"], count: [2, 2], level: 6, atStairs: true },
      { of: ["hobgoblin"], count: [4, 4], level: 6, atStairs: true },
    ],
    loot: [{ of: ["wand of fire"], charges: [4, 4], at: "start" }],
  },
  "the Hedge Garden": {
    armed: 1 / 8,
    bands: [
      { of: ["tesla monster"] },
      { of: ["raven"], count: [2, 2] },
      { of: ["fire ant"], count: [2, 3], level: 5 },
      { of: ["gnome lord"], count: [3, 4], level: 7 },
      { of: ["green slime"] },
      { of: ["tesla monster"], atStairs: true },
    ],
    loot: [{ of: ["potion of water"] }, { of: ["wand of fire"], charges: [4, 4], at: "start" }],
  },
  "Grund's Stronghold": {
    armed: 1 / 10,
    bands: [
      { of: ["hobgoblin"], level: 5, pack: [FIRE] },
      { of: ["soldier"], pack: [FIRE], packChance: 3 / 5 },
      { of: ["soldier"], count: [2, 2] },
      { of: ["hill orc"], count: [5, 6], level: 6 },
      { of: ["orc shaman"], count: [1, 2], level: 5 },
      { of: ["sergeant"] },
      { of: ["Grund"], level: 16 },
    ],
  },
  "the Flooded Isle": {
    armed: 1 / 8,
    bands: [
      { of: ["Cyclops"], level: 16, pack: [], underfoot: [LIGHTNING] },
      { of: ["giant eel"], count: [3, 4] },
      { of: ["electric eel"], level: 5 },
      { of: ["raven"], count: [2, 2], level: 5 },
      { of: ["soldier"], count: [3, 3], level: 8 },
      { of: ["troll"], level: 8, atStairs: true },
      { of: ["golden naga", "ogre king"], level: 8, atStairs: true },
    ],
  },
  "the Catacombs": {
    armed: 1 / 8,
    bands: [
      { of: ["barrow wight"], count: [3, 3], level: 7 },
      { of: ["barrow wight", "soldier"], count: [2, 3], level: 7 },
      { of: ["ghoul mage"], level: 7 },
      { of: ["green slime"], level: 8 },
      { of: ["troll"], count: [2, 2], level: 8 },
      { of: ["lich"], atStairs: true },
      { of: ["ghoul queen", "demilich"], level: 10, atStairs: true },
    ],
    loot: [FIRE],
  },
  "the Ice Queen's Realm": {
    armed: 1 / 3,
    wands: {
      "wand of fire": 1,
      "wand of lightning": 2,
      "wand of cold": 6,
      "wand of magic missile": 7,
      "wand of sleep": 2,
    },
    bands: [
      { of: ["lesser frost demon"], count: [2, 3] },
      { of: ["yeti"], count: [3, 3], level: 8 },
      { of: ["winter wolf"], count: [2, 3], level: 8 },
      { of: ["frost giant"], count: [2, 2] },
      { of: ["frost demon"], atStairs: true },
      { of: ["frost giant"], count: [1, 2], atStairs: true },
    ],
  },
  "the Hall of Mirrors": {
    armed: 1 / 3,
    bands: [
      { of: ["sergeant"], count: [3, 3], level: 9 },
      { of: ["golden naga"], count: [1, 2], level: 8 },
      { of: ["ogre king"], count: [2, 2], level: 8 },
      { of: ["vampire mage", "titan"], level: 9 },
      { of: ["troll"], count: [2, 2], level: 9 },
      { of: ["silver dragon"], level: 7, atStairs: true },
      { of: ["silver dragon"], level: 7, atStairs: true },
    ],
    // No ray can hurt a silver dragon.
    loot: [{ of: ["staff of firebolts", "staff of lightning bolts"], charges: [4, 6] }],
  },
  Sheol: {
    armed: 1 / 5,
    bands: [
      { of: ["weeping archangel"], count: [1, 2], level: 9, pack: [LIGHTNING, WORN_REFLECTION], packChance: 1 / 3 },
      { of: ["lesser frost demon"], count: [3, 3] },
      { of: ["winter wolf"], count: [2, 3], level: 10 },
      { of: ["frost giant"], count: [2, 3], level: 11 },
      { of: ["demilich", "blue dragon"], level: 12 },
      { of: ["frost demon"], atStairs: true },
    ],
    loot: [
      { ...FIRE, chance: 1 / 3, at: "near wing" },
      { ...FIRE, count: 2, at: "middle" },
      { ...FIRE, chance: 1 / 3, at: "far wing" },
    ],
  },
  Gehennom: {
    armed: 1 / 5,
    bands: [
      { of: ["Orcus"], pack: [{ of: ["potion of extra healing"] }], atStairs: true },
      { of: ["barrow wight"], count: [3, 4], level: 9 },
      { of: ["hell hound"], count: [2, 2], level: 9 },
      { of: ["fire giant"], count: [2, 3], level: 10 },
      { of: ["ghoul mage", "ghoul queen"], level: 10 },
      { of: ["vampire mage", "master lich"], level: 11 },
    ],
  },
  "the Iron City of Dis": {
    armed: 1 / 4,
    bands: [
      { of: ["Dispater"], pack: [{ of: DEEP_WANDS }], atStairs: true },
      { of: ["nalfeshnee"], count: [2, 3] },
      { of: ["fire giant"], count: [3, 3], level: 11 },
      { of: ["hell hound"], count: [2, 2], level: 10 },
      { of: ["minotaur"], level: 11 },
      { of: ["titan", "master lich"], level: 12 },
    ],
  },
  "Asmodeus's Rings": {
    armed: 1 / 4,
    bands: [
      { of: ["Asmodeus"], pack: [COLD, FIRE], atStairs: true },
      { of: ["hell hound"], count: [2, 3], level: 10 },
      { of: ["fire giant"], count: [2, 3], level: 11 },
      { of: ["nalfeshnee"], count: [2, 2] },
      { of: ["red dragon"], level: 12 },
      { of: ["vampire mage", "vampire mage", "arch-lich"], level: 11 },
    ],
  },
  "Demogorgon's Lair": {
    armed: 0,
    bands: [
      { of: ["Demogorgon"] },
      { of: ["silver dragon"], count: [2, 2], level: 12 },
      { of: ["blue dragon"], level: 12 },
      { of: ["tesla monster"] },
      { of: ["sergeant"], count: [2, 2], level: 9, pack: [COLD] },
      { of: ["nalfeshnee"], count: [2, 2], level: 9, pack: [] },
    ],
  },
  "the Town": { armed: 0, bands: [] },
};
