import * as v from "valibot";
import { heroSpells } from "../../content/consumables.js";
import { items } from "../../content/items.js";
import { knacks } from "../../content/knacks/knacks.js";
import { roles } from "../../content/roles.js";
import { rulesets } from "../../content/rulesets.js";
import { HERO_SPECIES } from "../../content/species.js";
import { squareAt } from "../../core/grid.js";
import { cloneCreature, HERO_ID, refreshGear } from "../../engine/creature.js";
import { HIGHEST_HEAT } from "../../engine/heat.js";
import { copyItem, type Item, type ItemKind } from "../../engine/items/item.js";
import type { Knack } from "../../engine/knack.js";
import { createLevel } from "../../engine/level.js";
import { NO_NOTES, type Notes, tidyNotes } from "../../engine/notes.js";
import { type Properties, propertyNames } from "../../engine/property.js";
import { copyDeeds, copySheet } from "../../engine/sheet.js";
import type { Species } from "../../engine/species.js";
import type * as Live from "../../engine/state.js";
import { ALERTNESSES, SITE_KINDS, THREATS } from "../../engine/state.js";
import { activeStatuses, STATUSES, statusesOf } from "../../engine/status.js";
import { TERRAIN_RECORDS } from "../../engine/terrain.js";
import { rowsOf } from "../../play/scene/rows.js";
import { speciesOf } from "../maps/all-species.js";
import { MAP_LIMITS } from "../maps/map-file.js";
import { spellingOf } from "../maps/own-species.js";
import { properties } from "../maps/read-fields.js";
import { tomlValueOf } from "../toml/read.js";
import { amount, list, outcome, seed, side, whole, words } from "./checks.js";
import {
  type Codecs,
  cached,
  converted,
  derived,
  impossible,
  listOf,
  named,
  oneOf,
  optional,
  orNull,
  plain,
  record,
  square,
  union,
} from "./codec.js";

// One line for each field of a game says how it is stored. A new field must be `optional`, so that earlier saves still
// open. That line also puts it into the hash, whenever it differs from its usual value.

export const STATE_VERSION = 1;

const TERRAIN_GLYPHS = TERRAIN_RECORDS.map(({ stored }) => stored).join("");
const TERRAIN_CODES = Uint8Array.from(TERRAIN_GLYPHS, (glyph) => glyph.charCodeAt(0));

const MOST_THINGS = 100_000;
/** Each item of a stack costs time within one action. */
const LARGEST_STACK = 100_000;

const count = plain(amount);
const small = plain(whole(-1000, 1000));
const upToThousand = plain(whole(0, 1000));
const flag = plain(v.boolean());
const text = plain(words);
const letter = plain(v.pipe(v.string(), v.regex(/^[a-zA-Z$]?$/)));
const names = list(words, 10_000);

export const ITEM_FIELDS = {
  kind: named(items),
  count: optional(plain(whole(1, 2 ** 31)), 1),
  letter: optional(letter, ""),
  charges: optional(small, 0),
  recharges: optional(small, 0),
  blessing: optional(small, 0),
  blessingKnown: optional(flag, false),
  plus: optional(small, 0),
  burns: optional(upToThousand, 0),
  reflections: optional(upToThousand, 0),
  worn: optional(flag, false),
  bagged: optional(flag, false),
  diluted: optional(flag, false),
} satisfies Codecs<Item>;

const item = cached<Item>(
  record<Item>(ITEM_FIELDS, (fields) =>
    fields.count > LARGEST_STACK && fields.kind.itemClass !== "gold"
      ? impossible("a stack is too large")
      : copyItem(fields),
  ),
);
const pack = cached<readonly Item[]>(listOf(item, 1000));

export const CREATURE_FIELDS = {
  id: count,
  species: converted<Species, unknown, Live.Creature>(
    v.union([words, v.record(words, v.unknown())]),
    spellingOf,
    (stored, _grid, { id }) => (id === HERO_ID ? HERO_SPECIES : speciesOf(tomlValueOf(stored))),
  ),
  isHero: derived(false),
  square,
  hp: count,
  maxHp: plain(whole(1, 2 ** 31)),
  level: upToThousand,
  innate: converted<Properties, string[]>(names, propertyNames, (stored) =>
    stored.reduce((all, name) => all | properties.get(name), 0),
  ),
  fixedAc: orNull(small),
  properties: derived(0),
  ac: derived(0),
  statuses: converted(v.record(v.picklist(STATUSES), amount), activeStatuses, statusesOf),
  inventory: pack,
  energy: small,
  alertness: oneOf(ALERTNESSES),
  readyAt: count,
  threat: orNull(oneOf(THREATS)),
  mark: optional(square, 0),
  threatAt: count,
  notes: optional(
    converted<Notes, Notes>(v.pipe(v.record(words, amount), v.maxEntries(100)), (live) => live, tidyNotes),
    NO_NOTES,
  ),
} satisfies Codecs<Live.Creature>;

const creature = record<Live.Creature>(CREATURE_FIELDS, (fields) => {
  const who = cloneCreature(fields);
  refreshGear(who);
  return who;
});

export const pending = union<Live.Pending>({
  aim: { letter },
  choice: { scroll: item },
  knack: { offers: listOf(named(knacks), 100) },
});

