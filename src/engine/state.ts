import type { Dice, Roll } from "../core/dice.js";
import type { Grid, Square } from "../core/grid.js";
import type { RandomStream } from "../core/random.js";
import type { Dare, Slaying } from "./dare.js";
import type { Detail, GameEvent } from "./events.js";
import type { Fate, Probe } from "./fate.js";
import type { HeroSpell, Item, ItemKind } from "./items/item.js";
import type { Knack } from "./knack.js";
import { MAGE_SPELLS } from "./monsters/spell-choice.js";
import type { Trail } from "./monsters/trail.js";
import type { Ward } from "./monsters/wards.js";
import type { Notes } from "./notes.js";
import type { Properties } from "./property.js";
import type { Role } from "./role.js";
import type { Ruleset } from "./ruleset.js";
import type { Sight } from "./sight/sight.js";
import type { Species } from "./species.js";
import type { Statuses } from "./status.js";

/** A dozing monster soon wakes at the sight of the hero; a sleeping one only to noise or harm. */
export const ALERTNESSES = ["awake", "dozing", "sleeping"] as const;
export type Alertness = (typeof ALERTNESSES)[number];

/** What a monster has committed to. It goes off right after the hero's next action. */
export const THREATS = ["wand", "breath", "ball", "bolt", ...MAGE_SPELLS] as const;
export type Threat = (typeof THREATS)[number];

export interface Creature {
  /** 0 for the hero. Unique within a level. */
  readonly id: number;
  readonly species: Species;
  readonly isHero: boolean;
  square: Square;
  /** 0 once dead. */
  hp: number;
  maxHp: number;
  level: number;
  /** Properties that come from nothing worn. */
  innate: Properties;
  fixedAc: number | null;
  /** Derived by `refreshGear`. */
  properties: Properties;
  /** Derived by `refreshGear`. */
  ac: number;
  statuses: Statuses;
  inventory: readonly Item[];
  /** Gains the creature's speed each turn. An action costs 12. */
  energy: number;
  alertness: Alertness;
  /** The turn from which it can cast or breathe again. */
  readyAt: number;
  threat: Threat | null;
  /** Where its threat is aimed or, for a spell, where it will warp to. 0 for nowhere. */
  mark: Square;
  /** The hero's count of actions when its grip began. */
  threatAt: number;
  notes: Notes;
}

/** A question that the hero must answer before doing anything else. */
export type Pending =
  | { readonly type: "aim"; readonly letter: string }
  | { readonly type: "choice"; readonly scroll: Item }
  | { readonly type: "knack"; readonly offers: readonly Knack[] };

/** What the hero has and monsters do not. */
export interface Sheet {
  strength: number;
  dexterity: number;
  constitution: number;
  constitutionAbuse: number;
  mana: number;
  maxMana: number;
  gold: number;
  spells: readonly HeroSpell[];
  /** The id of the monster that grips the hero, or 0. */
  heldBy: number;
  trifidRounds: number;
  /** The turn on which the hero last fell asleep. */
  fellAsleepOn: number;
  pending: Pending | null;
  knacks: readonly Knack[];
  /** Damage that a knack has stored up for the next shot. */
  grudge: number;
  known: ReadonlySet<ItemKind>;
  /** Kinds whose price the hero has seen in a shop. */
  priced: ReadonlySet<ItemKind>;
}

/** Counts for the score, the conducts and the bots' report. */
export interface Deeds {
  zaps: number;
  kills: number;
  blows: number;
  spellsCast: number;
  scrollsRead: number;
  potionsDrunk: number;
  elbereths: number;
  purchases: number;
  /** Dealt to monsters by the hero's rays. */
  rayDamage: number;
  /** The part of `rayDamage` that came after a bounce or a reflection. */
  bankedDamage: number;
}

/** A level of the dungeon. A town has the depth of the level above it. */
export interface Place {
  readonly depth: number;
  readonly area: string;
}

export interface Exit {
  readonly square: Square;
  readonly to: Place;
}

export interface FloorItem {
  readonly square: Square;
  readonly item: Item;
}

