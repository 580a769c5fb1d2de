import { disguise } from "../../content/appearances.js";
import { dareAt } from "../../content/dares.js";
import { ITEMS } from "../../content/items.js";
import { KNACKS } from "../../content/knacks/knacks.js";
import { SPECIES } from "../../content/species.js";
import { wardsOf } from "../../content/wards.js";
import { buildLevel } from "../../dungeon/dungeon.js";
import { callCourt } from "../../dungeon/mustering.js";
import type { World } from "../../engine/state.js";

export const WORLD: World = {
  species: SPECIES,
  items: ITEMS,
  knacks: KNACKS,
  disguise,
  buildLevel,
  wardsOf,
  dareAt,
  callCourt,
};
