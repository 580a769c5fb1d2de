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

const POINTS = { depth: 1000, kill: 20, victory: 10_000, heat: 500 } as const;
/** A victory earns a point for each turn that it comes before this one. */
const SLOW_VICTORY = 5000;

export interface Score {
  readonly total: number;
  readonly parts: readonly (readonly [reason: string, points: number])[];
  readonly conducts: readonly Conduct[];
}

export function scoreOf({ deeds, level, sheet, turn, outcome, heat }: State): Score {
  const hasWon = outcome?.type === "won";
  const cleared = level.place.depth - (hasWon ? 0 : 1);
  const conducts = CONDUCTS.filter(({ brokenBy }) => deeds[brokenBy] === 0);
  const earned: [string, number][] = [
    ["Victory", hasWon ? POINTS.victory : 0],
    ["Speed", hasWon ? Math.max(0, SLOW_VICTORY - turn) : 0],
    ["Depths cleared", cleared * POINTS.depth],
    ["Heat", cleared * heat * POINTS.heat],
    ["Kills", deeds.kills * POINTS.kill],
    ["Bank shots", deeds.bankedDamage],
    ["Gold", Math.floor(sheet.gold / 10)],
    ["Conducts", cleared * conducts.reduce((sum, { points }) => sum + points, 0)],
  ];
  const parts = earned.filter(([, points]) => points > 0);
  return { total: parts.reduce((sum, [, points]) => sum + points, 0), parts, conducts };
}
