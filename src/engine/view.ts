import { DIRECTIONS, step } from "../core/direction.js";
import type { Grid, Square } from "../core/grid.js";
import { latest, latestEach, memo } from "../core/memo.js";
import { cloneCreature, createCreature, creatureAt } from "./creature.js";
import { isWarded } from "./elbereth.js";
import { siteAt } from "./hero/trade.js";
import { knows, pricedAlike } from "./items/identity.js";
import { type Item, type ItemKind, itemOf } from "./items/item.js";
import { askingPrice, offerFor } from "./items/prices.js";
import type { Role } from "./role.js";
import type { Ruleset } from "./ruleset.js";
import { copySheet } from "./sheet.js";
import { seesCreature, seesSquare } from "./sight/sight.js";
import type { Species } from "./species.js";
import type {
  Creature,
  Deeds,
  Engraving,
  Exit,
  FloorItem,
  Game,
  Outcome,
  Place,
  Sheet,
  SiteKind,
  World,
} from "./state.js";
import { Terrain } from "./terrain.js";

/** An item as the hero knows it. An unidentified one has a stand-in `kind`, and no charges or blessing. */
export interface SeenItem extends Item {
  /** What it looks like while unidentified, such as "oak"; otherwise null. */
  readonly appearance: string | null;
  /** What an unidentified item may be, once its price has been seen. */
  readonly candidates: readonly ItemKind[];
}

/** A copy of a creature. A monster's holds all that it carries outside a bag. */
export interface SeenCreature extends Readonly<Creature> {
  readonly inventory: readonly SeenItem[];
}

export interface SeenSite {
  readonly square: Square;
  readonly kind: SiteKind;
}

/** The site that the hero stands on. */
export interface Counter {
  readonly kind: SiteKind;
  readonly wares: readonly { readonly item: SeenItem; readonly gold: number }[];
  readonly offers: readonly { readonly item: SeenItem; readonly gold: number }[];
}

/**
 * All that the hero knows. The screen, the aim preview, the agent and the bots read this and never the game, so none of
 * them can give anything away. It shares the game's arrays, and holds only until the next action.
 */
export interface View extends Grid {
  readonly world: World;
  readonly seed: string;
  readonly rules: Ruleset;
  readonly heat: number;
  readonly role: Role | null;
  readonly sandbox: boolean;
  readonly isSteady: boolean;
  readonly turn: number;
  readonly place: Place;
  readonly inGehennom: boolean;
  readonly outcome: Outcome | null;
  /** As remembered, and `Terrain.Unknown` where never seen. */
  readonly terrain: Uint8Array;
  /** 1 for each square in sight now. All 0 for a blind hero. */
  readonly visible: Uint8Array;
  readonly hero: SeenCreature;
  readonly sheet: Readonly<Sheet>;
  readonly deeds: Readonly<Deeds>;
  readonly monsters: readonly SeenCreature[];
  /** Squares next to a blind hero that hold something unseen. */
  readonly sensed: readonly Square[];
  readonly items: readonly { readonly square: Square; readonly item: SeenItem }[];
  readonly engravings: readonly Engraving[];
  /** Whether the hero stands on an Elbereth that works. */
  readonly warded: boolean;
  readonly steam: readonly Square[];
  readonly exits: readonly Exit[];
  readonly sites: readonly SeenSite[];
  readonly counter: Counter | null;
}

const NO_CANDIDATES: readonly ItemKind[] = [];
const NO_KINDS: ReadonlySet<ItemKind> = new Set();
const NO_ITEMS: readonly SeenItem[] = [];

export function lookAtItem(game: Game, item: Item): SeenItem {
  const { kind } = item;
  const isKnown = knows(game, kind);
  const seen = itemOf(isKnown ? kind : game.world.disguise(kind), item);
  if (!isKnown) seen.charges = 0;
  if (!item.blessingKnown) seen.blessing = 0;
  return Object.assign(seen, {
    appearance: isKnown ? null : (game.appearances.get(kind) ?? null),
    candidates: !isKnown && game.sheet.priced.has(kind) ? pricedAlike(game, kind) : NO_CANDIDATES,
  });
}

/** Items, lists and knowledge are never changed in place, so how a thing looks holds until it or they are replaced. */
const looksByKnowledge = latest((_known: Sheet["known"]) =>
  latest((_priced: Sheet["priced"]) => ({
    ofHeroPack: latestEach((item: Item, game: Game) => lookAtItem(game, item)),
    ofFloor: latestEach(({ square, item }: FloorItem, game: Game) => ({ square, item: lookAtItem(game, item) })),
    ofPack: memo((pack: readonly Item[], game: Game) => pack.map((item) => lookAtItem(game, item))),
  })),
);

