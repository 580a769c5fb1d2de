import type { AreaName } from "./areas.js";
import { DEEP_WANDS, STICKS, STRONG_WANDS } from "./loot.js";
import type { Drop, Population } from "./population.js";

const FIRE: Drop = { of: ["wand of fire"] };
const LIGHTNING: Drop = { of: ["wand of lightning"] };
const COLD: Drop = { of: ["wand of cold"] };
const ANGEL_PACK: readonly Drop[] = [
  { ...LIGHTNING, charges: [2, 3] },
  { of: ["amulet of reflection"], worn: true },
];

/** Who lives where. Levels are set so that most monsters outlast one pass of a 6d6 ray, but not two. */
export const POPULATIONS: Readonly<Record<AreaName, Population>> = {
  "the Dungeons": {
    armed: 0,
    bands: [
      { of: ["jackal"], count: [3, 3], level: 2 },
      { of: ["giant rat"], count: [2, 2], level: 3 },
      { of: ["hobgoblin"], level: 5 },
      { of: ["hobgoblin"], level: 6 },
      { of: ["kobold shaman"], level: 4 },
      { of: ["gnome lord"], level: 6, atStairs: true },
      { of: ["hill orc"], level: 7, atStairs: true },
    ],
  },
  "the Caves": {
    armed: 1 / 12,
    bands: [
      { of: ["gnome lord"], count: [2, 2], level: 7 },
      { of: ["gnome lord"], level: 8 },
      { of: ["gnomish wizard", "orc shaman"], level: 6 },
      { of: ["giant rat", "jackal"], count: [3, 3], level: 4 },
      { of: ["fire ant"], level: 5 },
      { of: ["hill orc"], count: [2, 2], level: 8 },
      { of: ["hill orc"], level: 8, atStairs: true },
      { of: ["yeti"], level: 7, atStairs: true },
    ],
    loot: [{ of: STRONG_WANDS }],
  },
  "the Zoo": {
    armed: 1 / 12,
    sleeping: true,
    bands: [
      { of: ["jackal"], count: [3, 3], level: 4 },
      { of: ["giant rat"], count: [2, 2], level: 6 },
      { of: ["raven"], level: 4 },
      { of: ["fire ant"], level: 4 },
      { of: ["winter wolf"], level: 7 },
      { of: ["yeti"], level: 7, atStairs: true },
      { of: ["hobgoblin"], count: [2, 2], level: 8, atStairs: true },
    ],
    loot: [{ of: ["wand of fire"], charges: [4, 4], at: "start" }],
  },
  "the Hedge Garden": {
    armed: 1 / 8,
    bands: [
      { of: ["tesla monster"] },
      { of: ["raven"], level: 6 },
      { of: ["fire ant"], count: [2, 2], level: 6 },
      { of: ["gnome lord"], count: [2, 2], level: 8 },
      { of: ["ogre king"], level: 8 },
      { of: ["troll"], level: 8 },
      { of: ["green slime"], level: 8 },
      { of: ["tesla monster"], atStairs: true },
    ],
    loot: [{ of: ["potion of water"] }, { of: ["wand of fire"], charges: [4, 4], at: "start" }],
  },
  "Grund's Stronghold": {
    armed: 1 / 10,
    bands: [
      { of: ["hobgoblin"], level: 7, pack: [FIRE] },
      { of: ["soldier"], level: 8, pack: [FIRE], packChance: 3 / 5 },
      { of: ["soldier"], count: [2, 2], level: 8 },
      { of: ["hill orc"], count: [3, 3], level: 8 },
      { of: ["orc shaman"], level: 7 },
      { of: ["sergeant"], level: 10 },
      { of: ["Grund"], level: 18 },
    ],
  },
  "the Flooded Isle": {
    armed: 1 / 8,
    bands: [
      { of: ["Cyclops"], level: 13, pack: [], underfoot: [LIGHTNING] },
      { of: ["giant eel"], count: [2, 3] },
      { of: ["electric eel"], level: 5 },
      { of: ["raven"], level: 7 },
      { of: ["soldier"], count: [2, 2], level: 8 },
      { of: ["sergeant"], level: 8 },
      { of: ["troll"], level: 8, atStairs: true },
      { of: ["golden naga", "ogre king"], level: 8, atStairs: true },
    ],
  },
  "the Catacombs": {
    armed: 1 / 8,
    bands: [
      { of: ["barrow wight"], count: [2, 2], level: 10 },
      { of: ["barrow wight", "sergeant"], level: 10 },
      { of: ["ghoul mage"], level: 11 },
      { of: ["green slime"], level: 9 },
      { of: ["troll"], level: 10 },
      { of: ["troll"], count: [2, 2], level: 10 },
      { of: ["lich"], atStairs: true },
      { of: ["ghoul queen", "demilich"], level: 12, atStairs: true },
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
      { of: ["lesser frost demon"], count: [2, 2] },
      { of: ["yeti"], count: [2, 2], level: 10 },
      { of: ["winter wolf"], count: [2, 2], level: 9 },
      { of: ["frost giant"], level: 11 },
      { of: ["frost giant"], level: 11 },
      { of: ["troll"], level: 10 },
      { of: ["frost demon"], atStairs: true },
      { of: ["frost giant"], count: [2, 2], level: 11, atStairs: true },
    ],
  },
  "the Hall of Mirrors": {
    armed: 1 / 3,
    bands: [
      { of: ["sergeant"], count: [2, 2], level: 10 },
      { of: ["golden naga"], level: 10 },
      { of: ["ogre king"], level: 9 },
      { of: ["ogre king"], level: 9 },
      { of: ["vampire mage", "titan"], level: 8 },
      { of: ["troll"], level: 10 },
      { of: ["troll"], level: 11 },
      { of: ["silver dragon"], level: 6, atStairs: true },
      { of: ["silver dragon"], level: 6, atStairs: true },
    ],
    // No ray can hurt a silver dragon.
    loot: [{ of: STICKS, charges: [4, 6], at: "start" }],
  },
  Sheol: {
    armed: 1 / 5,
    bands: [
      { of: ["weeping archangel"], level: 6, pack: ANGEL_PACK, packChance: 1 / 3 },
      { of: ["lesser frost demon"], count: [2, 2] },
      { of: ["winter wolf"], level: 10 },
      { of: ["frost giant"], level: 11 },
      { of: ["frost giant"], level: 11 },
      { of: ["demilich", "blue dragon"], level: 9 },
      { of: ["weeping archangel"], level: 6, pack: ANGEL_PACK, packChance: 1 / 3, atStairs: true },
      { of: ["frost demon"], atStairs: true },
    ],
    loot: [
      { of: ["potion of water"], at: "start" },
      { ...FIRE, chance: 1 / 3, at: "near wing" },
      { ...FIRE, count: 2, at: "middle" },
      { ...FIRE, chance: 1 / 3, at: "far wing" },
    ],
  },
  Gehennom: {
    armed: 1 / 5,
    bands: [
      { of: ["Orcus"], pack: [], atStairs: true },
      { of: ["barrow wight"], count: [2, 2], level: 10 },
      { of: ["hell hound"], level: 11 },
      { of: ["fire giant"], count: [2, 2], level: 12 },
      { of: ["fire giant"], level: 13 },
      { of: ["troll"], level: 12 },
      { of: ["ghoul mage", "ghoul queen"], level: 11 },
      { of: ["vampire mage", "master lich"], level: 8 },
    ],
    loot: [{ of: DEEP_WANDS }],
  },
  "the Iron City of Dis": {
    armed: 1 / 4,
    bands: [
      { of: ["Dispater"], pack: [], atStairs: true },
      { of: ["nalfeshnee"], level: 11 },
      { of: ["fire giant"], count: [2, 2], level: 13 },
      { of: ["fire giant"], level: 14 },
      { of: ["troll"], count: [2, 2], level: 12 },
      { of: ["hell hound"], level: 12 },
      { of: ["minotaur"], level: 10 },
      { of: ["titan", "master lich"], level: 9 },
    ],
  },
  "Asmodeus's Rings": {
    armed: 1 / 4,
    bands: [
      { of: ["Asmodeus"], pack: [COLD, FIRE], atStairs: true },
      { of: ["hell hound"], level: 12 },
      { of: ["fire giant"], count: [2, 2], level: 13 },
      { of: ["fire giant"], level: 14 },
      { of: ["troll"], count: [2, 2], level: 12 },
      { of: ["ogre king"], level: 11 },
      { of: ["nalfeshnee"], level: 11 },
      { of: ["red dragon"], level: 12 },
      { of: ["vampire mage", "vampire mage", "arch-lich"], level: 8 },
    ],
  },
  "Demogorgon's Lair": {
    armed: 0,
    bands: [
      { of: ["Demogorgon"] },
      { of: ["silver dragon"], count: [2, 2], level: 12 },
      { of: ["blue dragon"], count: [2, 2], level: 7 },
      { of: ["tesla monster"] },
      { of: ["sergeant"], count: [2, 2], level: 5, pack: [COLD] },
    ],
  },
  "the Town": { armed: 0, bands: [] },
};
