import { memo } from "../../core/memo.js";
import type { HeroSpell, Item, ItemKind } from "../../engine/items/item.js";
import type { Creature, Engraving, Exit, FloorItem, Game, Level, Place, Site, Timer } from "../../engine/state.js";
import { NO_STATUSES, STATUSES, type Statuses } from "../../engine/status.js";
import { Digest, hashText, stir } from "./digest.js";

// Recordings hold these hashes, so what goes in, and its order, is part of their format. Content goes in by name, and
// nothing that is derived from content goes in at all.

const NO_FIXED_AC = 0x8000;

const areaHash = memo(({ area }: Place) => hashText(area));
const nameHash = memo(({ name }: { readonly name: string }) => hashText(name));

/** For the lists that are replaced and never changed: each is hashed once. */
function listHash<Entry>(add: (digest: Digest, entry: Entry) => void): (list: readonly Entry[]) => number {
  const hash = memo((list: readonly Entry[]) => {
    const digest = new Digest();
    for (const entry of list) add(digest, entry);
    return digest.word;
  });
  return (list) => (list.length === 0 ? 0 : hash(list));
}

function addItem(digest: Digest, item: Item): void {
  digest.add(nameHash(item.kind), hashText(item.letter), item.count, item.charges, item.recharges, item.blessing);
  digest.add(item.plus, item.burns, +item.blessingKnown, +item.worn, +item.bagged);
}

const itemsHash = listHash(addItem);
const floorHash = listHash<FloorItem>((digest, { square, item }) => addItem(digest.add(square), item));
const timersHash = listHash<Timer>((digest, { square, turn }) => digest.add(square, turn));
const exitsHash = listHash<Exit>((digest, { square, to }) => digest.add(square, to.depth, hashText(to.area)));
const sitesHash = listHash<Site>((digest, site) => digest.add(site.square, hashText(site.kind), itemsHash(site.stock)));
const textsHash = listHash<Engraving>((digest, { square, text, burned }) =>
  digest.add(square, hashText(text), +burned),
);
const spellsHash = listHash<HeroSpell>((digest, spell) => digest.add(nameHash(spell)));

// These two are sums, so that neither the order of a catalogue nor a later addition to it matters.
const kindsHash = memo((kinds: ReadonlySet<ItemKind>) =>
  [...kinds].reduce((sum, kind) => (sum + nameHash(kind)) | 0, 0),
);
const statusesHash = (statuses: Statuses): number =>
  STATUSES.reduce((sum, name) => (statuses[name] > 0 ? (sum + stir(hashText(name), statuses[name])) | 0 : sum), 0);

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

function addCreature(digest: Digest, who: Creature): void {
  const statuses = who.statuses === NO_STATUSES ? 0 : statusesHash(who.statuses);
  digest.add(who.id, nameHash(who.species), who.square, who.hp, who.maxHp, who.level);
  digest.add(who.innate, who.fixedAc ?? NO_FIXED_AC, who.energy, who.readyAt, who.threatAt);
  digest.add(hashText(who.alertness), hashText(who.threat), itemsHash(who.inventory), statuses);
}

function addSheet(digest: Digest, { sheet, deeds }: Game): void {
  digest.add(sheet.strength, sheet.dexterity, sheet.constitution, sheet.constitutionAbuse, sheet.mana, sheet.maxMana);
  digest.add(sheet.gold, sheet.heldBy, sheet.trifidRounds);
  digest.add(spellsHash(sheet.spells), kindsHash(sheet.known), kindsHash(sheet.priced));
  if (sheet.pending?.type === "aim") digest.add(hashText(sheet.pending.letter));
  if (sheet.pending?.type === "choice") addItem(digest, sheet.pending.scroll);
  digest.add(deeds.zaps, deeds.kills, deeds.blows, deeds.spellsCast, deeds.scrollsRead);
  digest.add(deeds.potionsDrunk, deeds.elbereths, deeds.purchases, deeds.rayDamage, deeds.bankedDamage);
}

function addLevel(digest: Digest, level: Level): void {
  digest.add(level.width, level.height, level.place.depth, areaHash(level.place), +level.inGehennom, level.nextId);
  digest.add(exitsHash(level.exits), sitesHash(level.sites), floorHash(level.items), floorHash(level.rememberedItems));
  digest.add(textsHash(level.engravings), timersHash(level.thaws), timersHash(level.steam));
  addCells(digest, level);
  for (const monster of level.monsters) addCreature(digest, monster);
}

/** Sixteen hexadecimal digits that tell one state of a game from another, on any machine. */
export function stateHash(game: Game): string {
  game.sight.memorise();
  const { c, s0, s1, s2 } = game.stream.state();
  const { role, outcome } = game;
  const digest = new Digest().add(c, (s0 * 2 ** 32) | 0, (s1 * 2 ** 32) | 0, (s2 * 2 ** 32) | 0);
  digest.add(hashText(game.seed), nameHash(game.rules), role === null ? 0 : nameHash(role), +game.sandbox);
  digest.add(game.turn, game.actions, hashText(outcome?.type ?? null));
  if (outcome?.type === "died") digest.add(hashText(outcome.killer), hashText(outcome.means));
  addCreature(digest, game.hero);
  addSheet(digest, game);
  addLevel(digest, game.level);
  return digest.hex;
}