const looksIn = ({ sheet }: Game) => looksByKnowledge(sheet.known)(sheet.priced);

/** A hallucination is a function of the turn, so it draws on no random stream. */
export function apparentSpecies(game: Game, monster: Creature): Species {
  if (game.hero.statuses.hallucinating === 0 || monster.isHero) return monster.species;
  const { species } = game.world;
  return species[(Math.imul(game.turn * 31 + monster.id, 0x9e3779b1) >>> 8) % species.length] ?? monster.species;
}

function seeMonster(game: Game, monster: Creature): SeenCreature {
  const species = apparentSpecies(game, monster);
  const open = monster.inventory.some(({ bagged }) => bagged)
    ? monster.inventory.filter(({ bagged }) => !bagged)
    : monster.inventory;
  const isTrue = species === monster.species;
  const inventory = open.length === 0 ? NO_ITEMS : looksIn(game).ofPack(open, game);
  // What it has from known gear must go with that gear, as when a shield shatters.
  let lent = 0;
  for (const { worn, kind } of inventory) if (worn) lent |= kind.gear?.properties ?? 0;
  const seen = createCreature(monster.id, species, monster.square, {
    hp: monster.hp,
    maxHp: monster.maxHp,
    level: isTrue ? monster.level : species.level,
    // What a monster wears is plain to see, and so is what it does, even for a kind that is unidentified.
    innate: isTrue ? monster.innate | (monster.properties & ~lent) : 0,
    fixedAc: isTrue ? monster.fixedAc : null,
    statuses: monster.statuses,
    inventory,
    alertness: monster.alertness,
  });
  seen.threat = monster.threat;
  seen.mark = monster.mark;
  // Anyone who had watched it would know when it next acts and casts, and what it keeps in mind.
  seen.notes = monster.notes;
  seen.energy = monster.energy;
  seen.readyAt = monster.readyAt;
  return seen as SeenCreature;
}

function seeHero(game: Game): SeenCreature {
  const hero = cloneCreature(game.hero);
  hero.inventory = looksIn(game).ofHeroPack(game.hero.inventory, game);
  return hero as SeenCreature;
}

function seeCounter(game: Game): Counter | null {
  const site = siteAt(game.level, game.hero.square);
  if (site === undefined) return null;
  const { kind, stock } = site;
  const { inventory } = game.hero;
  const { ofHeroPack, ofPack } = looksIn(game);
  const offers = ofHeroPack(inventory, game).flatMap((item, index) => {
    const held = inventory[index] ?? item;
    const gold = held.worn || held.bagged ? null : offerFor(kind, held, knows(game, held.kind));
    return gold === null ? [] : [{ item, gold }];
  });
  const wares = ofPack(stock, game).map((item, index) => ({ item, gold: askingPrice(stock[index] ?? item) }));
  return { kind, wares, offers };
}

export function viewOf(game: Game): View {
  const { level, hero } = game;
  const isBlind = hero.statuses.blind > 0;
  const isRemembered = ({ square }: { readonly square: Square }): boolean => level.memory[square] !== Terrain.Unknown;
  const neighbours = isBlind ? DIRECTIONS.map((direction) => step(level, hero.square, direction)) : [];
  const sheet = copySheet(game.sheet);
  // Which kinds have been priced would give away what the unidentified items are.
  sheet.priced = NO_KINDS;
  return {
    world: game.world,
    seed: game.seed,
    rules: game.rules,
    heat: game.heat,
    role: game.role,
    sandbox: game.sandbox,
    isSteady: game.isSteady,
    turn: game.turn,
    place: level.place,
    inGehennom: level.inGehennom,
    outcome: game.outcome,
    width: level.width,
    height: level.height,
    terrain: level.memory,
    visible: isBlind ? new Uint8Array(level.memory.length) : game.sight.lines,
    hero: seeHero(game),
    sheet,
    deeds: game.deeds,
    monsters: level.monsters.filter((who) => who.hp > 0 && seesCreature(game, who)).map((who) => seeMonster(game, who)),
    sensed: neighbours.filter((square) => creatureAt(game, square) !== null),
    items: looksIn(game).ofFloor(level.rememberedItems, game),
    engravings: level.engravings.filter(({ square }) => square === hero.square || seesSquare(game, square)),
    warded: isWarded(game, hero.square),
    steam: isBlind ? [] : level.steam.map(({ square }) => square).filter((square) => game.sight.reaches(square)),
    exits: level.exits.filter(isRemembered),
    sites: level.sites.filter(isRemembered).map(({ square, kind }) => ({ square, kind })),
    counter: seeCounter(game),
  };
}
