import { daresWon } from "../../engine/dare.js";
import type { Deeds, State } from "../../engine/state.js";

export interface Conduct {
  readonly name: string;
  readonly meaning: string;
  /** Paid for each depth left behind, so that an early death earns nothing. */
  readonly points: number;
  readonly brokenBy: keyof Deeds;
}

const CONDUCTS: readonly Conduct[] = [
  { name: "pacifist", meaning: "killed nothing", points: 500, brokenBy: "kills" },
  { name: "wandless", meaning: "zapped no wand", points: 300, brokenBy: "zaps" },
  { name: "clean hands", meaning: "struck no blow", points: 150, brokenBy: "blows" },
  { name: "teetotal", meaning: "drank no potion", points: 100, brokenBy: "potionsDrunk" },
  { name: "illiterate", meaning: "read no scroll", points: 75, brokenBy: "scrollsRead" },
  { name: "thrifty", meaning: "bought nothing", points: 50, brokenBy: "purchases" },
  { name: "unwarded", meaning: "wrote no Elbereth", points: 25, brokenBy: "elbereths" },
];

const POINTS = { depth: 1000, kill: 20, dare: 500, victory: 10_000, heat: 500 } as const;
/** A victory earns a point for each turn that it comes before this one. */
const SLOW_VICTORY = 5000;

export interface Score {
  readonly total: number;
  readonly parts: readonly (readonly [reason: string, points: number])[];
  readonly conducts: readonly Conduct[];
}

function pointsOf({ hero, deeds, level, sheet, turn, outcome, heat }: State): Record<string, number> {
  const hasWon = outcome?.type === "won";
  const cleared = level.place.depth - (hasWon ? 0 : 1);
  let kept = 0;
  for (const { brokenBy, points } of CONDUCTS) if (deeds[brokenBy] === 0) kept += points;
  return {
    Victory: hasWon ? POINTS.victory : 0,
    Speed: hasWon ? Math.max(0, SLOW_VICTORY - turn) : 0,
    "Depths cleared": cleared * POINTS.depth,
    Heat: cleared * heat * POINTS.heat,
    Kills: deeds.kills * POINTS.kill,
    Dares: daresWon(hero) * POINTS.dare,
    "Bank shots": deeds.bankedDamage,
    Gold: Math.floor(sheet.gold / 10),
    Conducts: cleared * kept,
  };
}

export function totalScore(state: State): number {
  const points = pointsOf(state);
  let total = 0;
  for (const reason in points) total += Math.max(0, points[reason] ?? 0);
  return total;
}

export function scoreOf(state: State): Score {
  return {
    total: totalScore(state),
    parts: Object.entries(pointsOf(state)).filter(([, points]) => points > 0),
    conducts: CONDUCTS.filter(({ brokenBy }) => state.deeds[brokenBy] === 0),
  };
}
