import { meanOf } from "../../core/dice.js";
import { distance, type Square } from "../../core/grid.js";
import { isVeiled } from "../../engine/effects/strike.js";
import { blowChance, blowDamage } from "../../engine/hero/melee.js";
import { isSpell } from "../../engine/monsters/commitment.js";
import { NOTICING } from "../../engine/monsters/waking.js";
import { has, Property } from "../../engine/property.js";
import { isHelpless } from "../../engine/status.js";
import { isWater, terrainAt } from "../../engine/terrain.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { isActive } from "../../play/travel/dangers.js";
import { altered, type Imagination } from "../imagination.js";
import type { Situation } from "../situation.js";
import { DEATH, isLastLevel, lossOf } from "../stakes.js";
import { type Arm, armsOf } from "./arms.js";
import type { Bite } from "./bites.js";
import { type Menace, menaceOf } from "./threat.js";

/** Nothing farther off can be hit, or can reach the hero soon. */
export const BATTLEFIELD = 12;
/** A turn spent on one monster lets it, and the others, do these shares of their harm. */
const EXPOSURE = { own: 0.55, others: 0.2 } as const;
/** The share of a charge that one victim accounts for, since a good shot at a band has more than one. */
const SHARE_OF_CHARGE = { inBand: 0.7, alone: 1.1 } as const;
/** Finishing a monster off takes this much of an attack, however few HP it has left. */
const FINISHING = 0.6;
/** How far apart the members of one band may be. */
const BAND = 5;
/** What a turn of being shelled, or of fresh thralls, is reckoned to cost. */
export const SIEGE = 5;
const WORST = { final: 1, other: 0.35 } as const;

/** A monster, sized up. */
export interface Foe extends Menace {
  readonly who: SeenCreature;
  /** Whether it is awake and free to act. */
  readonly isActive: boolean;
  /** What it does in an average turn of a fight. */
  readonly menace: number;
  /** The hero's mean damage with one blow. */
  readonly blow: number;
  /** What one hit does to it, before a bounce or after one. */
  readonly biteOf: (arm: Arm, isBanked: boolean) => Bite;
  /** How much of all this counts, given that some monsters can be walked past. */
  care: number;
  /** What it costs to take one of its HP, and to finish it off, by the cheapest means. */
  perHp: number;
  perKill: number;
  /** How many of the hero's actions it would take by the quickest means. */
  actions: number;
}

export const burdenOf = ({ who, perHp, perKill }: Foe): number => perHp * who.hp + perKill;

/** Only a psi bolt and the touch of death have odds. */
export const isMischief = ({ threat }: SeenCreature): boolean =>
  isSpell(threat) && threat !== "psi bolt" && threat !== "touch of death";

/** Any other spell lands just when a psi bolt would. */
const withOdds = (who: SeenCreature): SeenCreature => (isMischief(who) ? altered(who, { threat: "psi bolt" }) : who);

/** The monsters nearby and the means of fighting them, as they stand for one decision. */
export class Battle {
  readonly view: View;
  readonly arms: readonly Arm[];
  readonly foes: readonly Foe[];
  /** What the active monsters do between them in an average turn. */
  readonly menace: number;
  /** What one more HP lost would cost. */
  readonly hpWeight: number;
  private readonly cast: readonly SeenCreature[];

  constructor(readonly situation: Situation) {
    const { view, memory } = situation;
    this.view = view;
    this.arms = armsOf(situation);
    this.hpWeight = Math.min(4, lossOf(view, 1));
    const near = memory.monsters.filter((who) => distance(view, view.hero.square, who.square) <= BATTLEFIELD);
    this.foes = near.map((who) => this.sizeUp(who));
    this.cast = near.map(withOdds);
    this.menace = this.foes.reduce((sum, foe) => sum + (this.isAfterHero(foe) ? foe.menace : 0), 0);
    for (const foe of this.foes) this.reckon(foe);
  }

  /** The world as the bot remembers it, with the hero and the foes on these squares. */
  stand(hero: Square, squares: readonly Square[]): Imagination {
    const imagination = this.situation.memory.imagine(this.view);
    if (imagination.cast !== this.cast) imagination.stage(this.view, this.cast);
    imagination.stand(hero, squares);
    return imagination;
  }

  /** Whether a monster will come for the hero, or strike from where it is. */
  isAfterHero({ who, isActive, menace }: Foe): boolean {
    const isInReach = !who.species.traits.swims || distance(this.view, this.view.hero.square, who.square) === 1;
    return isActive && menace !== 0 && isInReach;
  }

