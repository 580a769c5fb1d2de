import * as v from "valibot";
import { ALERTNESSES, SITE_KINDS, THREATS } from "../../engine/state.js";
import { STATUSES } from "../../engine/status.js";
import type { Terrain } from "../../engine/terrain.js";
import { LONGEST_SEED } from "../../play/start/seed.js";
import { MAP_LIMITS } from "../maps/map-file.js";
import { amount, list, outcome, side, whole, words } from "./checks.js";

// A field that is added here later must be optional, so that every earlier save still opens.

export const STATE_VERSION = 1;

/** By `Terrain`. Unlike the glyphs of maps, there is exactly one for each. */
export const TERRAIN_GLYPHS = `? -T.#:'+FP}LIi^<>"&`;

export function storedTerrain(glyph: string): Terrain | -1 {
  return TERRAIN_GLYPHS.indexOf(glyph);
}

const MOST_THINGS = 100_000;
const small = whole(-1000, 1000);
const flag = v.optional(v.boolean());
const at = v.pipe(v.string(), v.regex(/^\d{1,3},\d{1,3}$/));
const letter = v.pipe(v.string(), v.regex(/^[a-zA-Z$]?$/));
const names = list(words, 10_000);
const place = v.object({ depth: whole(0, 1000), area: words });
const rows = list(v.string(), MAP_LIMITS.side);
const timers = list(v.object({ at, turn: amount }), MOST_THINGS);
const word = whole(0, 2 ** 32 - 1);

const item = v.object({
  kind: words,
  letter: v.optional(letter),
  count: v.optional(whole(1, 2 ** 31)),
  charges: v.optional(small),
  recharges: v.optional(small),
  blessing: v.optional(small),
  plus: v.optional(small),
  burns: v.optional(whole(0, 1000)),
  blessingKnown: flag,
  worn: flag,
  bagged: flag,
});
const floorItem = v.object({ at, item });

const creature = v.object({
  id: amount,
  species: words,
  at,
  hp: amount,
  maxHp: whole(1, 2 ** 31),
  level: whole(0, 1000),
  innate: names,
  fixedAc: v.nullable(small),
  statuses: v.record(v.picklist(STATUSES), amount),
  inventory: list(item, 1000),
  energy: small,
  alertness: v.picklist(ALERTNESSES),
  readyAt: amount,
  threat: v.nullable(v.picklist(THREATS)),
  threatAt: amount,
});

const sheet = v.object({
  strength: small,
  dexterity: small,
  constitution: whole(0, 1000),
  constitutionAbuse: amount,
  mana: amount,
  maxMana: amount,
  gold: amount,
  spells: list(words, 100),
  heldBy: amount,
  trifidRounds: amount,
  pending: v.nullable(
    v.variant("type", [
      v.object({ type: v.literal("aim"), letter }),
      v.object({ type: v.literal("choice"), scroll: item }),
    ]),
  ),
  known: names,
  priced: names,
});

const level = v.object({
  width: side,
  height: side,
  place,
  inGehennom: v.boolean(),
  exits: list(v.object({ at, to: place }), MOST_THINGS),
  terrain: rows,
  memory: rows,
  monsters: list(creature, 5 * MAP_LIMITS.monsters),
  nextId: amount,
  items: list(floorItem, MOST_THINGS),
  /** A number stands for that entry of `items`. */
  rememberedItems: list(v.union([amount, floorItem]), MOST_THINGS),
  engravings: list(v.object({ at, text: words, burned: v.boolean() }), MOST_THINGS),
  sites: list(v.object({ at, kind: v.picklist(SITE_KINDS), stock: list(item, 1000) }), MOST_THINGS),
  thaws: timers,
  steam: timers,
});

export const seed = v.pipe(v.string(), v.maxLength(LONGEST_SEED));

export const storedState = v.object({
  version: v.literal(STATE_VERSION),
  seed,
  rules: words,
  role: v.nullable(words),
  sandbox: v.boolean(),
  turn: amount,
  actions: amount,
  outcome,
  random: v.tuple([whole(0, 2 ** 21), word, word, word]),
  appearances: v.record(words, words),
  hero: creature,
  sheet,
  deeds: v.record(words, amount),
  level,
});

/** A game at one moment as plain JSON data, in names and `x,y`. */
export type StoredState = v.InferOutput<typeof storedState>;
export type StoredLevel = v.InferOutput<typeof level>;
export type StoredCreature = v.InferOutput<typeof creature>;
export type StoredItem = v.InferOutput<typeof item>;
