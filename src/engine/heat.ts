/** The values that a harder game changes. The engine and the dungeon read these, never the heat's number. */
export interface Heat {
  /** What this heat adds to the one below it. */
  readonly rule: string;
  readonly veiledBands: number;
  readonly siegeAtStairs: boolean;
  readonly shamanAtStairs: boolean;
  readonly psiBoltsDrain: boolean;
  /** The share of maximum HP that the stairs give back. Nothing comes back by waiting. */
  readonly stairHealing: number;
}

const COOL: Heat = {
  rule: "The usual game.",
  veiledBands: 0,
  siegeAtStairs: false,
  shamanAtStairs: false,
  psiBoltsDrain: false,
  stairHealing: 1 / 4,
};

const CHANGES: readonly (Partial<Heat> & Pick<Heat, "rule">)[] = [
  { rule: "One enemy in each of a level's first two bands is veiled.", veiledBands: 2 },
  { rule: "A sapper and a charging beast join a level's last band.", siegeAtStairs: true },
  { rule: "The stairs no longer heal you.", stairHealing: 0 },
  { rule: "Another shaman joins a level's last band.", shamanAtStairs: true },
  { rule: "A brain on fire costs your fullest wand 2 charges.", psiBoltsDrain: true },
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
