import { DIRECTIONS, directionTo } from "../../core/direction.js";
import { blockAround, distance, pointOf, type Square } from "../../core/grid.js";
import type { Action, Aim } from "../../engine/action.js";
import { isMissile } from "../../engine/discharge.js";
import { fly } from "../../engine/effects/missile.js";
import { has, Property } from "../../engine/property.js";
import type { Oddsmaker } from "../../odds/exact.js";
import type { CreatureOdds } from "../../odds/odds.js";
import { previewer } from "../../odds/preview.js";
import { worthOf } from "../items/worth.js";
import { hasExactDamage, roughDamage } from "./arsenal.js";
import type { Battle, Gun, Target } from "./battle.js";
import { DEATH, harmFrom } from "./danger.js";
import { Sketch } from "./sketch.js";

const BLINDNESS = 14;

/** A shot that may be good, by a rough reckoning. */
export interface Idea {
  readonly gun: Gun;
  readonly aim: Aim;
  readonly promise: number;
}

export interface Attack {
  readonly action: Action;
  /** What it is worth, less what it costs. */
  readonly gain: number;
  /** The share of the coming turn's harm that its kills would prevent. */
  readonly relief: number;
  /** The ids of the monsters that it may touch. */
  readonly touches: readonly number[];
}

const roughKill = (damage: number, hp: number): number => Math.max(0, Math.min(0.95, (damage / hp - 0.6) / 0.8));

/** One placing of the hero and the targets, now or imagined, and what can be done from it. */
export class Stance {
  readonly square: Square;
  /** What the targets will do to the hero in one turn. */
  readonly harm: number;
  private readonly battle: Battle;
  private readonly squares: readonly Square[];
  private readonly harms: readonly number[];
  private oddsmaker: Oddsmaker | undefined;

  /** `squares` holds a square for each target. */
  constructor(battle: Battle, square: Square, squares: readonly Square[]) {
    this.battle = battle;
    this.square = square;
    this.squares = squares;
    this.harms = battle.targets.map((foe, index) => harmFrom(battle.view, foe, squares[index] ?? 0, square));
    this.harm = this.harms.reduce((sum, harm) => sum + harm, 0);
  }

  bestBlow(): Attack | undefined {
    const { view, targets } = this.battle;
    let best: Attack | undefined;
    for (const [index, { who, blow, bounty }] of targets.entries()) {
      const square = this.squares[index] ?? 0;
      const direction = distance(view, this.square, square) === 1 && directionTo(view, this.square, square);
      if (!direction || bounty <= 0) continue;
      const killed = roughKill(blow, who.hp);
      const gain = this.worth(index, Math.min(blow, who.hp), killed);
      if (gain > (best?.gain ?? 0))
        best = { action: { verb: "move", direction }, gain, relief: this.relief(index, killed), touches: [] };
    }
    return best;
  }

  rayIdeas(): Idea[] {
    const { view, guns, targets, style } = this.battle;
    const rays = guns.filter(({ discharge }) => !isMissile(discharge));
    if (rays.length === 0) return [];
    const reflects = [view.hero, ...targets.map(({ who }) => who)].map((who) => has(who, Property.Reflection));
    const sketch = new Sketch(view, [this.square, ...this.squares], reflects, style.banks);
    const ideas: Idea[] = [];
    for (const direction of DIRECTIONS) {
      if (!sketch.trace(direction)) continue;
      for (const gun of rays) {
        const promise = this.promise(gun, sketch.passes);
        if (promise > 0) ideas.push({ gun, aim: { type: "direction", direction }, promise });
      }
    }
    return ideas;
  }

  /** The best aim for each bolt and ball. */
  missileIdeas(): Idea[] {
    const { view, guns, targets } = this.battle;
    const marks = this.squares.filter((_, index) => (targets[index]?.bounty ?? 0) > 0);
    return guns.flatMap((gun) => {
      if (!isMissile(gun.discharge)) return [];
      const spread = gun.discharge.shape === "ball" ? 1 : 0;
      let best: Idea | undefined;
      for (const aimed of new Set(spread === 0 ? marks : marks.flatMap((mark) => blockAround(view, mark)))) {
        const end = this.endOfFlight(aimed);
        const passes = [this.square, ...this.squares].map((square) => Number(distance(view, square, end) <= spread));
        const promise = this.promise(gun, passes);
        if (promise > (best?.promise ?? 0)) best = { gun, aim: { type: "square", ...pointOf(view, aimed) }, promise };
      }
      return best ?? [];
    });
  }

