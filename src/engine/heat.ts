/** The values that a harder game changes. The engine and the dungeon read these, never the heat's number. */
export interface Heat {
  /** What this heat adds to the one below it. */
  readonly rule: string;
  readonly shamanInEveryBand: boolean;
  readonly shootersRest: boolean;
  readonly beltWands: number;
  /** The share of maximum HP that the stairs give back. Nothing comes back by waiting. */
  readonly stairHealing: number;
  /** How often a shot must have bounced to make a monster reel. */
  readonly bouncesToReel: number;
}

const COOL: Heat = {
  rule: "The usual game.",
  shamanInEveryBand: false,
  shootersRest: true,
  beltWands: 4,
  stairHealing: 1 / 3,
  bouncesToReel: 1,
};

const CHANGES: readonly (Partial<Heat> & Pick<Heat, "rule">)[] = [
  { rule: "Enemy shooters never rest between shots.", shootersRest: false },
  { rule: "Your belt holds three wands.", beltWands: 3 },
  { rule: "A ray must bounce twice to make a monster reel.", bouncesToReel: 2 },
  { rule: "The stairs heal nothing.", stairHealing: 0 },
  { rule: "A shaman joins every band.", shamanInEveryBand: true },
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
