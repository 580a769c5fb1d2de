import { DIRECTIONS } from "../../core/direction.js";
import { blockAround, distance, pointOf, type Square } from "../../core/grid.js";
import type { Aim } from "../../engine/action.js";
import { fly } from "../../engine/effects/missile.js";
import { isSpell } from "../../engine/monsters/commitment.js";
import { has, Property } from "../../engine/property.js";
import { lossOf } from "../stakes.js";
import type { Arm } from "./arms.js";
import { AT_SELF } from "./attacks.js";
import { type Battle, burdenOf, type Foe } from "./battle.js";
import { plainBite } from "./bites.js";
import type { Lineup } from "./lineup.js";
import { type ExpectedBlow, judgeBite, ownCostOf, roughKill } from "./outcome.js";
import type { RayPaths } from "./ray-paths.js";

/** The hero's number among the creatures that a shot may meet. Each foe's is its index plus `FIRST_FOE`. */
const HERO = 1;
const FIRST_FOE = 2;
const AIMS: readonly Aim[] = DIRECTIONS.map((direction) => ({ type: "direction", direction }));
/** A guess at what a hit on the hero costs in items, and at what a burst does to each that it catches. */
const SINGED_PACK = 4;
const BURST = 12;
/** A ray so seldom goes farther that no step is planned for one. */
const LONG_SHOT = 10;

/** A shot that may be good, by a rough reckoning. */
export interface Idea {
  readonly arm: Arm;
  readonly aim: Aim;
  readonly promise: number;
}

/** Finds the shots that are worth asking the odds about, from any lineup of one battle. */
export class Ideas {
  /** What one hit does, by arm, then foe, then whether it has bounced. */
  private readonly blows: (ExpectedBlow | undefined)[] = [];
  private readonly ownCosts: (number | undefined)[] = [];
  /** What stands for each foe in a ray's way. Mirrors are part of the ground. */
  private readonly numbers: readonly number[];

  constructor(private readonly battle: Battle) {
    this.numbers = battle.foes.map(({ who }, index) =>
      !has(who, Property.Reflection) ? index + FIRST_FOE : who.species.traits.inert ? 0 : -1,
    );
  }

  /** About the most that any attack could be worth from anywhere: it seldom does its best to more than a few foes. */
  ceiling(present: Lineup): number {
    const { arms, foes } = this.battle;
    let ceiling = 0;
    foes.forEach((foe, place) => {
      const { gain, stop } = judgeBite(this.battle, foe, plainBite(foe.blow));
      ceiling = Math.max(ceiling, gain + stop * present.reliefFrom(place));
    });
    arms.forEach(({ way, isThrown, price }, index) => {
      if (way === "break" || isThrown) return;
      const banks = Number(way === "ray" && this.battle.situation.style.banks);
      let [first, second] = [0, 0];
      for (let place = 0; place < foes.length; place++) {
        const worth = this.worthOfPasses(present, index, place, 1 - banks, banks);
        second = Math.max(second, Math.min(first, worth));
        first = Math.max(first, worth);
      }
      ceiling = Math.max(ceiling, first + second - price);
    });
    return ceiling;
  }

  /**
   * The shots that promise more than `toBeat`: each ray, and the best aim for each missile. A search that is not thorough
   * is for the many lineups to come, and leaves out throws, breaks and long shots.
   */
  find(lineup: Lineup, toBeat: number, isThorough = false): Idea[] {
    const { view, foes, arms } = this.battle;
    const isNear = (square: Square, place: number): boolean =>
      (foes[place] as Foe).care > 0 && distance(view, lineup.square, square) <= LONG_SHOT;
    const mayZap = arms.some(({ way }) => way === "ray") && (isThorough || lineup.squares.some(isNear));
    const ideas = mayZap ? this.rays(lineup, toBeat) : [];
    arms.forEach((arm, index) => {
      if (arm.way === "ray" || (!isThorough && (arm.isThrown || arm.way === "break"))) return;
      const idea = arm.way === "break" ? this.breaking(lineup, arm) : this.missile(lineup, index, toBeat, isThorough);
      if (idea !== undefined) ideas.push(idea);
    });
    return ideas;
  }

  private rays(lineup: Lineup, toBeat: number): Idea[] {
    const { arms, foes, situation, view } = this.battle;
    const rayPaths = situation.memory.imagine(view).rays;
    const { numbers } = rayPaths;
    const ideas: Idea[] = [];
    const { reach } = rayPaths.fanFrom(lineup.square);
    let directions = 0;
    const mark = (isOn: boolean): void => {
      for (let index = 0; index < foes.length; index++) {
        const { who } = foes[index] as Foe;
        const number = isOn ? (this.numbers[index] ?? 0) : 0;
        const square = lineup.squares[index] ?? 0;
        // A shot through the mark of a warp drags the caster in.
        const other = lineup.turn === 1 && who.mark !== 0 && isSpell(who.threat) ? who.mark : square;
        numbers[square] = numbers[other] = number;
        if (number > 0) directions |= (reach[square] ?? 0) | (reach[other] ?? 0);
      }
      numbers[lineup.square] = isOn ? HERO : 0;
    };
    mark(true);
    for (let direction = 0; direction < AIMS.length; direction++) {
      if (!(directions & (1 << direction)) || !rayPaths.trace(lineup.square, direction)) continue;
      for (let index = 0; index < arms.length; index++) {
        const arm = arms[index] as Arm;
        const promise = arm.way === "ray" ? this.promise(lineup, index, rayPaths) : -Infinity;
        if (promise > toBeat) ideas.push({ arm, aim: AIMS[direction] as Aim, promise });
      }
    }
    mark(false);
    return ideas;
  }