  endOfFlight(aimed: Square): Square {
    return fly(this.preview().game, this.square, aimed);
  }

  /** The best of the likeliest few ideas, by exact odds. */
  bestShot(ideas: readonly Idea[], tries: number): Attack | undefined {
    let best: Attack | undefined;
    for (const idea of ideas.toSorted((a, b) => b.promise - a.promise).slice(0, tries)) {
      if (best !== undefined && idea.promise < best.gain * 0.85) break;
      const shot = this.weigh(idea);
      if (shot.gain > (best?.gain ?? 0)) best = shot;
    }
    return best;
  }

  private preview(): Oddsmaker {
    const { view, targets } = this.battle;
    const monsters = targets.map(({ who }, index) => ({ ...who, square: this.squares[index] ?? 0 }));
    this.oddsmaker ??= previewer({ ...view, hero: { ...view.hero, square: this.square }, monsters });
    return this.oddsmaker;
  }

  private worth(index: number, damage: number, killed: number): number {
    const { bounty, danger } = this.battle.targets[index] as Target;
    return bounty * damage + (bounty > 0 ? killed * ((this.harms[index] ?? 0) + danger / 4) : 0);
  }

  private relief(index: number, killed: number): number {
    return this.harm === 0 ? 0 : (killed * (this.harms[index] ?? 0)) / this.harm;
  }

  private promise(gun: Gun, passes: readonly number[]): number {
    const { view, targets } = this.battle;
    const ownDamage = (passes[0] ?? 0) * (gun.bites[0] ?? 0);
    let promise = -gun.price - 1.2 * ownDamage - (gun.discharge.element === "magic" ? 0 : 4 * (passes[0] ?? 0));
    if ((gun.bites[0] ?? 0) > view.hero.hp) promise -= DEATH * (passes[0] ?? 0);
    for (let index = 0; index < targets.length; index++) {
      const met = passes[index + 1] ?? 0;
      if (met === 0) continue;
      const bite = gun.bites[index + 1] ?? 0;
      const { hp } = (targets[index] as Target).who;
      const reach = Math.min(1, met);
      const damage = bite * Math.max(1, met);
      promise += reach * this.worth(index, Math.min(hp, damage), roughKill(damage, hp));
    }
    return promise;
  }

  private ownLoss(gun: Gun, odds: CreatureOdds): number {
    const { view } = this.battle;
    const damage = hasExactDamage(gun) ? odds.damage : odds.hit * roughDamage(view, gun, view.hero);
    let loss = 1.2 * damage + DEATH * odds.killed + BLINDNESS * odds.blinded;
    for (const item of odds.atRisk.size === 0 ? [] : view.hero.inventory)
      loss += (odds.atRisk.get(item.letter)?.chance ?? 0) * worthOf(this.battle, item);
    return loss;
  }

  private weigh({ gun, aim }: Idea): Attack {
    const { view, targets, style } = this.battle;
    const action = gun.fire(aim);
    const odds = this.preview().odds(action.verb === "ready" ? { verb: "zap", wand: action.letter, aim } : action);
    const creatures = typeof odds === "string" ? [] : odds.creatures;
    let gain = -gun.price;
    let relief = 0;
    for (const each of creatures) {
      const index = targets.findIndex(({ who }) => who.id === each.id);
      const who = targets[index]?.who;
      if (who === undefined) {
        gain -= this.ownLoss(gun, each);
        continue;
      }
      const counted = style.banks
        ? each
        : { hit: each.directHit, damage: each.directDamage, killed: each.directKilled };
      const guess = hasExactDamage(gun) ? undefined : Math.min(who.hp, roughDamage(view, gun, who));
      const killed = guess === undefined ? counted.killed : counted.hit * roughKill(guess, who.hp);
      gain += this.worth(index, guess === undefined ? counted.damage : counted.hit * guess, killed);
      relief += this.relief(index, killed);
    }
    return { action, gain, relief, touches: creatures.map(({ id }) => id) };
  }
}