const kinds = cached(
  converted<ReadonlySet<ItemKind>, string[]>(
    names,
    (live) => [...live].map(({ name }) => name).sort(),
    (stored) => new Set(stored.map((name) => items.get(name))),
  ),
);

export const SHEET_FIELDS = {
  strength: small,
  dexterity: small,
  constitution: upToThousand,
  constitutionAbuse: count,
  mana: count,
  maxMana: count,
  gold: count,
  spells: listOf(named(heroSpells), 100),
  heldBy: count,
  trifidRounds: count,
  fellAsleepOn: optional(count, 0),
  pending: orNull(pending),
  knacks: optional<readonly Knack[]>(listOf(named(knacks), 100), []),
  grudge: optional(count, 0),
  known: kinds,
  priced: kinds,
} satisfies Codecs<Live.Sheet>;

export const DEEDS_FIELDS = {
  zaps: count,
  kills: count,
  blows: count,
  spellsCast: count,
  scrollsRead: count,
  potionsDrunk: count,
  elbereths: count,
  purchases: count,
  rayDamage: count,
  bankedDamage: count,
} satisfies Codecs<Live.Deeds>;

const cells = converted<Uint8Array, string[], Live.Level>(
  list(v.string(), MAP_LIMITS.side),
  (live, grid) => rowsOf(grid, live, TERRAIN_CODES),
  (rows, grid) => {
    if (rows.length !== grid.height || rows.some((row) => row.length !== grid.width))
      impossible("a grid is the wrong size");
    const { terrain } = createLevel(grid, { depth: 0, area: "" });
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < grid.width; x++) {
        const found = TERRAIN_GLYPHS.indexOf(row.charAt(x));
        terrain[squareAt(grid, x, y)] = found === -1 ? impossible(`${x},${y} has no known terrain`) : found;
      }
    }
    return terrain;
  },
);

export const PLACE_FIELDS = { depth: upToThousand, area: text } satisfies Codecs<Live.Place>;
const place = record<Live.Place>(PLACE_FIELDS);

export const EXIT_FIELDS = { square, to: place } satisfies Codecs<Live.Exit>;
export const FLOOR_ITEM_FIELDS = { square, item } satisfies Codecs<Live.FloorItem>;
export const ENGRAVING_FIELDS = {
  square,
  text,
  burned: flag,
  carved: optional(flag, false),
} satisfies Codecs<Live.Engraving>;
export const SITE_FIELDS = { square, kind: oneOf(SITE_KINDS), stock: pack } satisfies Codecs<Live.Site>;
export const TIMER_FIELDS = { square, turn: count } satisfies Codecs<Live.Timer>;

const things = <Thing>(fields: Codecs<Thing>) => listOf<Thing>(record(fields), MOST_THINGS);
const floorItem = record<Live.FloorItem>(FLOOR_ITEM_FIELDS);

/** A number stands for that entry of the level's `items`. */
const rememberedItems = converted<readonly Live.FloorItem[], unknown[], Live.Level>(
  list(v.union([amount, floorItem.schema]), MOST_THINGS),
  (live, grid, level) => {
    const indices = new Map(level.items.map((lying, index) => [lying, index]));
    return live.map((lying) => indices.get(lying) ?? floorItem.encode(lying, grid));
  },
  (stored, grid, level) =>
    stored.map((lying) =>
      typeof lying === "number"
        ? (level.items[lying] ?? impossible("a remembered item is missing"))
        : floorItem.decode(lying, grid),
    ),
);

export const LEVEL_FIELDS = {
  width: plain(side),
  height: plain(side),
  place,
  inGehennom: flag,
  exits: things<Live.Exit>(EXIT_FIELDS),
  terrain: cells,
  memory: cells,
  monsters: listOf<Live.Creature>(creature, 5 * MAP_LIMITS.monsters),
  nextId: count,
  items: things<Live.FloorItem>(FLOOR_ITEM_FIELDS),
  rememberedItems,
  engravings: things<Live.Engraving>(ENGRAVING_FIELDS),
  sites: things<Live.Site>(SITE_FIELDS),
  thaws: things<Live.Timer>(TIMER_FIELDS),
  steam: things<Live.Timer>(TIMER_FIELDS),
} satisfies Codecs<Live.Level>;

export const STATE_FIELDS = {
  seed: plain(seed),
  rules: named(rulesets),
  heat: optional(plain(whole(0, HIGHEST_HEAT)), 0),
  role: orNull(named(roles)),
  sandbox: flag,
  turn: count,
  actions: count,
  outcome: plain<Live.Outcome | null>(outcome),
  appearances: cached(
    converted<Live.State["appearances"], Record<string, string>>(
      v.record(words, words),
      (looks) => Object.fromEntries([...looks].map(([kind, look]) => [kind.name, look]).sort()),
      (stored) => new Map(Object.entries(stored).map(([name, look]) => [items.get(name), look])),
    ),
  ),
  hero: creature,
  sheet: record<Live.Sheet>(SHEET_FIELDS, copySheet),
  deeds: record<Live.Deeds>(DEEDS_FIELDS, copyDeeds),
  level: record<Live.Level>(LEVEL_FIELDS, (fields) => createLevel(fields, fields.place, fields)),
} satisfies Codecs<Live.State>;

export const stateCodec = record<Live.State>(STATE_FIELDS);