  /** The best aim for a bolt, a ball or something thrown. Unless `isThorough`, it is at a foe itself. */
  private missile(lineup: Lineup, index: number, toBeat: number, isThorough: boolean): Idea | undefined {
    const { battle } = this;
    const { view } = battle;
    const { square, squares } = lineup;
    const arm = battle.arms[index] as Arm;
    const hits = squares.map((_, place) => this.worthOfPasses(lineup, index, place, 1, 0));
    let least = Math.max(0, toBeat);
    if (hits.reduce((sum, hit) => sum + Math.max(0, hit), -arm.price) <= least) return undefined;
    const price = arm.curse === 0 ? arm.price : arm.price + arm.curse * this.ownCost(index);
    const spread = arm.source.discharge === null || arm.source.discharge.shape === "bolt" ? 0 : 1;
    const caught = squares.map((at) => (spread === 0 ? [at] : blockAround(view, at)));
    const { worths } = battle.situation.memory.imagine(view);
    caught.forEach((block, place) => {
      for (const at of block) worths[at] = (worths[at] ?? 0) + (hits[place] ?? 0);
    });
    let best: Idea | undefined;
    for (const block of isThorough ? caught : [squares])
      for (const aimed of block) {
        let promise = (worths[aimed] ?? 0) - price;
        if (promise > least && distance(view, square, aimed) <= spread) promise -= this.ownCost(index);
        if (promise <= least || (!arm.isLobbed && fly(battle.stand(square, squares).game, square, aimed) !== aimed))
          continue;
        best = { arm, aim: { type: "square", ...pointOf(view, aimed) }, promise };
        least = promise;
      }
    for (const block of caught) for (const at of block) worths[at] = 0;
    return best;
  }

  /** A break promises, at most, to be rid of all who stand beside the hero. */
  private breaking({ square, squares, harm }: Lineup, arm: Arm): Idea | undefined {
    const { view, foes } = this.battle;
    const isBeside = (index: number): boolean => distance(view, square, squares[index] ?? 0) === 1;
    const gain = foes.reduce((sum, foe, index) => sum + (isBeside(index) ? foe.care * burdenOf(foe) : 0), 0);
    const promise = 0.6 * (gain + harm - arm.price);
    return gain > 0 && promise > 0 ? { arm, aim: AT_SELF, promise } : undefined;
  }

  /** The rough worth of the shot that was last traced. */
  private promise(lineup: Lineup, index: number, { passes: { direct, banked, met } }: RayPaths): number {
    const { arms, situation } = this.battle;
    const { price, curse } = arms[index] as Arm;
    const own = (banked[HERO] ?? 0) + curse;
    let promise = own === 0 ? -price : -price - own * this.ownCost(index);
    for (const number of met) {
      if (number === HERO) continue;
      const later = situation.style.banks ? (banked[number] ?? 0) : 0;
      promise += this.worthOfPasses(lineup, index, number - FIRST_FOE, Math.min(1, direct[number] ?? 0), later);
    }
    return promise;
  }

  /** The rough worth of meeting one foe so many times before a bounce, and after one. */
  private worthOfPasses(lineup: Lineup, index: number, place: number, first: number, later: number): number {
    const foe = this.battle.foes[place] as Foe;
    const relief = lineup.reliefFrom(place);
    const one = this.blow(index, place, false);
    const worth = one.gain + one.stop * relief;
    let total = first * worth;
    if (later > 0) {
      const other = this.blow(index, place, true);
      const fresh = Math.min(later, 1 - first);
      const bankedWorth = other.gain + other.stop * relief;
      const rest = foe.care * burdenOf(foe) + relief - Math.max(worth, bankedWorth);
      total += fresh * bankedWorth + Math.min(1, later - fresh) * Math.min(1.2 * bankedWorth, Math.max(0, rest));
    }
    if (foe.who.species.burst !== null) total += Math.min(1, first + later) * this.burstAround(lineup, place);
    return total;
  }

  private burstAround({ square, squares }: Lineup, place: number): number {
    const { view, foes } = this.battle;
    const isCaught = (at: Square): boolean => distance(view, at, squares[place] ?? 0) === 1;
    const gainFrom = (foe: Foe): number => foe.care * Math.min(burdenOf(foe), BURST * foe.perHp);
    const cost = isCaught(square) ? lossOf(view, BURST) : 0;
    return foes.reduce((sum, foe, other) => sum + (isCaught(squares[other] ?? 0) ? gainFrom(foe) : 0), -cost);
  }

  private blow(arm: number, place: number, isBanked: boolean): ExpectedBlow {
    const { foes, arms } = this.battle;
    const foe = foes[place] as Foe;
    const key = 2 * (arm * foes.length + place) + Number(isBanked);
    this.blows[key] ??= judgeBite(this.battle, foe, foe.biteOf(arms[arm] as Arm, isBanked));
    return this.blows[key];
  }

  /** What one hit on the hero would cost. */
  private ownCost(index: number): number {
    const { view, situation, arms } = this.battle;
    if (this.ownCosts[index] !== undefined) return this.ownCosts[index];
    const { damage, doom, hit, statuses } = situation.memory.bites.on(view, view.hero)(arms[index] as Arm, true);
    const killed = doom + hit * roughKill(damage, view.hero.hp);
    this.ownCosts[index] = lossOf(view, damage) + ownCostOf(this.battle, killed, statuses) + SINGED_PACK * hit;
    return this.ownCosts[index];
  }
}
