import { DIRECTIONS, step } from "../../core/direction.js";
import { distance, type Square } from "../../core/grid.js";
import { fearsElbereth } from "../../engine/elbereth.js";
import { isFirmGround, stepTo } from "../route.js";
import type { ValuedAction } from "../situation.js";
import { blowsFrom, weigh } from "./attacks.js";
import type { Idea, Ideas } from "./ideas.js";
import type { Lineup } from "./lineup.js";

/** How much of a gain is left for each turn that it must wait, since monsters may not do as expected. */
const DELAY = { awake: 0.85, asleep: 0.95 } as const;
const TURNS_AHEAD = 2;
/** How far the hero may walk for a shot at monsters that stay where they are. */
const STALKING = { awake: 3, asleep: 6 } as const;
/** With nothing to attack, the hero need not stay for all of the next turn's harm. */
const LINGERING = 0.8;
/** How many plans are checked by exact odds, at most. */
const SHORTLIST = 3;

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
  private readonly present: Lineup;
  private readonly ideas: Ideas;
  /** Falls from 1 as the hero goes on and on without attacking. */
  private readonly trust: number;
  private readonly firsts = new Map<Square, Lineup>();

  constructor(present: Lineup, ideas: Ideas, trust: number) {
    this.present = present;
    this.ideas = ideas;
    this.trust = trust;
  }

  /** The hero's own square, and those a safe step away. */
  squaresInReach(): Square[] {
    const { square, battle } = this.present;
    const { hero, sheet } = battle.view;
    const isHampered = hero.statuses.stunned + hero.statuses.trapped + sheet.heldBy > 0;
    const near = isHampered ? [] : DIRECTIONS.map((direction) => step(battle.view, square, direction));
    return [square, ...near.filter((each) => this.isFree(each))];
  }

  /** The foes' coming turn, with the hero on a square in reach. */
  after(first: Square): Lineup {
    const lineup = this.firsts.get(first) ?? this.present.from(first);
    this.firsts.set(first, lineup);
    return lineup;
  }

  /** The best plan that begins on one of these squares, if it is worth more than `toBeat`. */
  best(firsts: readonly Square[], toBeat: number): ValuedAction | undefined {
    const plans: StepPlan[] = [];
    for (const first of firsts) this.addStand(first, plans);
    if (this.isStill()) this.addWalks(firsts, plans);
    let best: ValuedAction | undefined;
    let checks = 0;
    for (const { first, lineup, idea, cost, share, promise } of plans.sort((a, b) => b.promise - a.promise)) {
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
    return (
      hpWeight *
      foes.reduce((sum, { who, isActive, blows }) => sum + (isActive && fearsElbereth(view.rules, who) ? blows : 0), 0)
    );
  }

  private isFree(square: Square): boolean {
    return isFirmGround(this.present.battle.view, square) && !this.present.squares.includes(square);
  }

  /** Whether every foe will stay where it is. */
  private isStill(): boolean {
    const { present } = this;
    const { squares } = present.battle.menace === 0 ? present : present.next().next();
    return squares.every((square, index) => square === present.squares[index]);
  }

  private addAttacks(first: Square, lineup: Lineup, suffered: number, share: number, plans: StepPlan[]): void {
    const cost = suffered + lineup.harm;
    const add = (idea: Idea | null, worth: number): void => {
      if (worth > 0) plans.push({ first, lineup, idea, cost, share, promise: share * worth - cost });
    };
    const best = this.ideas.best(lineup);
    if (best !== undefined) add(best, best.promise);
    for (const { value } of blowsFrom(lineup)) add(null, value);
  }

  /** Goes to a square, and waits there for the foes to come. */
  private addStand(first: Square, plans: StepPlan[]): void {
    let lineup = this.after(first);
    let suffered = this.costOfLeaving(first);
    for (let turn = 1; turn <= TURNS_AHEAD && (turn === 1 || lineup.damage === 0); turn++) {
      const before = lineup;
      suffered += before.harm;
      lineup = before.next();
      const promise = -suffered - LINGERING * lineup.harm;
      if (turn === 1) plans.push({ first, lineup, idea: null, cost: 0, share: 0, promise });
      const hasMoved = lineup.squares.some((square, index) => square !== before.squares[index]);
      if (turn > 1 && !hasMoved) return;
      this.addAttacks(first, lineup, suffered, this.trust * DELAY.awake ** turn, plans);
    }
  }

  /** Walks some way, to attack foes that will not come. */
  private addWalks(firsts: readonly Square[], plans: StepPlan[]): void {
    const { present } = this;
    const { view, foes } = present.battle;
    const quarry = foes.filter(({ care }) => care > 0);
    const state = quarry.every(({ who }) => who.alertness === "sleeping") ? "asleep" : "awake";
    const underFire = foes.reduce((sum, foe) => sum + (foe.isActive ? foe.shooting : 0), 0);
    const isNear = ({ who }: (typeof foes)[number]): boolean => distance(view, present.square, who.square) <= 11;
    if (!quarry.some(isNear)) return;
    const reached = new Set([present.square, ...firsts]);
    let edge = firsts
      .filter((first) => first !== present.square)
      .map((first) => ({ first, square: first, suffered: this.costOfLeaving(first) + this.after(first).harm }));
    for (let steps = 2; steps <= STALKING[state]; steps++) {
      const last = edge.sort((a, b) => a.suffered - b.suffered);
      edge = [];
      for (const { first, square: from, suffered } of last) {
        for (const direction of DIRECTIONS) {
          const square = step(view, from, direction);
          if (reached.has(square) || !this.isFree(square)) continue;
          reached.add(square);
          const lineup = present.from(square, steps + 1);
          const total = suffered + underFire + lineup.harm;
          edge.push({ first, square, suffered: total });
          this.addAttacks(first, lineup, total, this.trust * DELAY[state] ** steps, plans);
        }
      }
    }
  }
}