  private sizeUp(who: SeenCreature): Foe {
    const { view } = this;
    const menace = menaceOf(view, who);
    const { traits } = who.species;
    const isStranded = traits.swims && !isWater(terrainAt(view, who.square));
    const damage = Math.max(1, meanOf(blowDamage(view.hero, view.sheet)));
    return Object.assign(menace, {
      who,
      isActive: isActive(who) && !isStranded,
      menace: isStranded
        ? 0
        : Math.max(menace.blows + menace.spells, menace.shooting, traits.rooted ? SIEGE : menace.ploys),
      blow: isVeiled(who) ? 0 : blowChance(view, who) * damage,
      biteOf: this.situation.memory.bites.on(view, who),
      care: 0,
      perHp: 0,
      perKill: 0,
      actions: 0,
    });
  }

  private reckon(foe: Foe): void {
    const { view, arms } = this;
    const { memory, style } = this.situation;
    const { who, menace, blow } = foe;
    const isMate = (other: Foe): boolean => other !== foe && distance(view, who.square, other.who.square) <= 3;
    const ofMates = (): number => this.foes.reduce((sum, other) => sum + (isMate(other) ? other.menace : 0), 0);
    const others = this.isAfterHero(foe) ? this.menace - menace : ofMates();
    // Only what is already awake is the more pressing for the hero being hurt.
    const weight = foe.isActive ? this.hpWeight : 1;
    const tempo = weight * (EXPOSURE.own * menace + EXPOSURE.others * others);
    let attackCost = tempo + weight * (1 - EXPOSURE.own) * menace;
    let attackDamage = Math.max(0.5, blow);
    let most = attackDamage;
    const costAt = (each: number, dealt: number): number => each * (who.hp / dealt + FINISHING);
    for (const arm of arms) {
      if (arm.way === "break") continue;
      const mayBank = arm.way === "ray" && style.banks && has(who, Property.Veil);
      const damage = mayBank ? 0.7 * foe.biteOf(arm, true).damage : foe.biteOf(arm, false).damage;
      const backfire = arm.curse === 0 ? 0 : memory.bites.on(view, view.hero)(arm, false).damage;
      const cost = tempo + SHARE_OF_CHARGE[others > 0 ? "inBand" : "alone"] * arm.price + 1.5 * arm.curse * backfire;
      if (damage > 0 && costAt(cost, damage) < costAt(attackCost, attackDamage))
        [attackCost, attackDamage] = [cost, damage];
      most = Math.max(most, damage);
    }
    // However long a monster would take, it can cost no more than a share of the game.
    const worst = DEATH * WORST[who.species.traits.final ? "final" : "other"];
    const scale = Math.min(1, worst / costAt(attackCost, attackDamage));
    foe.perHp = (scale * attackCost) / attackDamage;
    foe.perKill = scale * FINISHING * attackCost;
    foe.actions = who.hp / most + FINISHING;
    foe.care = menace === 0 ? 0 : this.careFor(foe) * memory.sureness(view, who);
  }

  private careFor(foe: Foe): number {
    const { view } = this;
    const { who, menace, actions } = foe;
    const { traits } = who.species;
    const isRunning = this.situation.style.runs && !isLastLevel(view);
    if (view.sheet.heldBy === who.id) return 1;
    if (traits.final) return foe.isActive || this.menace === 0 ? 1.5 : 0.5;
    if (traits.swims) return isRunning || distance(view, view.hero.square, who.square) > 2 ? 0.15 : 0.4;
    if (isHelpless(who.statuses)) return who.statuses.asleep > 12 ? 0.15 : 0.8;
    if (foe.isActive) return isRunning ? 0.4 : 1;
    if (isRunning || (who.alertness === "sleeping" && menace * (actions - 2) > 0.7 * view.hero.hp)) return 0;
    // The nearest band will have to be fought. One that is farther off, or out of sight, had better sleep until then.
    const gapTo = (other: Foe): number => distance(view, view.hero.square, other.who.square);
    const isNext =
      this.menace === 0 &&
      this.foes.every((other) => other.menace === 0 || other.isActive || gapTo(other) > gapTo(foe) - BAND);
    if (who.alertness === "sleeping") return isNext ? 0.85 : 0.5;
    return isNext || (gapTo(foe) <= NOTICING.range && view.visible[who.square] === 1) ? 0.95 : 0.6;
  }
}
