import type { Grid } from "../../core/grid.js";
import { latest, memo } from "../../core/memo.js";
import type { HeroSpell, Item, ItemKind } from "../../engine/items/item.js";
import type { Species } from "../../engine/species.js";
import type {
  Creature,
  Deeds,
  Engraving,
  Exit,
  FloorItem,
  Game,
  Level,
  Place,
  Sheet,
  Site,
  State,
  Timer,
} from "../../engine/state.js";
import { NO_STATUSES, type Status, type Statuses } from "../../engine/status.js";
import { spellingOf } from "../maps/own-species.js";
import { addedFields } from "./added.js";
import { Digest, hashData, hashText, stir } from "./digest.js";
import * as stored from "./fields.js";

// Recordings hold these hashes, so what goes in, and its order, is part of their format. Content goes in by name, and
// nothing that is derived from content goes in at all.

const NO_FIXED_AC = 0x8000;

// The fields of the first format, which have fixed places below. These lists never grow.
// biome-ignore format: a list
const restOfItem = addedFields<Item>()(stored.ITEM_FIELDS, [
  "kind", "letter", "count", "charges", "recharges", "blessing", "plus", "burns", "blessingKnown", "worn", "bagged",
]);
// biome-ignore format: a list
const restOfCreature = addedFields<Creature>()(stored.CREATURE_FIELDS, [
  "id", "species", "isHero", "square", "hp", "maxHp", "level", "innate", "fixedAc", "properties", "ac", "energy",
  "readyAt", "threatAt", "alertness", "threat", "inventory", "statuses",
]);
// biome-ignore format: a list
const restOfSheet = addedFields<Sheet>()(stored.SHEET_FIELDS, [
  "strength", "dexterity", "constitution", "constitutionAbuse", "mana", "maxMana", "gold", "heldBy", "trifidRounds",
  "spells", "known", "priced", "pending",
]);
// biome-ignore format: a list
const restOfDeeds = addedFields<Deeds>()(stored.DEEDS_FIELDS, [
  "zaps", "kills", "blows", "spellsCast", "scrollsRead", "potionsDrunk", "elbereths", "purchases", "rayDamage",
  "bankedDamage",
]);
// biome-ignore format: a list
const restOfLevel = addedFields<Level>()(stored.LEVEL_FIELDS, [
  "width", "height", "place", "inGehennom", "nextId", "exits", "sites", "items", "rememberedItems", "engravings",
  "thaws", "steam", "terrain", "memory", "monsters",
]);
// biome-ignore format: a list
const restOfState = addedFields<State>()(stored.STATE_FIELDS, [
  "seed", "rules", "role", "sandbox", "turn", "actions", "outcome", "appearances", "hero", "sheet", "deeds", "level",
]);
const restOfPlace = addedFields<Place>()(stored.PLACE_FIELDS, ["depth", "area"]);
const restOfExit = addedFields<Exit>()(stored.EXIT_FIELDS, ["square", "to"]);
const restOfFloorItem = addedFields<FloorItem>()(stored.FLOOR_ITEM_FIELDS, ["square", "item"]);
const restOfEngraving = addedFields<Engraving>()(stored.ENGRAVING_FIELDS, ["square", "text", "burned"]);
const restOfSite = addedFields<Site>()(stored.SITE_FIELDS, ["square", "kind", "stock"]);
const restOfTimer = addedFields<Timer>()(stored.TIMER_FIELDS, ["square", "turn"]);

const areaHash = latest(({ area }: Place) => hashText(area));
const nameHash = memo(({ name }: { readonly name: string }) => hashText(name));
const speciesHash = memo((species: Species) => hashData(spellingOf(species)));

type Adder<Thing> = (digest: Digest, thing: Thing, grid: Grid) => void;

function listHash<Entry>(...adders: Adder<Entry>[]): (list: readonly Entry[], grid: Grid) => number {
  return (list, grid) => {
    if (list.length === 0) return 0;
    const digest = new Digest();
    for (const entry of list) for (const add of adders) add(digest, entry, grid);
    return digest.word;
  };
}

function addItem(digest: Digest, item: Item, grid: Grid): void {
  digest.add(nameHash(item.kind), hashText(item.letter), item.count, item.charges, item.recharges, item.blessing);
  restOfItem(digest.add(item.plus, item.burns, +item.blessingKnown, +item.worn, +item.bagged), item, grid);
}

const packHash = listHash(addItem);
const floorHash = listHash(
  (digest, { square, item }, grid) => addItem(digest.add(square), item, grid),
  restOfFloorItem,
);
const timersHash = listHash((digest, { square, turn }) => digest.add(square, turn), restOfTimer);
const exitsHash = latest(
  listHash(
    (digest, { square, to }, grid) => restOfPlace(digest.add(square, to.depth, hashText(to.area)), to, grid),
    restOfExit,
  ),
);
const sitesHash = latest(
  listHash(
    (digest, { square, kind, stock }, grid) => digest.add(square, hashText(kind), packHash(stock, grid)),
    restOfSite,
  ),
);
const textsHash = latest(
  listHash((digest, { square, text, burned }) => digest.add(square, hashText(text), +burned), restOfEngraving),
);
const spellsHash = latest(listHash<HeroSpell>((digest, spell) => digest.add(nameHash(spell))));

