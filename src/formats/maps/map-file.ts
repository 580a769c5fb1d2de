import type { Grid, Square } from "../../core/grid.js";
import type { Item } from "../../engine/items/item.js";
import type { Knack } from "../../engine/knack.js";
import type { Properties } from "../../engine/property.js";
import type { Role } from "../../engine/role.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { Species } from "../../engine/species.js";
import type { Alertness, Engraving, SiteKind, Threat } from "../../engine/state.js";
import type { Statuses } from "../../engine/status.js";

export const MAP_LIMITS = {
  side: 256,
  bytes: 1 << 20,
  monsters: 2000,
  floorItems: 2000,
  hp: 100_000,
  level: 200,
  ac: 100,
  turns: 10_000,
  count: 99,
  itemsInPack: 300,
  charges: 127,
  gold: 1_000_000,
} as const;

export interface MapItem extends Item {
  /** False if the hero starts out not knowing this kind. */
  readonly identified: boolean;
}

/** What a map says of a creature. What it leaves out is undefined, and gets its default when the game starts. */
export interface MapCreature {
  readonly square: Square;
  readonly hp?: number | undefined;
  readonly maxHp?: number | undefined;
  readonly level?: number | undefined;
  readonly ac?: number | undefined;
  readonly properties: Properties;
  readonly statuses: Statuses;
  readonly inventory?: readonly MapItem[] | undefined;
}

export interface MapHero extends MapCreature {
  readonly role?: Role | undefined;
  readonly strength?: number | undefined;
  readonly dexterity?: number | undefined;
  readonly constitution?: number | undefined;
  readonly mana?: number | undefined;
  readonly gold?: number | undefined;
  readonly spells?: Role["spells"] | undefined;
  readonly knacks?: readonly Knack[] | undefined;
}

export interface MapMonster extends MapCreature {
  readonly species: Species;
  readonly alertness: Alertness;
  readonly hasZapped?: boolean;
  /** What it has committed to, and where that is aimed, in squares right and down from the monster. */
  readonly threat?: Threat | undefined;
  readonly mark?: readonly number[] | undefined;
}

/** A map as read from its file: plain data, from which any number of games can start. */
export interface MapFile extends Grid {
  readonly name?: string | undefined;
  readonly about?: string | undefined;
  readonly rules?: Ruleset | undefined;
  /** The text of the action that `odds` and `simulate` default to, with its line. */
  readonly try?: { readonly text: string; readonly line: number | undefined } | undefined;
  readonly depth?: number | undefined;
  readonly gehennom: boolean;
  /** Whether the hero starts out knowing all the terrain. */
  readonly revealed: boolean;
  readonly puzzle?: { readonly par: number; readonly hint: string } | undefined;
  readonly terrain: Uint8Array;
  readonly hero: MapHero;
  readonly monsters: readonly MapMonster[];
  readonly items: readonly { readonly square: Square; readonly item: MapItem }[];
  readonly engravings: readonly Omit<Engraving, "carved">[];
  readonly sites: readonly { readonly square: Square; readonly kind: SiteKind; readonly stock: readonly MapItem[] }[];
}
