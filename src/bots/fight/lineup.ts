import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { engravingAt, fearsElbereth, isWarded } from "../../engine/elbereth.js";
import { STANDING_RANGE } from "../../engine/monsters/aiming.js";
import { isHoldingAim, isSpell } from "../../engine/monsters/commitment.js";
import { lineOfFire } from "../../engine/monsters/firing.js";
import { intentOf } from "../../engine/monsters/intent.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import type { Odds } from "../../odds/odds.js";
import { staysPut } from "../../play/travel/dangers.js";
import { lossOf } from "../stakes.js";
import { type Battle, type Foe, isMischief } from "./battle.js";
import { type Upshot, upshotOf } from "./outcome.js";
import { mischiefOf } from "./threat.js";

/** The share of the hero's HP that each turn in an eel's grip is reckoned to cost. */
const GRIP = 0.4;
/** Where shots are not shown first, a shooter that has the hero lined up takes this share of them. */
const LINED_UP = 0.7;

function canWalk({ who, isActive, blows }: Foe): boolean {
  const { traits } = who.species;
  return isActive && blows > 0 && !staysPut(who) && !traits.weeping && who.statuses.trapped === 0;
}

/** The hero and the foes on some squares, now or in a coming turn, and the harm that the foes would do from there. */
export class Lineup {
  /** For each foe: the damage that it would do, and all else that its turn would cost. */
  private readonly damages: number[];
  private readonly besides: number[];
  readonly damage: number;
  /** What the foes' turn would cost in all. */
  readonly harm: number;
  /** The damage that an Elbereth underfoot keeps off. */
  warded = 0;
  private readonly perDamage: number;
  private later: Lineup | null = null;
  /** The squares that each foe's committed ray may cover, and what it does to the other foes. */
  private rays: Map<Foe, readonly [Odds["squares"], number]> | null = null;

  /** `present` is how things stand now, which spares asking about a ray from a square that it never reaches. */
  constructor(
    readonly battle: Battle,
    readonly square = battle.view.hero.square,
    readonly squares: readonly Square[] = battle.foes.map(({ who }) => who.square),
    /** The turn that the foes take next, counted from 1. */
    readonly turn = 1,
    present?: Lineup,
  ) {
    const { foes } = battle;
    this.damages = new Array(foes.length);
    this.besides = new Array(foes.length);
    let damage = 0;
    let besides = 0;
    for (let index = 0; index < foes.length; index++) {
      const foe = foes[index] as Foe;
      const isCommitted = turn === 1 && foe.who.threat !== null && (foe.isActive || foe.who.species.traits.inert);
      const committed = isCommitted ? this.committedHarm(foe, index, present) : undefined;
      this.damages[index] = (committed?.damage ?? 0) + this.usualHarm(foe, squares[index] ?? 0);
      this.besides[index] = committed === undefined ? 0 : committed.cost - committed.gain;
      damage += this.damages[index] ?? 0;
      besides += this.besides[index] ?? 0;
    }
    this.damage = damage;
    const loss = lossOf(battle.view, damage);
    this.perDamage = damage === 0 ? 0 : loss / damage;
    this.harm = loss + besides;
  }

  /** The same foes, with the hero on another square. */
  from(square: Square, turn = this.turn): Lineup {
    const isSame = square === this.square && turn === this.turn;
    return isSame ? this : new Lineup(this.battle, square, this.squares, turn, this);
  }

  /** The lineup with everyone where a shot is likely to leave them. */
  movedBy({ creatures }: Odds): Lineup {
    if (creatures.every(({ moved }) => moved.size === 0)) return this;
    const endOf = (start: Square): Square => {
      const { moved = [] } = creatures.find(({ square }) => square === start) ?? {};
      return [...moved].find(([, chance]) => chance > 0.5)?.[0] ?? start;
    };
    return new Lineup(this.battle, endOf(this.square), this.squares.map(endOf), this.turn);
  }

  oddsOf(action: Action): Odds | undefined {
    return this.battle.stand(this.square, this.squares).oddsOf(action);
  }

  /** About what it is worth to keep one foe from acting in this turn. */
  reliefFrom(index: number): number {
    return this.perDamage * (this.damages[index] ?? 0) + (this.besides[index] ?? 0);
  }

