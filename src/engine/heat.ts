/** The values that a harder game changes. The engine and the dungeon read these, never the heat's number. */
export interface Heat {
  /** What this heat adds to the one below it. */
  readonly rule: string;
  readonly siegeAtStairs: boolean;
  readonly shamanAtStairs: boolean;
  readonly psiBoltsDrain: boolean;
  /** The share of its charges that a wand has when it lies in a hoard. */
  readonly foundCharges: number;
  /** The share of maximum HP that the stairs give back. Nothing comes back by waiting. */
  readonly stairHealing: number;
}

const COOL: Heat = {
  rule: "The usual game.",
  siegeAtStairs: false,
  shamanAtStairs: false,
  psiBoltsDrain: false,
  foundCharges: 1,
  stairHealing: 1 / 2,
};

const CHANGES: readonly (Partial<Heat> & Pick<Heat, "rule">)[] = [
  { rule: "Wands on the floor hold a quarter fewer charges.", foundCharges: 3 / 4 },
  { rule: "A sapper and a charging beast join the band that guards the stairs.", siegeAtStairs: true },
  { rule: "The stairs heal half as much.", stairHealing: 1 / 4 },
  { rule: "Another shaman joins the band that guards the stairs.", shamanAtStairs: true },
  { rule: "When your brain is on fire, your fullest wand loses 2 charges.", psiBoltsDrain: true },
];

/** Each heat keeps the rules of those below it. */
export const HEATS: readonly Heat[] = [
  COOL,
  ...CHANGES.map((_, last) => Object.assign({}, COOL, ...CHANGES.slice(0, last + 1))),
];

export const HIGHEST_HEAT = CHANGES.length;

export function heatOf({ heat }: { readonly heat: number }): Heat {
  return HEATS[heat] ?? COOL;
}
