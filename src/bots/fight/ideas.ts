import { DIRECTIONS } from "../../core/direction.js";
import { blockAround, distance, pointOf, type Square } from "../../core/grid.js";
import type { Aim } from "../../engine/action.js";
import { fly } from "../../engine/effects/missile.js";
import { isSpell } from "../../engine/monsters/commitment.js";
import { has, Property } from "../../engine/property.js";
import { lossOf } from "../stakes.js";
import type { Arm } from "./arms.js";
import { type Battle, burdenOf, type Foe } from "./battle.js";
import type { Lineup } from "./lineup.js";
import { type ExpectedBlow, judgeBite, ownCostOf, roughKill } from "./outcome.js";
import { Passes } from "./ray-paths.js";

/** The hero's number among the creatures that a shot may meet. Each foe's is its index plus `FIRST_FOE`. */
const HERO = 1;
const FIRST_FOE = 2;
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

/** Finds the shots that are worth asking the odds about, from any lineup of one battle. */
export class Ideas {
  private readonly battle: Battle;
  private readonly passes: Passes;
  /** What one hit does, by arm, then foe, then whether it has bounced. */
  private readonly blows: (ExpectedBlow | undefined)[] = [];
  private readonly ownCosts: (number | undefined)[] = [];

  constructor(battle: Battle) {
    this.battle = battle;
    this.passes = new Passes(battle.foes.length + FIRST_FOE);
  }

  /** Every ray that meets a foe, the best aim for each missile, and each wand that might be worth breaking. */
  all(lineup: Lineup): Idea[] {
    const ideas: Idea[] = [];
    const note = (arm: Arm, aim: Aim, promise: number): void => void ideas.push({ arm, aim, promise });
    this.findRays(lineup, note);
    this.battle.arms.forEach((arm, index) => {
      const idea =
        arm.way === "missile" ? this.missile(lineup, index, true) : arm.way === "break" && this.breaking(lineup, arm);
      if (idea) ideas.push(idea);
    });
    return ideas;
  }

  /** The best zap or cast that promises anything. This is asked of many lineups, so it looks less far. */
  best(lineup: Lineup): Idea | undefined {
    let best: Idea | undefined;
    this.findRays(lineup, (arm, aim, promise) => {
      if (promise > (best?.promise ?? 0)) best = { arm, aim, promise };
    });
    this.battle.arms.forEach((arm, index) => {
      const idea = arm.way === "missile" && !arm.isThrown ? this.missile(lineup, index, false) : undefined;
      if (idea !== undefined && idea.promise > (best?.promise ?? 0)) best = idea;
    });
    return best;
  }

  private findRays(lineup: Lineup, note: (arm: Arm, aim: Aim, promise: number) => void): void {
    const { battle, passes } = this;
    const { arms, foes } = battle;
    if (!arms.some(({ way }) => way === "ray")) return;
    const { numbers } = battle.situation.memory.scratch;
    const mark = (isOn: boolean): void => {
      for (let index = 0; index < foes.length; index++) {
        const { who } = foes[index] as Foe;
        const number = !isOn
          ? 0
          : !has(who, Property.Reflection)
            ? index + FIRST_FOE
            : who.species.traits.inert
              ? 0
              : -1;
        numbers[lineup.squares[index] ?? 0] = number;
        // A shot through the mark of a warp drags the caster in.
        if (lineup.turn === 1 && who.mark !== 0 && isSpell(who.threat)) numbers[who.mark] = number;
      }
      numbers[lineup.square] = isOn ? HERO : 0;
    };
    mark(true);
    for (let direction = 0; direction < AIMS.length; direction++) {
      if (!battle.rayPaths.trace(lineup.square, direction, numbers, passes)) continue;
      for (let index = 0; index < arms.length; index++) {
        const arm = arms[index] as Arm;
        if (arm.way === "ray") note(arm, AIMS[direction] as Aim, this.promise(lineup, index));
      }
    }
    mark(false);
  }

  /** The best aim for a bolt, a ball or something thrown. Unless `isThorough`, it is at a foe itself. */
  private missile(lineup: Lineup, index: number, isThorough: boolean): Idea | undefined {
    const { battle, passes } = this;
    const { view, foes } = battle;
    const { square, squares } = lineup;
    const arm = battle.arms[index] as Arm;
    const isWorthy = (foe: Foe, place: number): boolean =>
      foe.who.species.burst !== null || this.blow(index, place, false).gain > 0;
    const marks = squares.filter((_, place) => isWorthy(foes[place] as Foe, place));
    const spread = arm.source.discharge === null || arm.source.discharge.shape === "bolt" ? 0 : 1;
    if (marks.length === 0) return undefined;
    const game = battle.stand(square, squares);
    let best: Idea | undefined;
    for (const aimed of isThorough && spread > 0 ? new Set(marks.flatMap((mark) => blockAround(view, mark))) : marks) {
      const end = arm.isLobbed ? aimed : fly(game, square, aimed);
      passes.clear();
      if (distance(view, square, end) <= spread) passes.add(HERO, true, 1);
      for (let place = 0; place < squares.length; place++)
        if (distance(view, squares[place] ?? 0, end) <= spread) passes.add(place + FIRST_FOE, false, 1);
      const promise = this.promise(lineup, index);
      if (promise > (best?.promise ?? 0)) best = { arm, aim: { type: "square", ...pointOf(view, aimed) }, promise };
    }
    return best;
  }

  /** A break promises, at most, to be rid of all who stand beside the hero. */
  private breaking({ square, squares, harm }: Lineup, arm: Arm): Idea | undefined {
    const { view, foes } = this.battle;
    const isBeside = (index: number): boolean => distance(view, square, squares[index] ?? 0) === 1;
    const gain = foes.reduce((sum, foe, index) => sum + (isBeside(index) ? foe.care * burdenOf(foe) : 0), 0);
    const promise = 0.6 * (gain + harm - arm.price);
    return gain > 0 && promise > 0 ? { arm, aim: { type: "self" }, promise } : undefined;
  }

  /** The rough worth of the shot whose meetings are in `passes`. */
  private promise(lineup: Lineup, index: number): number {
    const { foes, arms, situation } = this.battle;
    const { direct, banked, met } = this.passes;
    const { price, curse } = arms[index] as Arm;
    const own = (banked[HERO] ?? 0) + curse;
    let promise = own === 0 ? -price : -price - own * this.ownCost(index);
    for (const number of met) {
      const place = number - FIRST_FOE;
      const foe = foes[place];
      if (foe === undefined) continue;
      const first = Math.min(1, direct[number] ?? 0);
      const later = situation.style.banks ? (banked[number] ?? 0) : 0;
      const relief = lineup.reliefFrom(place);
      const one = this.blow(index, place, false);
      const worth = one.gain + one.stop * relief;
      promise += first * worth;
      if (later > 0) {
        const other = this.blow(index, place, true);
        const fresh = Math.min(later, 1 - first);
        const bankedWorth = other.gain + other.stop * relief;
        const rest = foe.care * burdenOf(foe) + relief - Math.max(worth, bankedWorth);
        promise += fresh * bankedWorth + Math.min(1, later - fresh) * Math.min(1.2 * bankedWorth, Math.max(0, rest));
      }
      if (foe.who.species.burst !== null) promise += Math.min(1, first + later) * this.burstAround(lineup, place);
    }
    return promise;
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
