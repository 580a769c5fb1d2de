import type { Properties } from "../engine/property.js";

/** A whole number from the first to the second. */
export type Spread = readonly [lowest: number, highest: number];

/** Items to be made for a floor, a pack or a shop. */
export interface Drop {
  /** One entry is drawn for each item: an item's name, or a class such as "wand" for a random one by abundance. */
  readonly of: readonly string[];
  /** 1 if left out. */
  readonly count?: number;
  /** Rolled for each item. */
  readonly chance?: number;
  /** In place of the item's usual charges. */
  readonly charges?: Spread;
  readonly worn?: boolean;
  readonly isBlessed?: boolean;
}

/** Monsters of one kind within a band. */
export interface Rank {
  readonly species: string;
  readonly count: number;
  readonly hp: number;
  /** The species' own if left out. A caster's level sets its spells. */
  readonly level?: number;
  readonly ac?: number;
  readonly pack?: readonly Drop[];
  /** Rolled once for the whole pack. */
  readonly packChance?: number;
  readonly underfoot?: readonly Drop[];
  readonly properties?: Properties;
  readonly isHasted?: boolean;
  /** Whether it stays when a twist replaces its band. */
  readonly isFixture?: boolean;
}

/** Monsters that wake and fight together, front rank first. */
export type Band = readonly Rank[];
