import type { Roll } from "../../core/dice.js";
import { blockAround, type Square } from "../../core/grid.js";
import { makeBlastNoise } from "../afflictions.js";
import { isAlive, isDeathless, resists } from "../creature.js";
import type { Element } from "../discharge.js";
import { forfeitElbereth } from "../elbereth.js";
import { isPaper } from "../items/item.js";
import type { Creature, Game } from "../state.js";
import { type Exposure, fullExposure } from "./exposure.js";
import { affectGround } from "./ground.js";
import type { Cause } from "./harm.js";
import { dragIn } from "./landing.js";
import { beginHit, isVeiled, isWeakTo, saveAgainst, sufferBlast } from "./strike.js";

/** Announces a loud 3×3 blast, and returns its squares. */
export function beginBlast(game: Game, centre: Square, element: Element, damage = 0): Square[] {
  const squares = blockAround(game.level, centre);
  game.onDetail?.({ type: "blast", centre, element });
  game.probe?.exploded(centre);
  for (const square of squares) game.probe?.covered(square);
  makeBlastNoise(game, centre, damage);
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
  /** What the hero's damage is divided by, rounding down. With null the hero and the ground underfoot are spared, but not the pack. */
  readonly heroDivisor: number | null;
  /** The user's own square if left out. */
  readonly centre?: Square;
}

/** NetHack's explosion: one roll for all, and every pack exposed. */
export function burst(
  game: Game,
  user: Creature,
  { element, roll, heroDivisor, centre = user.square }: Burst,
  cause: Cause,
): void {
  if (!isAlive(game, game.hero)) return;
  const rolled = game.fate.rollForAll(roll);
  const squares = beginBlast(game, centre, element, rolled + roll.bonus);
  for (const square of squares) dragIn(game, user, square);
  const victims = victimsOn(game, squares);
  if (user.isHero) for (const who of victims) forfeitElbereth(game, who);
  for (const square of squares) {
    const isSpared = heroDivisor === null && square === game.hero.square;
    if (game.hero.hp > 0 && !isSpared) affectGround(game, square, element, user);
  }
  for (const who of victims) {
    const divisor = who.isHero ? (heroDivisor ?? 1) : 1;
    if (game.hero.hp === 0 || who.hp === 0) continue;
    const isSpared = who.isHero && heroDivisor === null;
    game.onEvent?.({ type: "caught-in-blast", who });
    // Magic resistance is no help against a blast of death.
    const felt = element === "death" && !isDeathless(who) ? "physical" : element;
    const harm = beginHit(game, who, felt, roll, isSpared ? "spared" : resists(who, felt) || isVeiled(who));
    // A harm's divisor rounds up.
    harm.bonus -= divisor - 1;
    harm.divisor = divisor;
    const { damageLimitsLosses, hurtPerStack } = game.rules;
    harm.rollBonus = roll.bonus;
    if (!isVeiled(who)) harm.exposure = fullExposure(element, who.isHero || damageLimitsLosses);
    harm.save = saveAgainst(who, cause);
    harm.saveRoundsUp = true;
    if (isWeakTo(who, element)) harm.multiplier *= 2;
    if (hurtPerStack && !damageLimitsLosses && !who.isHero && harm.exposure)
      harm.surcharge = stackDamage(who, harm.exposure);
    sufferBlast(game, who, harm, cause, rolled);
  }
}
