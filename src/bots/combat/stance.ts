import { copyOf } from "../../core/copy.js";
import { DIRECTIONS, type Direction, directionTo } from "../../core/direction.js";
import { blockAround, distance, pointOf, type Square } from "../../core/grid.js";
import type { Action, Aim } from "../../engine/action.js";
import { cloneCreature } from "../../engine/creature.js";
import { isMissile } from "../../engine/discharge.js";
import { fly } from "../../engine/effects/missile.js";
import { reelingTurns } from "../../engine/reeling.js";
import type { SeenCreature } from "../../engine/view.js";
import type { Oddsmaker } from "../../odds/exact.js";
import type { CreatureOdds } from "../../odds/odds.js";
import { previewer } from "../../odds/preview.js";
import { most } from "../most.js";
import { hasExactDamage, roughDamage } from "./arsenal.js";
import type { Battle, Gun, Target } from "./battle.js";
import { DEATH, dread, harmFrom } from "./danger.js";

const SHORTLIST = 2;
const BLINDNESS = 12;
const BROKEN_SEAL = 40;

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
  readonly damage: number;
  /** The same, with the risk of death. */
  readonly harm: number;
  private readonly battle: Battle;
  private readonly squares: readonly Square[];
  private readonly turn: number;
  private readonly harms: readonly number[];
  private oddsmaker: Oddsmaker | undefined;

  /** `squares` holds a square for each target. `turn` is the one that the targets take next, counted from 1. */
  constructor(battle: Battle, square: Square, squares: readonly Square[], turn: number) {
    this.battle = battle;
    this.square = square;
    this.squares = squares;
    this.turn = turn;
    this.harms = battle.targets.map((foe, index) => harmFrom(battle.view, foe, squares[index] ?? 0, square, turn));
    this.damage = this.harms.reduce((sum, harm) => sum + harm, 0);
    this.harm = this.damage * dread(this.damage, battle.view.hero.hp);
  }

  bestBlow(): Attack | undefined {
    const { view, targets } = this.battle;
    let best: Attack | undefined;
    for (let index = 0; index < targets.length; index++) {
      const { who, blow, bounty } = targets[index] as Target;
      const square = this.squares[index] ?? 0;
      const direction =
        bounty > 0 && distance(view, this.square, square) === 1 && directionTo(view, this.square, square);
      if (!direction) continue;
      const killed = roughKill(blow, who.hp);
      const gain = this.worth(index, Math.min(blow, who.hp), killed);
      if (gain > (best?.gain ?? 0))
        best = { action: { verb: "move", direction }, gain, relief: this.relief(index, killed), touches: [] };
    }
    return best;
  }

  /** The best attack from here, with the likeliest few shots weighed by their exact odds. */
  bestAttack(): Attack | undefined {
    const ideas = [...this.missileIdeas(), ...this.rayIdeas(DIRECTIONS)];
    let best = this.bestBlow();
    for (const idea of ideas.sort((a, b) => b.promise - a.promise).slice(0, SHORTLIST)) {
      if (best !== undefined && 0.9 * idea.promise < best.gain) break;
      const shot = this.weigh(idea);
      if (shot.gain > (best?.gain ?? 0)) best = shot;
    }
    return best;
  }

  bestRayIdea(directions = DIRECTIONS): Idea | undefined {
    return most(this.rayIdeas(directions), ({ promise }) => promise);
  }

  private rayIdeas(directions: readonly Direction[]): Idea[] {
    const { rays, tracer } = this.battle;
    if (rays.length === 0) return [];
    const ideas: Idea[] = [];
    tracer.arrange(this.square, this.squares);
    for (const direction of directions) {
      if (!tracer.trace(direction)) continue;
      for (const gun of rays) {
        const promise = this.promise(gun, tracer.passes, tracer.rebounds);
        if (promise > 0) ideas.push({ gun, aim: { type: "direction", direction }, promise });
      }
    }
    return ideas;
  }

  /** The best aim for each bolt and ball. */
  missileIdeas(): Idea[] {
    const { view, guns, rays, targets } = this.battle;
    if (guns.length === rays.length) return [];
    const marks = this.squares.filter((_, index) => (targets[index]?.bounty ?? 0) > 0);
    return guns.flatMap((gun) => {
      if (!isMissile(gun.discharge)) return [];
      const spread = gun.discharge.shape === "ball" ? 1 : 0;
      let best: Idea | undefined;
      for (const aimed of new Set(spread === 0 ? marks : marks.flatMap((mark) => blockAround(view, mark)))) {
        const end = this.endOfFlight(aimed);
        const passes = [this.square, ...this.squares].map((square) => Number(distance(view, square, end) <= spread));
        const promise = this.promise(gun, passes, []);
        if (promise > (best?.promise ?? 0)) best = { gun, aim: { type: "square", ...pointOf(view, aimed) }, promise };
      }
      return best ?? [];
    });
  }

  endOfFlight(aimed: Square): Square {
    return fly(this.preview().game, this.square, aimed);
  }

  /** The hero's pack is left out, which makes the odds quicker: `Gun.spoils` stands for it. */
  private preview(): Oddsmaker {
    if (this.oddsmaker !== undefined) return this.oddsmaker;
    const { view, targets } = this.battle;
    const placed = (who: SeenCreature, square: Square): SeenCreature =>
      Object.assign(cloneCreature(who), { square, inventory: [] });
    const monsters = targets.map(({ who }, index) => placed(who, this.squares[index] ?? 0));
    const sheet = view.sheet.pending === null ? view.sheet : { ...view.sheet, pending: null };
    this.oddsmaker = previewer(Object.assign(copyOf(view), { sheet, hero: placed(view.hero, this.square), monsters }));
    return this.oddsmaker;
  }

  private worth(index: number, damage: number, killed: number): number {
    const { who, bounty, danger } = this.battle.targets[index] as Target;
    if (bounty <= 0) return bounty * damage;
    // A wound that does not kill still leaves a shot to be paid for, and wakes a sleeper.
    const finish = who.alertness === "awake" ? 0.2 : 0.45;
    const spared = this.relief(index, 1) * this.harm + danger / 4;
    return bounty * (1 - finish) * damage + killed * (bounty * finish * who.hp + spared);
  }

  /** What it is worth to send a target reeling: the harm that it would do now, and most of each later turn's. */
  private lostTurn(index: number): number {
    const { who, bounty, danger, firepower } = this.battle.targets[index] as Target;
    const later = 0.7 * Math.max(danger, firepower);
    const first = who.statuses.stunned >= this.turn ? 0 : Math.max(this.relief(index, 1) * this.harm, later);
    return bounty <= 0 ? 0 : first + (reelingTurns(this.battle.view, who) - 1) * later;
  }

  private relief(index: number, killed: number): number {
    return this.damage === 0 ? 0 : (killed * (this.harms[index] ?? 0)) / this.damage;
  }

  private promise(gun: Gun, passes: ArrayLike<number>, rebounds: ArrayLike<number>): number {
    const { view, targets } = this.battle;
    const ownDamage = (passes[0] ?? 0) * (gun.bites[0] ?? 0);
    let promise = -gun.price - 1.2 * ownDamage - gun.spoils * (passes[0] ?? 0);
    if ((gun.bites[0] ?? 0) > view.hero.hp) promise -= DEATH * (passes[0] ?? 0);
    for (let index = 0; index < targets.length; index++) {
      const met = passes[index + 1] ?? 0;
      if (met === 0) continue;
      const bite = gun.bites[index + 1] ?? 0;
      const { hp } = (targets[index] as Target).who;
      const reach = Math.min(1, met);
      const damage = bite * Math.max(1, met);
      const killed = roughKill(damage, hp);
      const stunned = bite > 0 ? 0.85 * Math.min(1, rebounds[index + 1] ?? 0) * (1 - killed) : 0;
      promise += reach * this.worth(index, Math.min(hp, damage), killed) + stunned * this.lostTurn(index);
    }
    return promise;
  }

  private blindness(): number {
    return this.battle.targets.reduce(
      (sum, { who, danger }) => sum + (who.alertness === "awake" ? danger : 0),
      BLINDNESS,
    );
  }

  private ownLoss(gun: Gun, odds: CreatureOdds): number {
    const { view } = this.battle;
    const guess = hasExactDamage(gun) ? undefined : roughDamage(view, gun, view.hero);
    const damage = guess === undefined ? odds.damage : odds.hit * guess;
    const killed = guess === undefined ? odds.killed : odds.hit * roughKill(guess, view.hero.hp);
    return 1.2 * damage + DEATH * killed + this.blindness() * odds.blinded + gun.spoils * odds.hit;
  }

  weigh({ gun, aim }: Idea): Attack {
    const { view, memory, targets, style } = this.battle;
    const action = gun.fire(aim);
    const odds = this.preview().odds({ verb: "zap", wand: gun.standIn, aim });
    const creatures = typeof odds === "string" ? [] : odds.creatures;
    let gain = -gun.price;
    for (const [square, surfaces] of typeof odds === "string" ? [] : odds.terrain)
      if (memory.isForbidden(view, square)) gain -= BROKEN_SEAL * Math.max(...surfaces.values());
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
      const banked =
        guess === undefined ? (counted.damage - each.directDamage) / Math.max(1, roughDamage(view, gun, who)) : 0;
      const stunned = Math.min(1, banked) * (1 - killed);
      gain += stunned * this.lostTurn(index);
      relief += this.relief(index, killed + stunned);
    }
    return { action, gain, relief, touches: creatures.map(({ id }) => id) };
  }
}

/** The targets where they are now, and the hero on some square. */
export function presentStance(battle: Battle, square = battle.view.hero.square): Stance {
  const squares = battle.targets.map(({ who }) => who.square);
  return new Stance(battle, square, squares, 1);
}
