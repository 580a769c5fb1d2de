import type { Outcome } from "../engine/state.js";
import type { GameResult } from "./bot-game.js";

type Counts = Record<string, number>;

/** What `bots --json` prints for each bot. */
export interface BotFigures {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly actions: number;
  readonly medianWinTurns: number | null;
  /** The means over all games. */
  readonly zaps: number;
  readonly blows: number;
  readonly unusedCharges: number;
  /** The share of the hero's ray damage that came after a bounce or a reflection. */
  readonly bankedShare: number | null;
  readonly roles: Record<string, { games: number; wins: number }>;
  readonly deathsByDepth: Counts;
  /** Commonest first. */
  readonly deathsByCause: Counts;
  readonly faults: readonly { seed: string; role: string; fault: string }[];
}

function count(counts: Counts, key: string | number): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

function causeOf({ killer, means }: Extract<Outcome, { type: "died" }>): string {
  return killer === "self" ? `own ${means}` : (killer ?? means);
}

/** Adds up one bot's games. */
export class BotTally {
  private readonly sums = { games: 0, actions: 0, zaps: 0, blows: 0, unusedCharges: 0, ray: 0, banked: 0 };
  private readonly winTurns: number[] = [];
  private readonly roles: BotFigures["roles"] = {};
  private readonly deathsByDepth: Counts = {};
  private readonly deathsByCause: Counts = {};
  private readonly faults: BotFigures["faults"][number][] = [];

  add({ seed, role, place, outcome, fault, actions, turns, unusedCharges, deeds }: GameResult): void {
    const { sums } = this;
    sums.games++;
    sums.actions += actions;
    sums.zaps += deeds.zaps;
    sums.blows += deeds.blows;
    sums.unusedCharges += unusedCharges;
    sums.ray += deeds.rayDamage;
    sums.banked += deeds.bankedDamage;
    const record = this.roles[role] ?? { games: 0, wins: 0 };
    this.roles[role] = { games: record.games + 1, wins: record.wins + Number(outcome?.type === "won") };
    if (fault !== null) this.faults.push({ seed, role, fault });
    if (outcome?.type === "won") this.winTurns.push(turns);
    if (outcome?.type !== "died") return;
    count(this.deathsByDepth, place.depth);
    count(this.deathsByCause, causeOf(outcome));
  }

  figures(bot: string): BotFigures {
    const { sums, winTurns } = this;
    const ratio = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 1000;
    return {
      bot,
      games: sums.games,
      wins: winTurns.length,
      actions: sums.actions,
      medianWinTurns: winTurns.toSorted((a, b) => a - b)[winTurns.length >> 1] ?? null,
      zaps: ratio(sums.zaps, sums.games),
      blows: ratio(sums.blows, sums.games),
      unusedCharges: ratio(sums.unusedCharges, sums.games),
      bankedShare: sums.ray === 0 ? null : ratio(sums.banked, sums.ray),
      roles: this.roles,
      deathsByDepth: this.deathsByDepth,
      deathsByCause: Object.fromEntries(Object.entries(this.deathsByCause).sort(([, a], [, b]) => b - a)),
      faults: this.faults,
    };
  }
}
