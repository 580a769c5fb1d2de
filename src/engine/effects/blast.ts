import { d, highestOf, type Roll } from "../../core/dice.js";
import { blockAround, type Square } from "../../core/grid.js";
import { afflict, makeNoise, NOISE } from "../afflictions.js";
import { isAlive, resists } from "../creature.js";
import type { Element, Ray } from "../discharge.js";
import { forfeitElbereth } from "../elbereth.js";
import { isPaper } from "../items/item.js";
import type { Creature, Game } from "../state.js";
import { type Exposure, fullExposure } from "./exposure.js";
import { affectGround } from "./ground.js";
import { type Cause, causeOf } from "./harm.js";
import { beginHit, isWeakTo, saveAgainst, strikeWithoutDamage, sufferBlast } from "./strike.js";

const DEAFENED_TURNS = d(1, 20);

/** Announces a loud 3×3 blast, and returns its squares. */
export function beginBlast(game: Game, centre: Square, element: Element): Square[] {
  const squares = blockAround(game.level, centre);
  game.onDetail?.({ type: "blast", centre, element });
  game.probe?.exploded(centre);
  for (const square of squares) game.probe?.covered(square);
  makeNoise(game, centre, NOISE.blast);
  return squares;
}

/** Those on these squares, with the hero last, because the hero's death ends an effect. */
export function victimsOn(game: Game, squares: readonly Square[]): Creature[] {
  const victims: Creature[] = [];
  for (const square of squares) {
    // `creatureAt` would decide each death that exact odds have left open, and a blast has no need to know.
    const who = game.occupants[square];
    if (who && !who.isHero) victims.push(who);
  }
  if (squares.includes(game.hero.square)) victims.push(game.hero);
  return victims;
}

/** Where monsters are not hurt by each item, they take 1 for each exposed stack, with NetHack's own exceptions. */
function stackDamage(who: Creature, { element, classes }: Exposure): number {
  return who.inventory.filter(({ kind, bagged }) => {
    if (bagged || kind.itemClass === "ring" || !classes.some(([itemClass]) => itemClass === kind.itemClass))
      return false;
    return isPaper(kind) ? !resists(who, "fire") : kind.proofAgainst !== element;
  }).length;
}

export interface Burst {
  readonly element: Element;
  readonly roll: Roll;
  /** The share that the hero takes: all of it, a fixed amount, or null to be spared, ground and all. */
  readonly heroRoll: Roll | null;
}

/** NetHack's explosion around a creature: one roll for all, and every pack exposed. */
export function burst(game: Game, user: Creature, { element, roll, heroRoll }: Burst, cause: Cause): void {
  if (!isAlive(game, game.hero)) return;
  const squares = beginBlast(game, user.square, element);
  const victims = victimsOn(game, squares);
  const rolled = game.fate.rollForAll(roll);
  if (user.isHero) forfeitElbereth(game);
  for (const square of squares) {
    const isSpared = heroRoll === null && square === game.hero.square;
    if (game.hero.hp > 0 && !isSpared) affectGround(game, square, element, user);
  }
  for (const who of victims) {
    const ownRoll = who.isHero ? heroRoll : roll;
    if (game.hero.hp === 0 || who.hp === 0 || ownRoll === null) continue;
    if (strikeWithoutDamage(game, who, element, roll, cause)) continue;
    const harm = beginHit(game, who, element, ownRoll);
    const { damageLimitsLosses, hurtPerStack } = game.rules;
    harm.rollBonus = roll.bonus;
    harm.exposure = fullExposure(element, who.isHero || damageLimitsLosses);
    harm.save = saveAgainst(who, cause);
    harm.saveRoundsUp = true;
    if (isWeakTo(who, element)) harm.multiplier = 2;
    if (hurtPerStack && !damageLimitsLosses && !who.isHero && harm.exposure)
      harm.surcharge = stackDamage(who, harm.exposure);
    sufferBlast(game, who, harm, cause, rolled);
  }
}

/** The blast of a ray wand that is broken, or bursts, with this many charges in it. */
export function wandBlast(game: Game, user: Creature, ray: Ray, charges: number): void {
  const dice = ray.element === "sleep" ? ray.roll : d(charges, ray.breakSides);
  const isFixed = game.rules.fixedBreakDamage && ray.element !== "sleep";
  const roll = isFixed ? d(0, 1, highestOf(dice)) : dice;
  const heroRoll = isFixed ? d(0, 1, Math.floor(roll.bonus / (game.role?.blastDivisor ?? 1))) : roll;
  // A broken wand of death spills raw magic: nobody could survive using it otherwise.
  const element = ray.element === "death" ? "magic" : ray.element;
  burst(game, user, { element, roll, heroRoll }, causeOf(user, "exploding wand"));
  if (user.isHero && user.hp > 0 && element !== "sleep") afflict(game, user, "deaf", game.dice.roll(DEAFENED_TURNS));
}
