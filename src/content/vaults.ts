import type { AreaName } from "./areas.js";
import { DEEP_WANDS, STICKS } from "./loot.js";
import type { Band, Drop } from "./population.js";

/** An optional chamber at the edge of a level, sealed by a hedge and a door. */
export interface GuardedVault {
  readonly plan: "study" | "stable" | "shrine" | "chapel" | "sanctum" | "throne";
  /** Of being there, in each of its areas. A level has at most one: the first in the table that comes up. */
  readonly chance: number;
  readonly areas: readonly AreaName[];
  readonly guardian: Band;
  readonly prizes: readonly Drop[];
}

const ACQUIREMENT: Drop = { of: ["scroll of acquirement"] };
const FULL_WANDS: Drop = { of: DEEP_WANDS, count: 2, charges: [8, 8] };
const ELIXIRS: Drop = { of: ["potion of extra healing"], count: 2 };

export const GUARDED_VAULTS: readonly GuardedVault[] = [
  {
    plan: "study",
    chance: 1 / 2,
    areas: ["the Caves", "the Hedge Garden"],
    guardian: { of: ["Neferet the Green"], level: 12, pack: [] },
    prizes: [FULL_WANDS, { of: ["spellbook"] }, { of: ["amulet of warding"] }],
  },
  {
    plan: "stable",
    chance: 1 / 2,
    areas: ["the Flooded Isle", "the Catacombs"],
    guardian: { of: ["ki-rin"] },
    prizes: [FULL_WANDS, ELIXIRS, { of: ["shield of reflection"] }],
  },
  {
    plan: "throne",
    chance: 1 / 3,
    areas: ["the Ice Queen's Realm"],
    guardian: { of: ["frost demon lord"] },
    prizes: [FULL_WANDS, ACQUIREMENT, { of: ["ring of shock resistance"] }, { of: ["fire horn"] }],
  },
  {
    plan: "shrine",
    chance: 1 / 2,
    areas: ["the Ice Queen's Realm", "the Hall of Mirrors"],
    guardian: { of: ["Archon"], pack: [] },
    prizes: [FULL_WANDS, ELIXIRS, { of: STICKS, charges: [10, 20] }],
  },
  {
    plan: "chapel",
    chance: 1 / 2,
    areas: ["Sheol", "Gehennom"],
    guardian: { of: ["Planetar"] },
    prizes: [FULL_WANDS, ELIXIRS, ACQUIREMENT, { of: ["wand of death"] }],
  },
  {
    plan: "sanctum",
    chance: 1 / 2,
    areas: ["the Iron City of Dis", "Asmodeus's Rings"],
    guardian: { of: ["Solar"] },
    prizes: [FULL_WANDS, ELIXIRS, ACQUIREMENT, { of: ["staff of lightning bolts"], charges: [20, 20] }],
  },
];