// Lists are replaced and never changed, so each is hashed once.
const heroPackHash = latest(packHash);
const monsterPackHash = memo(packHash);
const itemsHash = latest(floorHash);
const rememberedHash = latest(floorHash);
const thawsHash = latest(timersHash);
const steamHash = latest(timersHash);

// These two are sums, so that neither the order of a catalogue nor a later addition to it matters.
const kindsHash = memo((kinds: ReadonlySet<ItemKind>) =>
  [...kinds].reduce((sum, kind) => (sum + nameHash(kind)) | 0, 0),
);

function statusesHash(statuses: Statuses): number {
  let sum = 0;
  let name: Status;
  for (name in statuses) if (statuses[name] > 0) sum = (sum + stir(hashText(name), statuses[name])) | 0;
  return sum;
}

const wordsOf = memo((cells: Uint8Array) => new DataView(cells.buffer, cells.byteOffset, cells.length));

/** The last few cells are border, and are left out unless they fill a word. */
function addCells(digest: Digest, { terrain, memory }: Level): void {
  const terrainWords = wordsOf(terrain);
  const memoryWords = wordsOf(memory);
  let ofTerrain = 0;
  let ofMemory = 0;
  for (let at = 0, end = terrain.length - 3; at < end; at += 4) {
    ofTerrain = stir(ofTerrain, terrainWords.getInt32(at, true));
    ofMemory = stir(ofMemory, memoryWords.getInt32(at, true));
  }
  digest.add(ofTerrain, ofMemory);
}

function addCreature(digest: Digest, who: Creature, grid: Grid): void {
  const statuses = who.statuses === NO_STATUSES ? 0 : statusesHash(who.statuses);
  const pack = who.inventory.length === 0 ? 0 : (who.isHero ? heroPackHash : monsterPackHash)(who.inventory, grid);
  digest.add(who.id, speciesHash(who.species), who.square, who.hp, who.maxHp, who.level);
  digest.add(who.innate, who.fixedAc ?? NO_FIXED_AC, who.energy, who.readyAt, who.threatAt);
  digest.add(hashText(who.alertness), hashText(who.threat), pack, statuses);
  restOfCreature(digest, who, grid);
}

function addSheet(digest: Digest, { sheet, deeds, level }: Game): void {
  digest.add(sheet.strength, sheet.dexterity, sheet.constitution, sheet.constitutionAbuse, sheet.mana, sheet.maxMana);
  digest.add(sheet.gold, sheet.heldBy, sheet.trifidRounds);
  digest.add(spellsHash(sheet.spells, level), kindsHash(sheet.known), kindsHash(sheet.priced));
  if (sheet.pending?.type === "aim") digest.add(hashText(sheet.pending.letter));
  else if (sheet.pending?.type === "choice") addItem(digest, sheet.pending.scroll, level);
  else if (sheet.pending !== null) digest.add(hashData(stored.pending.encode(sheet.pending, level, null)));
  restOfSheet(digest, sheet, level);
  digest.add(deeds.zaps, deeds.kills, deeds.blows, deeds.spellsCast, deeds.scrollsRead);
  digest.add(deeds.potionsDrunk, deeds.elbereths, deeds.purchases, deeds.rayDamage, deeds.bankedDamage);
  restOfDeeds(digest, deeds, level);
}

function addLevel(digest: Digest, level: Level): void {
  digest.add(level.width, level.height, level.place.depth, areaHash(level.place), +level.inGehennom, level.nextId);
  digest.add(
    exitsHash(level.exits, level),
    sitesHash(level.sites, level),
    itemsHash(level.items, level),
    rememberedHash(level.rememberedItems, level),
  );
  digest.add(textsHash(level.engravings, level), thawsHash(level.thaws, level), steamHash(level.steam, level));
  addCells(digest, level);
  for (const monster of level.monsters) addCreature(digest, monster, level);
  restOfPlace(digest, level.place, level);
  restOfLevel(digest, level, level);
}

/** Sixteen hexadecimal digits that tell one state of a game from another, on any machine. */
export function stateHash(game: Game): string {
  const { c, s0, s1, s2 } = game.stream.state();
  const { role, outcome } = game;
  const digest = new Digest().add(c, (s0 * 2 ** 32) | 0, (s1 * 2 ** 32) | 0, (s2 * 2 ** 32) | 0);
  digest.add(hashText(game.seed), nameHash(game.rules), role === null ? 0 : nameHash(role), +game.sandbox);
  digest.add(game.turn, game.actions, hashText(outcome?.type ?? null));
  if (outcome?.type === "died") digest.add(hashText(outcome.killer), hashText(outcome.means));
  addCreature(digest, game.hero, game.level);
  addSheet(digest, game);
  addLevel(digest, game.level);
  restOfState(digest, game, game.level);
  return digest.hex;
}