export interface Engraving {
  readonly square: Square;
  readonly text: string;
  readonly burned: boolean;
  /** Cut by a wand of digging: it wears, but far more slowly than dust. */
  readonly carved: boolean;
}

export interface Timer {
  readonly square: Square;
  /** The turn on which it runs out. */
  readonly turn: number;
}

export const SITE_KINDS = ["general store", "apparel shop", "pawn shop", "furnace", "Ambrosias"] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

/** A square where the hero can trade. */
export interface Site {
  readonly square: Square;
  readonly kind: SiteKind;
  readonly stock: readonly Item[];
}

/** Lists marked `readonly` are replaced, never changed, so snapshots can share them. */
export interface Level extends Grid {
  readonly place: Place;
  readonly inGehennom: boolean;
  readonly exits: readonly Exit[];
  readonly terrain: Uint8Array;
  /** The terrain as the hero last saw it. */
  readonly memory: Uint8Array;
  monsters: Creature[];
  nextId: number;
  items: readonly FloorItem[];
  rememberedItems: readonly FloorItem[];
  engravings: readonly Engraving[];
  sites: readonly Site[];
  thaws: readonly Timer[];
  steam: readonly Timer[];
}

export type Outcome =
  | { readonly type: "won" }
  /** `killer` is a species' name, "self", or null where nobody was to blame. */
  | { readonly type: "died"; readonly killer: string | null; readonly means: string };

/** All that the dungeon's levels depend on. */
export interface RunSettings {
  readonly seed: string;
  readonly rules: Ruleset;
  /** An index into `HEATS`. */
  readonly heat: number;
}

/** Everything that a save must hold, apart from the random stream. */
export interface State extends RunSettings {
  readonly role: Role | null;
  /** A game on a map: actions may be given to monsters, and may name wands that nobody carries. */
  readonly sandbox: boolean;
  /** What each kind that needs identifying looks like in this game. */
  readonly appearances: ReadonlyMap<ItemKind, string>;
  readonly hero: Creature;
  sheet: Sheet;
  deeds: Deeds;
  level: Level;
  turn: number;
  /** How many of the hero's actions have taken time. */
  actions: number;
  outcome: Outcome | null;
}

/** The content and generators that the engine calls on but does not import. */
export interface World {
  readonly species: readonly Species[];
  readonly items: readonly ItemKind[];
  readonly knacks: readonly Knack[];
  /** Stand-ins for kinds that the hero has not identified. */
  readonly disguise: (kind: ItemKind) => ItemKind;
  readonly buildLevel: (settings: RunSettings, place: Place) => Arrival;
  readonly wardsOf: (seed: string) => readonly Ward[];
  readonly dareAt: (state: State, place: Place) => Dare | null;
  /** Brings the court of one of those wards, counted from 0, to a square. */
  readonly callCourt: (game: Game, ward: number, centre: Square) => void;
}

export interface Arrival {
  readonly level: Level;
  readonly start: Square;
}

/** A state that is being played, with its random stream, its listeners and the indexes that are derived from it. */
export interface Game extends State {
  readonly world: World;
  readonly stream: RandomStream;
  /** For rolls that can change neither an effect's path nor a death. The others go through `fate`. */
  dice: Dice;
  fate: Fate;
  /** Whether the dice and fate are a puzzle's, which leave nothing to luck. */
  isSteady: boolean;
  /** Whether it was built from a view, and so holds only what the hero knows. */
  isImagined: boolean;
  probe: Probe | null;
  onEvent: ((event: GameEvent) => void) | null;
  onDetail: ((detail: Detail) => void) | null;
  occupants: (Creature | null)[];
  sight: Sight;
  walkingTrail: Trail;
  flyingTrail: Trail;
  /** The spores that have died, and burst when the current effect is over. */
  readonly fuses: { readonly spore: Creature; readonly roll: Roll; readonly by: Creature | null }[];
  /** The enemies that have died since the hero's action began. Odds and maps leave it empty. */
  readonly slain: Slaying[];
  /** What waits for the current effect to be over. */
  aftermath: (() => void)[];
}
