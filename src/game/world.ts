import { disguise } from "../content/appearances.js";
import { ITEMS } from "../content/items.js";
import { SPECIES } from "../content/species.js";
import type { World } from "../engine/state.js";
import { buildLevel } from "../levels/dungeon.js";

export const WORLD: World = { species: SPECIES, items: ITEMS, disguise, buildLevel };
