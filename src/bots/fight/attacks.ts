import type { Roll } from "../../core/dice.js";
import { DIRECTIONS, type Direction, directionTo } from "../../core/direction.js";
import { blockAround, distance, pointOf, type Square } from "../../core/grid.js";
import type { Action, Aim } from "../../engine/action.js";
import { fly } from "../../engine/effects/missile.js";
import { blowChance, blowDamage } from "../../engine/hero/melee.js";
import { isSpell } from "../../engine/monsters/commitment.js";
import { has, Property } from "../../engine/property.js";
import { diceDistribution } from "../../odds/distribution.js";
import type { Prospect } from "../situation.js";
import { lossOf } from "../stakes.js";
import type { Arm } from "./arms.js";
import { type Battle, burdenOf, type Foe } from "./battle.js";
import type { Lineup } from "./lineup.js";
import { type ExpectedBlow, judge, judgeBite, ownCostOf, roughKill, upshotOf } from "./outcome.js";
import type { Passes } from "./ray-paths.js";

/** The hero's number among the creatures that a ray may meet. Each foe's is its index plus `FIRST_FOE`. */
const HERO = 1;
const FIRST_FOE = 2;
const AT_SELF: Aim = { type: "self" };
const AIMS: readonly Aim[] = DIRECTIONS.map((direction) => ({ type: "direction", direction }));
/** A guess at what a hit on the hero costs in items, and at what a burst does to each that it catches. */
const SINGED_PACK = 4;
const BURST = 12;

/** A shot that may be good, by a rough reckoning. */
export interface Idea {
  readonly arm: Arm;
  readonly aim: Aim;
  readonly promise: number;
}

/** Finds the attacks that are worth asking about from any lineup of one battle, and weighs them. */
export class Gunnery {
  private readonly battle: Battle;
  private readonly numbers: Int8Array;
  private readonly passes: Passes;
  /** What one hit does, by arm, then foe, then whether it has bounced. */
  private readonly blows: (ExpectedBlow | undefined)[] = [];
  private readonly ownCosts: (number | undefined)[] = [];

  constructor(battle: Battle) {
    this.battle = battle;
    this.numbers = battle.situation.memory.scratch.numbers;
    const none = (): number[] => new Array<number>(battle.foes.length + FIRST_FOE).fill(0);
    this.passes = { direct: none(), banked: none() };
  }

  /** Every shot from a lineup that meets a foe. Unless `isThorough`, a ball is aimed only at the foes themselves. */
  ideas(lineup: Lineup, isThorough: boolean): Idea[] {
    const ideas: Idea[] = [];
    this.addRays(lineup, ideas);
    this.battle.arms.forEach((arm, index) => {
      if (arm.way === "missile") this.addMissile(lineup, arm, index, isThorough, ideas);
      else if (arm.way === "break") this.addBreak(lineup, arm, ideas);
    });
    return ideas;
  }

  /** What a shot is worth by its exact odds. */
  weigh(lineup: Lineup, arm: Arm, aim: Aim): number {
    const worthOf = (towards: Aim): number => {
      const odds = lineup.oddsOf(arm.ask(towards));
      return odds === undefined ? -Infinity : lineup.worthOf(upshotOf(this.battle, odds, true));
    };
    const worth = worthOf(aim);
    return (arm.curse === 0 ? worth : (1 - arm.curse) * worth + arm.curse * worthOf(AT_SELF)) - arm.price;
  }

  blowsFrom(lineup: Lineup): Prospect[] {
    const { view, foes } = this.battle;
    const blows: Prospect[] = [];
    if (view.sheet.pending !== null) return blows;
    foes.forEach((foe, index) => {
      const square = lineup.squares[index] ?? 0;
      if (foe.care <= 0 || distance(view, lineup.square, square) !== 1) return;
      const chance = blowChance(view.hero, view.sheet, foe.who);
      const { hp } = foe.who;
      const killed = chance * killChance(blowDamage(view.hero, view.sheet), hp) * Math.sign(foe.blow);
      const { gain, stop } = judge(this.battle, foe, {
        hit: 1,
        damage: Math.min(foe.blow, chance * hp),
        killed,
        statuses: [],
      });
      const stops = foes.map((_, other) => (other === index ? stop : 0));
      const action: Action = { verb: "move", direction: directionTo(view, lineup.square, square) as Direction };
      blows.push({ action, value: lineup.worthOf({ gain, cost: 0, damage: 0, stops }) });
    });
    return blows;
  }

  private addRays(lineup: Lineup, ideas: Idea[]): void {
    const { arms, foes, view, situation } = this.battle;
    if (!arms.some(({ way }) => way === "ray")) return;
    const { numbers, passes } = this;
    const paths = situation.memory.rayPaths(view);
    const marked: Square[] = [lineup.square];
    foes.forEach(({ who }, index) => {
      // A shot through the mark of a warp drags the caster in.
      const isWarping = lineup.turn === 1 && who.mark !== 0 && isSpell(who.threat);
      for (const square of isWarping ? [who.mark, who.square] : [lineup.squares[index] ?? 0]) {
        marked.push(square);
        numbers[square] = !has(who, Property.Reflection) ? index + FIRST_FOE : who.species.traits.inert ? 0 : -1;
      }
    });
    numbers[lineup.square] = HERO;
    AIMS.forEach((aim, direction) => {
      passes.direct.fill(0);
      passes.banked.fill(0);
      if (!paths.trace(lineup.square, direction, numbers, passes)) return;
      arms.forEach((arm, index) => {
        if (arm.way === "ray") ideas.push({ arm, aim, promise: this.promise(lineup, arm, index) });
      });
    });
    for (const square of marked) numbers[square] = 0;
  }

