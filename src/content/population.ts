/** A whole number from the first to the second. */
export type Span = readonly [lowest: number, highest: number];

/** Items to be made for a floor, a pack or a shop. */
export interface Drop {
  /**
   * One entry is drawn for each item. An item's name gives that item, never cursed; a class, such as "wand", gives
   * a random one by abundance.
   */
  readonly of: readonly string[];
  /** 1 if left out. */
  readonly count?: number;
  /** Rolled for each item. */
  readonly chance?: number;
  /** In place of the item's usual charges. */
  readonly charges?: Span;
  readonly worn?: boolean;
  /** A spot that the area's generator names, or "start". If left out, it lies beside a band. */
  readonly at?: string;
}

/** Monsters of one species. They take the posts that a vault has for them, or else stand in a row by a wall. */
export interface Band {
  /** One species is drawn for the whole band. */
  readonly of: readonly string[];
  /** 1 if left out. */
  readonly count?: Span;
  /** The species' own if left out. Each level is d8 HP. */
  readonly level?: number;
  /** In place of the random pack that an intelligent monster gets. */
  readonly pack?: readonly Drop[];
  /** Rolled for each monster, for the whole pack at once. */
  readonly packChance?: number;
  readonly underfoot?: readonly Drop[];
  /** Stands by a staircase. Such bands take the staircases in turn. */
  readonly atStairs?: boolean;
}

export type Weights = Readonly<Record<string, number>>;

export interface Population {
  readonly bands: readonly Band[];
  /** The chance that an intelligent monster has a wand to attack with. */
  readonly armed: number;
  /** In place of `MONSTER_WANDS`. */
  readonly wands?: Weights;
  /** Only noise or harm wakes them. Elsewhere monsters doze, and wake at the sight of the hero. */
  readonly sleeping?: boolean;
  /** On top of the depth's own loot. */
  readonly loot?: readonly Drop[];
}
