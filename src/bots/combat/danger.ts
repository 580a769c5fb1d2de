import { meanOf } from "../../core/dice.js";
import { distance, type Square } from "../../core/grid.js";
import { monsterBlowChance } from "../../engine/blows.js";
import { resists } from "../../engine/creature.js";
import type { Element } from "../../engine/discharge.js";
import { psiBoltHarm } from "../../engine/effects/psi-bolt.js";
import { fearsElbereth } from "../../engine/elbereth.js";
import { blowChance, blowDamage } from "../../engine/hero/melee.js";
import { isDeathProof, spellShare, turnsBetweenSpells } from "../../engine/monsters/spell-choice.js";
import { isInLineOfFire } from "../../engine/monsters/threats.js";
import { has, Property } from "../../engine/property.js";
import { type Attack, attackOf, type BlowEffect } from "../../engine/species.js";
import { ACTION_COST, speedOf } from "../../engine/turn.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { isActive } from "../../play/travel/dangers.js";

// The bots reckon everything in the hero's HP: what a monster will cost, what a charge or an item is worth.

export const DEATH = 400;
const SIDE_EFFECTS: Partial<Record<BlowEffect, number>> = { blind: 2, paralyse: 4, slime: 40, wrap: 6 };
/** A spell that is not a psi bolt, for each level of its caster. */
const MISCHIEF = 0.5;
/** Even a harmless monster is in the way. */
const NUISANCE = 0.3;
const USUAL_HIT = 18;
/** A monster's ray often comes back for a second pass. */
const REBOUNDS = 1.2;

/** A monster, sized up. */
export interface Foe {
  readonly who: SeenCreature;
  /** Its actions for each of the hero's. */
  readonly pace: number;
  /** What a turn next to it costs. */
  readonly danger: number;
  /** What a turn in its line of fire, or in range of its ball, costs. */
  readonly firepower: number;
  /** From how far it can do any harm in one turn. */
  readonly reach: number;
  /** The hero's mean damage with one blow. */
  readonly blow: number;
}

function blowHarm({ hero }: View, who: SeenCreature, { roll, effect }: Extract<Attack, { type: "blow" }>): number {
  const ac = hero.ac < 0 ? (hero.ac - 1) / 2 : hero.ac;
  const chance = monsterBlowChance(who, hero, 0);
  const isResisted = (effect === "fire" || effect === "cold" || effect === "shock") && resists(hero, effect);
  const damage = isResisted || effect === "blind" ? 0 : Math.max(1, meanOf(roll) + Math.min(0, ac));
  return chance * (damage + (SIDE_EFFECTS[effect] ?? 0));
}

function spellHarm({ hero, rules }: View, who: SeenCreature): number {
  const bolt = psiBoltHarm(rules, who, hero);
  const share = spellShare(rules, who.level, isDeathProof(hero), "psi bolt");
  return (share * Math.min(bolt.cap, meanOf(bolt) / bolt.divisor) + MISCHIEF * Math.min(20, who.level)) * 1.2;
}

function dangerOf(view: View, who: SeenCreature, pace: number): number {
  let danger = NUISANCE;
  for (const attack of who.species.attacks) {
    if (attack.type === "blow") danger += pace * blowHarm(view, who, attack);
    else if (attack.type === "spell") danger += spellHarm(view, who) / turnsBetweenSpells(who.level);
    else if (attack.type === "gaze") danger += meanOf(attack.roll) / 2;
  }
  return danger;
}

/** What being hit by a ray or ball costs, with what it does to the pack and the eyes. */
function elementHarm({ hero }: View, element: Element, damage: number): number {
  if (element === "death") return resists(hero, element) ? 0 : DEATH;
  if (element === "sleep") return resists(hero, element) ? 0 : 30;
  return (resists(hero, element) ? 0 : damage) + (element === "magic" ? 0 : element === "shock" ? 12 : 4);
}

function firepowerOf(view: View, who: SeenCreature): number {
  const ball = attackOf(who.species, "ball")?.ball;
  if (who.statuses.blind > 0) return 0;
  if (ball !== undefined) return resists(view.hero, ball.element) ? 0 : meanOf(ball.roll) / 2;
  if (has(view.hero, Property.Reflection)) return 0;
  const wand = who.inventory.find((item) => !item.worn);
  const ray = who.threat === "breath" ? attackOf(who.species, "breath")?.ray : wand?.kind.discharge;
  if (ray?.shape !== "ray") return 0;
  return wand?.appearance ? USUAL_HIT : elementHarm(view, ray.element, REBOUNDS * meanOf(ray.roll));
}

export function sizeUp(view: View, who: SeenCreature): Foe {
  const pace = speedOf(who) / speedOf(view.hero);
  const firepower = (firepowerOf(view, who) * speedOf(who)) / ACTION_COST;
  return {
    who,
    pace,
    reach: !isActive(who) ? 0 : firepower > 0 ? Infinity : Math.ceil(pace),
    danger: dangerOf(view, who, pace),
    firepower,
    blow: blowChance(view.hero, view.sheet, who) * Math.max(1, meanOf(blowDamage(view.hero, view.sheet))),
  };
}

/** How much worse than its mean a turn's harm is, for the chance that it kills. */
export function dread(harm: number, hp: number): number {
  const risk = Math.max(0, Math.min(0.6, harm / hp - 0.4));
  return risk === 0 ? 1 : 1 + (DEATH * risk) / harm;
}

/** Whether a monster is best left asleep: even under steady fire it would cost most of the hero's HP. */
export function isFearsome(view: View, { who, danger }: Foe): boolean {
  const shots = (who.hp / USUAL_HIT) * (1 + who.species.mr / 100) * (who.ac < 0 ? 1.3 : 1);
  return !who.species.traits.final && danger * (shots - 2) > 0.7 * view.hero.hp;
}

export function canStep({ who }: Foe): boolean {
  const { traits } = who.species;
  return isActive(who) && !traits.swims && !traits.weeping && who.statuses.trapped === 0;
}

/** What a foe on one square is likely to do to the hero on another, in a coming turn. The next is 1. */
export function harmFrom(view: View, foe: Foe, from: Square, to: Square, turn: number): number {
  const { who, pace } = foe;
  if (foe.reach === 0 || who.statuses.stunned >= turn) return 0;
  const range = distance(view, from, to);
  if (range > foe.reach) return 0;
  const ball = attackOf(who.species, "ball");
  const isCovered =
    foe.firepower > 0 &&
    (ball === undefined ? isInLineOfFire(view, from, to) : range >= ball.nearest && range <= ball.farthest);
  const isWardedOff = view.warded && to === view.hero.square && fearsElbereth(view.rules, who);
  if (range === 1 && (isWardedOff || who.statuses.scared > 0)) return 0;
  if (range === 1 && turn === 1 && who.threat === "touch of death" && !isDeathProof(view.hero)) return 2 * view.hero.hp;
  if (isCovered) return foe.firepower;
  if (range > 1 && (!canStep(foe) || isWardedOff)) return 0;
  return (foe.danger * Math.max(0, pace - (range - 1))) / pace;
}
