import { meanOf } from "../../core/dice.js";
import type { Square } from "../../core/grid.js";
import type { Aim } from "../../engine/action.js";
import { canStash } from "../../engine/hero/possessions.js";
import { slipsIntoBag } from "../../engine/items/belt.js";
import { most } from "../most.js";
import type { Situation, ValuedAction } from "../situation.js";
import { lossOf } from "../stakes.js";
import type { Arm } from "./arms.js";
import { AT_SELF, blowsFrom, weigh } from "./attacks.js";
import { Battle } from "./battle.js";
import { Footwork } from "./footwork.js";
import { Ideas } from "./ideas.js";
import { Lineup } from "./lineup.js";
import { packCostOf } from "./outcome.js";
import { Remedies } from "./remedies.js";

/** The chance that a turn must go on taking the wands out again before the fight is over. */
const UNPACKING = 0.5;
/** How many of the shots from the hero's own square are weighed by exact odds, at most. */
const SHORTLIST = 4;
/** A rough reckoning knows little of knacks or packs, so a shot may do this many times what it promised. */
const DOUBT = { ray: 2, missile: 1.1, break: 0.75 } as const;

export const bestOf = (prospects: readonly (ValuedAction | undefined)[]): ValuedAction | undefined =>
  most(prospects, (prospect) => prospect?.value ?? -Infinity, -Infinity);

/** Weighs everything that the hero can do about the monsters nearby, on one scale. */
export class Tactics {
  readonly battle: Battle;
  readonly present: Lineup;
  readonly footwork: Footwork;
  /** The wands whose breaking has been weighed. */
  private readonly breaks: Arm[] = [];
  private readonly ideas: Ideas;

  /** `trust` is the share of a later attack's worth that counts. */
  constructor(situation: Situation, trust = 1) {
    this.battle = new Battle(situation);
    this.present = new Lineup(this.battle);
    this.ideas = new Ideas(this.battle);
    this.footwork = new Footwork(this.present, this.ideas, trust);
  }

  /** The blows, and the likeliest shots by their exact odds. Those with no hope of gain, or of `toBeat`, are left out. */
  attacks(toBeat = -Infinity): ValuedAction[] {
    const { present } = this;
    const attacks = blowsFrom(present).filter(({ value }) => value > 0);
    let highest = Math.max(0, toBeat + present.harm, ...attacks.map(({ value }) => value));
    const ideas = this.ideas.find(present, -Infinity, true).sort((a, b) => b.promise - a.promise);
    const kept = new Map<Aim, number>();
    for (const { arm, aim, promise } of ideas.slice(0, SHORTLIST)) {
      const gross = promise + arm.price;
      // Rays that go the same way keep about the same share of their promise.
      const share = kept.get(aim);
      if ((share ?? DOUBT[arm.way]) * gross - arm.price < highest) continue;
      const worth = weigh(present, arm, aim);
      if (share === undefined && arm.way === "ray") kept.set(aim, (worth + arm.price) / Math.max(1, gross));
      if (arm.way === "break") this.breaks.push(arm);
      if (worth > 0) attacks.push({ action: arm.use(aim), value: worth });
      highest = Math.max(highest, worth);
    }
    return attacks.map(({ action, value }) => ({ action, value: value - present.harm }));
  }

  remedies(): ValuedAction[] {
    return [...new Remedies(this.present).prospects, ...this.breaks.flatMap((arm) => this.bagging(arm))];
  }

  /** What a step to a neighbouring square costs: this turn's harm there, most of the next's, and any burst. */
  costOfStep(square: Square): number {
    const { present } = this;
    const lineup = this.footwork.after(square);
    const burst = this.battle.foes[present.squares.indexOf(square)]?.who.species.burst;
    const later = this.battle.menace === 0 ? 0 : 0.8 * lineup.next().harm;
    return (burst ? lossOf(this.battle.view, meanOf(burst)) : 0) + lineup.harm + later;
  }

  /** Bagging the wands that a broken one would wreck, which takes no time, so as to break it at once. */
  private bagging(arm: Arm): ValuedAction[] {
    const { present, battle } = this;
    const { hero } = battle.view;
    if (!hero.inventory.some(({ kind }) => kind.use === "bag")) return [];
    const own = present.oddsOf(arm.ask(AT_SELF))?.creatures.find(({ id }) => id === hero.id);
    const letters = hero.inventory
      .filter((item) => canStash(item) && item.kind.itemClass === "wand" && own?.atRisk.has(item.letter))
      .map(({ letter }) => letter);
    if (own === undefined || letters.length === 0 || !slipsIntoBag(battle.view, letters)) return [];
    const worth = weigh(present, arm, AT_SELF) + packCostOf(battle, own) - UNPACKING * present.harm;
    return worth <= 0 ? [] : [{ action: { verb: "stash", letters }, value: worth - present.harm }];
  }
}
