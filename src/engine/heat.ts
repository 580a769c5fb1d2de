export type Reinforcement = "sapper" | "shaman";

/** The values that a harder game changes. The engine and the dungeon read these, never the heat's number. */
export interface Heat {
  /** What this heat adds to the one below it. */
  readonly rule: string;
  /** Who joins every band. */
  readonly reinforcements: readonly Reinforcement[];
  /** The turns that a shooter rests, less than usual. */
  readonly shootersHaste: number;
  /** The share of its charges that a wand has when it lies in a hoard. */
  readonly foundCharges: number;
  /** The share of maximum HP that the stairs give back. Nothing comes back by waiting. */
  readonly stairHealing: number;
}

const COOL: Heat = {
  rule: "The usual game.",
  reinforcements: [],
  shootersHaste: 0,
  foundCharges: 1,
  stairHealing: 1 / 3,
};

const CHANGES: readonly (Partial<Heat> & Pick<Heat, "rule">)[] = [
  { rule: "Wands on the floor hold a third fewer charges.", foundCharges: 2 / 3 },
  { rule: "Enemy shooters rest a turn less between shots.", shootersHaste: 1 },
  { rule: "The stairs heal nothing.", stairHealing: 0 },
  { rule: "A sapper joins every band.", reinforcements: ["sapper"] },
  { rule: "A shaman joins every band too.", reinforcements: ["sapper", "shaman"] },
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