  /** Adds the best aim for a bolt, a ball or something thrown. */
  private addMissile(lineup: Lineup, arm: Arm, index: number, isThorough: boolean, ideas: Idea[]): void {
    const { view, foes } = this.battle;
    const { discharge } = arm.source;
    const spread = discharge === null || discharge.shape === "bolt" ? 0 : 1;
    const { passes } = this;
    const game = this.battle.stand(lineup.square, lineup.squares);
    const tried = new Set<Square>();
    let best: Idea | undefined;
    foes.forEach((foe, place) => {
      if (foe.care <= 0 && !isExplosive(foe)) return;
      for (const aimed of blockAround(view, lineup.squares[place] ?? 0, isThorough ? spread : 0)) {
        if (tried.has(aimed)) continue;
        tried.add(aimed);
        const end = fly(game, lineup.square, aimed);
        passes.banked.fill(0)[HERO] = Number(distance(view, lineup.square, end) <= spread);
        lineup.squares.forEach((square, other) => {
          passes.direct[other + FIRST_FOE] = Number(distance(view, square, end) <= spread);
        });
        const promise = this.promise(lineup, arm, index);
        if (promise > (best?.promise ?? 0)) best = { arm, aim: { type: "square", ...pointOf(view, aimed) }, promise };
      }
    });
    if (best !== undefined) ideas.push(best);
  }

  /** A break promises, at most, to be rid of all who stand beside the hero. */
  private addBreak(lineup: Lineup, arm: Arm, ideas: Idea[]): void {
    const { view, foes } = this.battle;
    let gain = 0;
    foes.forEach((foe, index) => {
      if (distance(view, lineup.square, lineup.squares[index] ?? 0) === 1) gain += foe.care * burdenOf(foe);
    });
    if (gain > 0 && lineup.turn === 1 && gain + lineup.harm > arm.price)
      ideas.push({ arm, aim: AT_SELF, promise: 0.6 * (gain + lineup.harm - arm.price) });
  }

  /** The rough worth of the shot whose meetings are in `passes`. */
  private promise(lineup: Lineup, arm: Arm, index: number): number {
    const { foes } = this.battle;
    const { direct, banked } = this.passes;
    const own = banked[HERO] ?? 0;
    const perDamage = lineup.damage === 0 ? 0 : lossOf(this.battle.view, lineup.damage) / lineup.damage;
    let promise = -arm.price - (own + arm.curse === 0 ? 0 : (own + arm.curse) * this.ownCost(arm, index));
    for (let place = 0; place < foes.length; place++) {
      const first = direct[place + FIRST_FOE] ?? 0;
      const later = this.battle.situation.style.banks ? (banked[place + FIRST_FOE] ?? 0) : 0;
      if (first + later === 0) continue;
      const foe = foes[place] as Foe;
      const relief = perDamage * (lineup.damages[place] ?? 0) + (lineup.besides[place] ?? 0);
      const one = this.blow(index, place, false);
      const whole = foe.care * burdenOf(foe) + Math.max(0, relief);
      const worth = one.gain + one.stop * relief;
      promise += first * worth;
      if (later > 0) {
        const other = this.blow(index, place, true);
        const fresh = Math.min(later, 1 - first);
        const bankedWorth = other.gain + other.stop * relief;
        promise += fresh * bankedWorth + (later - fresh) * Math.min(1.2 * bankedWorth, whole - worth);
      }
      if (isExplosive(foe)) promise += Math.min(1, first + later) * this.burstAround(lineup, place);
    }
    return promise;
  }

  private burstAround({ square, squares }: Lineup, place: number): number {
    const { view, foes } = this.battle;
    const isCaught = (at: Square): boolean => distance(view, at, squares[place] ?? 0) === 1;
    return foes.reduce(
      (sum, foe, other) =>
        sum + (isCaught(squares[other] ?? 0) ? foe.care * Math.min(burdenOf(foe), BURST * foe.perHp) : 0),
      isCaught(square) ? -lossOf(view, BURST) : 0,
    );
  }

  private blow(arm: number, place: number, isBanked: boolean): ExpectedBlow {
    const { foes } = this.battle;
    const foe = foes[place] as Foe;
    const key = 2 * (arm * foes.length + place) + Number(isBanked);
    this.blows[key] ??= judgeBite(this.battle, foe, foe.biteOf(this.battle.arms[arm] as Arm, isBanked));
    return this.blows[key];
  }

  /** What one hit on the hero would cost. */
  private ownCost(arm: Arm, index: number): number {
    const { view, situation } = this.battle;
    if (this.ownCosts[index] !== undefined) return this.ownCosts[index];
    const { damage, doom, hit, statuses } = situation.memory.bites.on(view, view.hero)(arm, true);
    const killed = doom + hit * roughKill(damage, view.hero.hp);
    this.ownCosts[index] = lossOf(view, damage) + ownCostOf(this.battle, killed, statuses) + SINGED_PACK * hit;
    return this.ownCosts[index];
  }
}

const isExplosive = ({ who }: Foe): boolean => who.species.burst !== null;

function killChance({ count, sides, bonus }: Roll, hp: number): number {
  if (hp > count * sides + bonus) return 0;
  return diceDistribution(count, sides).reduce((sum, chance, rolled) => sum + (rolled + bonus >= hp ? chance : 0), 0);
}
