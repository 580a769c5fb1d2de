import type { Item, ItemKind } from "../../engine/items/item.js";
import type { Creature, Engraving, Exit, FloorItem, Game, Level, Sheet, Site, Timer } from "../../engine/state.js";
import { NO_STATUSES, STATUSES, type Statuses } from "../../engine/status.js";
import { Digest, hashText, stir } from "./digest.js";
import { memo } from "./memo.js";

// Recordings hold these hashes, so what goes in, and its order, is part of their format. Content goes in by name, and
// nothing that is derived from content goes in at all.

const nameHash = memo(({ name }: { readonly name: string }) => hashText(name));

/** For the lists that are replaced and never changed: each is hashed once. */
function listHash<Entry>(add: (digest: Digest, entry: Entry) => void): (list: readonly Entry[]) => number {
  const hash = memo((list: readonly Entry[]) => {
    const digest = new Digest().restart();
    for (const entry of list) add(digest, entry);
    return digest.word;
  });
  return (list) => (list.length === 0 ? 0 : hash(list));
}

function addItem(digest: Digest, item: Item): void {
  digest.add(nameHash(item.kind)).addText(item.letter).add(item.count).add(item.charges).add(item.recharges);
  digest.add(item.blessing).add(item.plus).add(item.burns).add(+item.blessingKnown).add(+item.worn).add(+item.bagged);
}

const itemsHash = listHash(addItem);
const floorHash = listHash<FloorItem>((digest, { square, item }) => addItem(digest.add(square), item));
const timersHash = listHash<Timer>((digest, { square, turn }) => digest.add(square).add(turn));
const exitsHash = listHash<Exit>((digest, { square, to }) => digest.add(square).add(to.depth).addText(to.area));
const sitesHash = listHash<Site>((digest, site) =>
  digest.add(site.square).addText(site.kind).add(itemsHash(site.stock)),
);
const engravingsHash = listHash<Engraving>((digest, { square, text, burned }) =>
  digest.add(square).addText(text).add(+burned),
);
const spellsHash = listHash<Sheet["spells"][number]>((digest, spell) => digest.add(nameHash(spell)));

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
  digest.add(ofTerrain).add(ofMemory);
}

function addCreature(digest: Digest, who: Creature): void {
  digest.add(who.id).add(nameHash(who.species)).add(who.square).add(who.hp).add(who.maxHp).add(who.level);
  digest
    .add(who.innate)
    .add(who.fixedAc ?? 0x8000)
    .add(who.energy)
    .add(who.readyAt)
    .add(who.threatAt);
  digest.addText(who.alertness).addText(who.threat).add(itemsHash(who.inventory));
  digest.add(who.statuses === NO_STATUSES ? 0 : statusesHash(who.statuses));
}

function addSheet(digest: Digest, { sheet, deeds }: Game): void {
  digest.add(sheet.strength).add(sheet.dexterity).add(sheet.constitution).add(sheet.constitutionAbuse);
  digest.add(sheet.mana).add(sheet.maxMana).add(sheet.gold).add(sheet.heldBy).add(sheet.trifidRounds);
  digest.add(spellsHash(sheet.spells)).add(kindsHash(sheet.known)).add(kindsHash(sheet.priced));
  if (sheet.pending?.type === "aim") digest.addText(sheet.pending.letter);
  if (sheet.pending?.type === "choice") addItem(digest, sheet.pending.scroll);
  digest.add(deeds.zaps).add(deeds.kills).add(deeds.blows).add(deeds.spellsCast).add(deeds.scrollsRead);
  digest.add(deeds.potionsDrunk).add(deeds.elbereths).add(deeds.purchases).add(deeds.rayDamage).add(deeds.bankedDamage);
}

function addLevel(digest: Digest, level: Level): void {
  digest.add(level.width).add(level.height).add(level.place.depth).addText(level.place.area);
  digest.add(+level.inGehennom).add(level.nextId).add(exitsHash(level.exits)).add(sitesHash(level.sites));
  digest.add(floorHash(level.items)).add(floorHash(level.rememberedItems)).add(engravingsHash(level.engravings));
  digest.add(timersHash(level.thaws)).add(timersHash(level.steam));
  addCells(digest, level);
  for (const monster of level.monsters) addCreature(digest, monster);
}

const digest = new Digest();

/** Sixteen hexadecimal digits that tell one state of a game from another, on any machine. */
export function stateHash(game: Game): string {
  const { c, s0, s1, s2 } = game.stream.state();
  const { outcome } = game;
  digest
    .restart()
    .add(c)
    .add(s0 * 2 ** 32)
    .add(s1 * 2 ** 32)
    .add(s2 * 2 ** 32);
  digest
    .addText(game.seed)
    .add(nameHash(game.rules))
    .add(game.role === null ? 0 : nameHash(game.role));
  digest
    .add(+game.sandbox)
    .add(game.turn)
    .add(game.actions)
    .addText(outcome?.type ?? null);
  if (outcome?.type === "died") digest.addText(outcome.killer).addText(outcome.means);
  addCreature(digest, game.hero);
  addSheet(digest, game);
  addLevel(digest, game.level);
  return digest.hex;
}