  /** What an attack from here is worth: its gain, and the harm that it prevents or brings. */
  worthOf({ gain, cost, damage, stops }: Upshot, healing = 0): number {
    let total = damage;
    let besides = 0;
    for (let index = 0; index < this.damages.length; index++) {
      const acts = 1 - (stops[index] ?? 0);
      total += acts * (this.damages[index] ?? 0);
      besides += acts * (this.besides[index] ?? 0);
    }
    return gain - cost + this.harm - lossOf(this.battle.view, total, healing) - besides;
  }

  /** The lineup after the foes' turn, if the hero stays on this square. They step as the engine would step them. */
  next(): Lineup {
    if (this.later !== null) return this.later;
    const { battle, square, turn } = this;
    const { view, foes } = battle;
    const squares = this.squares.slice();
    foes.forEach((foe, index) => {
      const { blind, scared, confused, stunned } = foe.who.statuses;
      if (!canWalk(foe) || blind + confused > 0 || stunned >= turn) return;
      const { mark, threat } = foe.who;
      if (turn === 1 && isHoldingAim(foe.who)) {
        if (isSpell(threat) && mark !== square && !squares.includes(mark)) squares[index] = mark;
        return;
      }
      const nearest = foe.shooting > foe.blows / 2 && view.rules.warnings ? STANDING_RANGE : 1;
      for (let steps = Math.round(foe.pace * turn) - Math.round(foe.pace * (turn - 1)); steps > 0; steps--) {
        if (scared < turn && distance(view, squares[index] ?? 0, square) <= nearest) return;
        const to = battle.stand(square, squares).stepOf(index, scared >= turn);
        if (terrainAt(view, to) !== Terrain.ClosedDoor) squares[index] = to;
      }
    });
    this.later = new Lineup(battle, square, squares, turn + 1);
    return this.later;
  }

  /** Whether every foe will stay where it is in its turn. */
  isStill(): boolean {
    return this.next().squares.every((square, index) => square === this.squares[index]);
  }

  /** What a committed attack would do, by its exact odds. */
  private committedHarm(foe: Foe, index: number, present: Lineup | undefined): Upshot | undefined {
    const { battle } = this;
    const { who } = foe;
    const intent = intentOf(battle.view, { square: this.squares[index] ?? 0, threat: who.threat });
    if (intent === null) return undefined;
    const [covered, gain = 0] = present?.rays?.get(foe) ?? [];
    if (covered?.has(this.square) === false) return { gain, cost: 0, damage: 0, stops: [] };
    const odds = this.oddsOf(intent);
    if (odds === undefined) return undefined;
    if (isMischief(who)) {
      const lands = odds.creatures.find(({ id }) => id === battle.view.hero.id)?.hit ?? 0;
      return { gain: 0, cost: lands * mischiefOf(who), damage: 0, stops: [] };
    }
    const upshot = upshotOf(battle, odds, false);
    if (who.threat === "wand" || who.threat === "breath")
      this.rays = (this.rays ?? new Map()).set(foe, [odds.squares, upshot.gain]);
    return upshot;
  }

  private usualHarm(foe: Foe, from: Square): number {
    const { view } = this.battle;
    const { who, pace } = foe;
    const { square, turn } = this;
    if (!foe.isActive || who.statuses.stunned >= turn || who.statuses.scared >= turn) return 0;
    if (turn === 1 && isHoldingAim(who)) return 0;
    if (view.sheet.heldBy === who.id) return foe.blows + GRIP * view.hero.hp;
    const range = distance(view, from, square);
    if (!view.rules.warnings && foe.shooting > 0 && lineOfFire(view, from, square)) return LINED_UP * foe.shot;
    const attacks = range === 1 ? pace : canWalk(foe) ? pace - (range - 1) : 0;
    if (attacks <= 0) return 0;
    const spells = turn === 1 && who.threat !== null ? 0 : foe.spells;
    const harm = ((foe.blows + spells) * attacks * (who.statuses.confused > 0 ? 0.4 : 1)) / pace;
    const warded = fearsElbereth(view.rules, who) ? harm * this.wardShare() : 0;
    this.warded += warded;
    return harm - warded;
  }

  /** How much of the harm an Elbereth underfoot keeps off. One that is not burned may wear at the first scare. */
  wardShare(): number {
    const { rules, engravings, inGehennom } = this.battle.view;
    if (engravings.length === 0 || !isWarded({ rules, level: { engravings, inGehennom } }, this.square)) return 0;
    return rules.elberethWearsByScaring && !engravingAt({ engravings }, this.square)?.burned ? 0.5 : 1;
  }
}
