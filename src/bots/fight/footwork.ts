import { DIRECTIONS, step } from "../../core/direction.js";
import { distance, type Square } from "../../core/grid.js";
import { fearsElbereth } from "../../engine/elbereth.js";
import { most } from "../most.js";
import { isFirmGround, stepTo } from "../route.js";
import type { ValuedAction } from "../situation.js";
import { blowsFrom, weigh } from "./attacks.js";
import type { Idea, Ideas } from "./ideas.js";
import type { Lineup } from "./lineup.js";

/** How much of a gain is left for each turn that it must wait, since monsters may not do as expected. */
const DELAY = { awake: 0.85, asleep: 0.95 } as const;
/** How far the hero may walk for a shot at monsters that stay where they are. */
const STALKING = { awake: 3, asleep: 6 } as const;
/** With nothing to attack, the hero need not stay for all of the next turn's harm. */
const LINGERING = 0.8;
/** How many plans are checked by exact odds, at most. */
const SHORTLIST = 3;

/** A shot that has not been checked is trusted to keep this much of its promise. */
const UNCHECKED = 0.7;

/** A step or a wait, more of them perhaps, and the attack that they set up. */
interface StepPlan {
  readonly first: Square;
  readonly lineup: Lineup;
  /** Null for a plan that needs no checking: a blow, or no attack at all. */
  readonly idea: Idea | null;
  /** What it costs up to and including the turn of the attack, and the share of the attack's worth that counts. */
  readonly cost: number;
  readonly share: number;
  readonly promise: number;
}

/** Weighs stepping and waiting, by what they avoid and by the attack that they set up. */
export class Footwork {
  /** The hero's own square, and those a safe step away. */
  readonly inReach: readonly Square[];
  private readonly firsts = new Map<Square, Lineup>();
  private plans: StepPlan[] = [];
  /** What a plan must promise to be worth making, and the most that its attack can be worth. */
  private bar = 0;
  private ceiling = 0;

  /** `trust` falls from 1 as the hero goes on and on without attacking. */
  constructor(
    private readonly present: Lineup,
    private readonly ideas: Ideas,
    private readonly trust: number,
  ) {
    const { view } = present.battle;
    const isHampered = view.hero.statuses.stunned + view.hero.statuses.trapped + view.sheet.heldBy > 0;
    const near = isHampered ? [] : DIRECTIONS.map((direction) => step(view, present.square, direction));
    this.inReach = [present.square, ...near.filter((each) => this.isFree(each))];
  }

  /** The foes' coming turn, after a step to this square. The hero stays put if it is not in reach. */
  after(first: Square): Lineup {
    if (!this.inReach.includes(first)) return this.present;
    const lineup = this.firsts.get(first) ?? this.present.from(first);
    this.firsts.set(first, lineup);
    return lineup;
  }

  /** The best plan that begins on one of these squares, if it is worth more than `toBeat`. */
  best(toBeat: number, firsts = this.inReach): ValuedAction | undefined {
    this.plans = [];
    this.bar = toBeat;
    this.ceiling = this.ideas.ceiling(this.present);
    const harmOf = (first: Square): number => this.costOfLeaving(first) + this.after(first).harm;
    const stands = firsts.map((first) => ({ first, square: first, suffered: harmOf(first) }));
    for (const { first, suffered } of stands.sort((a, b) => a.suffered - b.suffered)) this.addStand(first, suffered);
    this.addWalks(stands);
    let best: ValuedAction | undefined;
    let checks = 0;
    for (const { first, lineup, idea, cost, share, promise } of this.plans.sort((a, b) => b.promise - a.promise)) {
      const highest = best?.value ?? toBeat;
      if (promise <= highest) break;
      if (idea !== null && checks++ >= SHORTLIST) continue;
      const value = idea === null ? promise : share * weigh(lineup, idea.arm, idea.aim) - cost;
      if (value > highest) best = { action: stepTo(lineup.battle.view, first), value };
    }
    return best;
  }

