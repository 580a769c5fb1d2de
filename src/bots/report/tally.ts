import { TOWN } from "../../content/areas.js";
import type { Outcome } from "../../engine/state.js";
import type { GameResult } from "../bot-game.js";
import { FEATS, type Feat } from "./feats.js";
import type { LevelLog } from "./game-log.js";

type BotTotals = Record<string, number>;
type Records = Record<string, { games: number; wins: number }>;

/** What `bots --json` prints for each bot. docs/bots.md says what each field is. */
export type BotFigures = ReturnType<BotTally["figures"]>;

const ratio = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 1000;
const shareOf = (part: number, whole: number): number | null => (whole === 0 ? null : ratio(part, whole));
const mapValues = <From, To>(from: Record<string, From>, map: (value: From, key: string) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value, key)]));
const largestFirst = (totals: BotTotals): BotTotals =>
  Object.fromEntries(Object.entries(totals).sort(([, a], [, b]) => b - a));

function addAll(totals: BotTotals, amounts: BotTotals): void {
  for (const key in amounts) totals[key] = (totals[key] ?? 0) + (amounts[key] ?? 0);
}

const medianOf = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? null;

function causeOf({ killer, means }: Extract<Outcome, { type: "died" }>): string {
  return killer === "self" ? `own ${means}` : (killer ?? means);
}

class LevelTally {
  private readonly sums = { visits: 0, deaths: 0, hpShare: 0, charges: 0, turns: 0, idleActions: 0, shots: 0 };
  private readonly hpLost: BotTotals = {};

  add({ hpShare, charges, turns, idleActions, shots, hpLost }: LevelLog, isFatal: boolean): void {
    addAll(this.sums, { visits: 1, deaths: Number(isFatal), hpShare, charges, turns, idleActions, shots });
    addAll(this.hpLost, hpLost);
  }

  /** Means over the visits, with the worst cause of lost HP first. */
  figures() {
    const { visits, deaths } = this.sums;
    const means = <Sums extends BotTotals>(sums: Sums) => mapValues(sums, (sum) => ratio(sum, visits)) as Sums;
    return { ...means(this.sums), visits, deaths, hpLost: means(largestFirst(this.hpLost)) };
  }
}

/** Adds up one bot's games. */
export class BotTally {
  private readonly sums: BotTotals = {};
  private readonly winTurns: number[] = [];
  private readonly mostWands: number[] = [];
  private readonly roles: Records = {};
  private readonly knacks: Records = {};
  private readonly deathsByDepth: BotTotals = {};
  private readonly deathsByCause: BotTotals = {};
  private readonly depths: Record<string, LevelTally> = {};
  private readonly areas: Record<string, LevelTally> = {};
  private readonly faults: { seed: string; role: string; fault: string }[] = [];

  add(result: GameResult): void {
    const { seed, role, place, outcome, fault, unusedCharges, crowdShots, doubleShots, levels } = result;
    const { zaps, blows, rayDamage, bankedDamage } = result.deeds;
    addAll(this.sums, { games: 1, zaps, blows, rayDamage, bankedDamage, unusedCharges, crowdShots, doubleShots });
    for (const feat of result.feats) addAll(this.sums, { [feat]: 1 });
    const enter = (records: Records, name: string): void => {
      records[name] ??= { games: 0, wins: 0 };
      addAll(records[name], { games: 1, wins: Number(outcome?.type === "won") });
    };
    enter(this.roles, role);
    for (const knack of result.knacks) enter(this.knacks, knack);
    for (const level of levels) this.addLevel(level, outcome?.type === "died" && level === levels.at(-1));
    this.mostWands.push(result.mostWands);
    if (fault !== null) this.faults.push({ seed, role, fault });
    if (outcome?.type === "won") this.winTurns.push(result.turns);
    if (outcome?.type !== "died") return;
    addAll(this.deathsByDepth, { [place.depth]: 1 });
    addAll(this.deathsByCause, { [causeOf(outcome)]: 1 });
  }

  figures(bot: string) {
    const sum = (name: string): number => this.sums[name] ?? 0;
    const mean = (name: string): number => ratio(sum(name), sum("games"));
    return {
      bot,
      games: sum("games"),
      wins: this.winTurns.length,
      actions: sum("actions"),
      medianWinTurns: medianOf(this.winTurns),
      zaps: mean("zaps"),
      blows: mean("blows"),
      unusedCharges: mean("unusedCharges"),
      bankedShare: shareOf(sum("bankedDamage"), sum("rayDamage")),
      fightShare: shareOf(sum("actions") - sum("idleActions"), sum("actions")),
      crowdShotShare: shareOf(sum("crowdShots"), sum("shots")),
      doubleShotShare: shareOf(sum("doubleShots"), sum("shots")),
      medianMostWands: medianOf(this.mostWands),
      runs: mapValues(FEATS, (_, feat) => mean(feat)) as Record<Feat, number>,
      roles: this.roles,
      knacks: this.knacks,
      deathsByDepth: this.deathsByDepth,
      deathsByCause: largestFirst(this.deathsByCause),
      depths: mapValues(this.depths, (tally) => tally.figures()),
      areas: mapValues(this.areas, (tally) => tally.figures()),
      faults: this.faults,
    };
  }

  private addLevel(level: LevelLog, isFatal: boolean): void {
    const { actions, idleActions, shots, depth, area } = level;
    addAll(this.sums, { actions, idleActions, shots });
    const enter = (tallies: Record<string, LevelTally>, name: string | number): void => {
      tallies[name] ??= new LevelTally();
      tallies[name].add(level, isFatal);
    };
    // A town has the depth of the level above it, and would blur that level's figures.
    if (area !== TOWN) enter(this.depths, depth);
    enter(this.areas, area);
  }
}