  /** A lasting Elbereth would have kept off more harm than the next few turns show. */
  private costOfLeaving(first: Square): number {
    const { present } = this;
    const { view, foes, hpWeight } = present.battle;
    if (first === present.square || !view.warded || view.rules.strictElbereth || present.wardShare() < 1) return 0;
    const keptOff = foes.filter(({ who, isActive }) => isActive && fearsElbereth(view.rules, who));
    return hpWeight * keptOff.reduce((sum, { blows }) => sum + blows, 0);
  }

  private isFree(square: Square): boolean {
    return isFirmGround(this.present.battle.view, square) && !this.present.squares.includes(square);
  }

  /** Whether an attack that counts for this share could be worth what is suffered first. */
  private mayPay(suffered: number, share: number): boolean {
    return share * this.ceiling - suffered > this.bar;
  }

  private add(first: Square, lineup: Lineup, idea: Idea | null, cost: number, share: number, worth: number): void {
    const promise = share * worth - cost;
    if (promise <= this.bar) return;
    this.plans.push({ first, lineup, idea, cost, share, promise });
    this.bar = Math.max(this.bar, idea === null ? promise : UNCHECKED * share * worth - cost);
  }

  private addAttacks(first: Square, lineup: Lineup, suffered: number, share: number): void {
    if (!this.mayPay(suffered, share)) return;
    const cost = suffered + lineup.harm;
    const idea = most(this.ideas.find(lineup, Math.max(0, (this.bar + cost) / share)), ({ promise }) => promise);
    if (idea !== undefined) this.add(first, lineup, idea, cost, share, idea.promise);
    for (const { value } of blowsFrom(lineup)) if (value > 0) this.add(first, lineup, null, cost, share, value);
  }

  /** Goes to a square, and waits there a turn or two for the foes to come. */
  private addStand(first: Square, suffered: number): void {
    const share = this.trust * DELAY.awake;
    if (!this.mayPay(suffered, share)) return;
    const soon = this.after(first).next();
    this.add(first, soon, null, suffered + LINGERING * soon.harm, 0, 0);
    this.addAttacks(first, soon, suffered, share);
    if (soon.damage > 0 || !this.mayPay(suffered, share * DELAY.awake) || soon.isStill()) return;
    this.addAttacks(first, soon.next(), suffered, share * DELAY.awake);
  }

  /** Walks some way, to attack foes that will not come. */
  private addWalks(stands: readonly { first: Square; square: Square; suffered: number }[]): void {
    const { present } = this;
    const { view, foes, menace } = present.battle;
    const quarry = foes.filter(({ care }) => care > 0);
    const state = quarry.every(({ who }) => who.alertness === "sleeping") ? "asleep" : "awake";
    const underFire = foes.reduce((sum, foe) => sum + (foe.isActive ? foe.shooting : 0), 0);
    if (!quarry.some(({ who }) => distance(view, present.square, who.square) <= 11)) return;
    if (menace > 0 && !(present.isStill() && present.next().isStill())) return;
    const reached = new Set([present.square, ...stands.map(({ first }) => first)]);
    let edge = stands.filter(({ square }) => square !== present.square);
    for (let steps = 2; steps <= STALKING[state]; steps++) {
      const share = this.trust * DELAY[state] ** steps;
      const last = edge.sort((a, b) => a.suffered - b.suffered);
      edge = [];
      for (const { first, square: from, suffered } of last) {
        if (!this.mayPay(suffered + underFire, share)) break;
        for (const direction of DIRECTIONS) {
          const square = step(view, from, direction);
          if (reached.has(square) || !this.isFree(square)) continue;
          reached.add(square);
          const lineup = present.from(square, steps + 1);
          const total = suffered + underFire + lineup.harm;
          edge.push({ first, square, suffered: total });
          this.addAttacks(first, lineup, total, share);
        }
      }
    }
  }
}
