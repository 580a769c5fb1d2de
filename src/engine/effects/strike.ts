import { d, type Roll } from "../../core/dice.js";
import { afflict, cure, jolt, wake } from "../afflictions.js";
import { resists } from "../creature.js";
import { kill } from "../death.js";
import type { Element } from "../discharge.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { type Cause, type Harm, harmOf, rollHarm, saveChance } from "./harm.js";

const NO_DAMAGE: Roll = d(0, 1);

const canHurt = ({ count, bonus, multiplier }: Harm): boolean => (count > 0 || bonus > 0) && multiplier > 0;

/** Applies harm and carries out any death. Pass `rolled` where the dice are already thrown. */
export function suffer(
  game: Game,
  victim: Creature,
  harm: Harm,
  cause: Cause,
  rolled = rollHarm(game.dice, harm),
): void {
  sufferInCrowd(game, victim, harm, cause, rolled);
  game.fate.decide(victim);
}

/**
 * As `suffer`, but exact odds leave a monster's death open until somebody asks, so that they need not walk every way
 * in which a crowd can fall. From here on ask `isAlive` or `creatureAt`, and not the victim's HP.
 */
export function sufferInCrowd(
  game: Game,
  victim: Creature,
  harm: Harm,
  cause: Cause,
  rolled = rollHarm(game.dice, harm),
): void {
  if (game.fate.wounds(game, victim, harm, rolled, cause)) kill(game, victim, cause);
  else (canHurt(harm) ? jolt : wake)(game, victim);
}

/** As `sufferInCrowd`, with the result of `rollForAll`. The hero's death may be left open too. */
export function sufferBlast(game: Game, victim: Creature, harm: Harm, cause: Cause, rolledForAll: number): void {
  harm.isShared = harm.count > 0;
  sufferInCrowd(game, victim, harm, cause, harm.isShared ? rolledForAll : 0);
}

/** Whether no blow, blast or straight shot can hurt it. */
export function isVeiled(victim: Pick<Creature, "properties">): boolean {
  return has(victim, Property.Veil) || has(victim, Property.Shelter);
}

/** A bank shot passes a veil, but nothing passes shelter. */
export function turnsAside(victim: Creature, isBanked: boolean): boolean {
  return isBanked ? has(victim, Property.Shelter) : isVeiled(victim);
}

export const veilOf = (victim: Creature) => (has(victim, Property.Shelter) ? "sheltered" : "veiled");

const CAPPED = Property.Wrecking | Property.Toughness;

/** However strong the hero has grown, a prince takes three hits, and so does each of Demogorgon's wards. */
export function mostPerHit(victim: Pick<Creature, "properties" | "maxHp">): number | null {
  return victim.properties & CAPPED ? Math.ceil(victim.maxHp / (has(victim, Property.Wrecking) ? 9 : 3)) : null;
}

/** Marks a hit by an element, and starts its harm: none at all if the victim resists. */
export function beginHit(
  game: Game,
  victim: Creature,
  element: Element,
  roll: Roll,
  isResisted: boolean | "spared" = resists(victim, element) || isVeiled(victim),
): Harm {
  // The chance to hit a veiled monster would mislead if it counted the passes that cannot hurt.
  if (!isResisted || !isVeiled(victim)) game.probe?.struck(victim);
  if (isResisted) game.onEvent?.({ type: isResisted === true ? "resisted" : isResisted, who: victim });
  if (element === "fire" && victim.statuses.sliming > 0) cure(game, victim, "sliming");
  if (element === "shock" && victim.isHero && !isResisted) game.sheet.constitutionAbuse++;
  // Where the damage as rolled limits what a pack loses, it is rolled even for a victim who resists it.
  const harm = harmOf(isResisted && !game.rules.damageLimitsLosses ? NO_DAMAGE : roll);
  if (isResisted) harm.multiplier = 0;
  harm.cap = mostPerHit(victim) ?? harm.cap;
  return harm;
}

/** Only the hero's magic allows a save, and only a monster gets one. */
export function saveAgainst(victim: Creature, cause: Cause): number {
  return cause.by?.isHero && !victim.isHero ? saveChance(victim) : 0;
}

/** A monster saves against any sleep ray, and against another monster's by the hero's level. */
function sleepSave({ hero }: Pick<Game, "hero">, victim: Creature, cause: Cause): number {
  if (victim.isHero) return 0;
  return cause.by?.isHero ? saveChance(victim) : saveChance(victim, hero.level);
}

/** Whether the victim resists the opposite element and not this one. The hero has no weaknesses. */
export function isWeakTo(victim: Pick<Creature, "properties" | "species" | "isHero">, element: Element): boolean {
  if (victim.isHero || resists(victim, element)) return false;
  return (element === "fire" && resists(victim, "cold")) || (element === "cold" && resists(victim, "fire"));
}

/** A hit by sleep or death, which deal no damage. Returns false for any other element. */
export function strikeWithoutDamage(game: Game, victim: Creature, element: Element, roll: Roll, cause: Cause): boolean {
  if (element !== "sleep" && element !== "death") return false;
  game.probe?.struck(victim);
  const isTurned = element === "death" && turnsAside(victim, cause.path === "banked");
  if (
    isTurned ||
    resists(victim, element) ||
    (element === "sleep" && game.fate.happens(sleepSave(game, victim, cause)))
  ) {
    game.onEvent?.({ type: "resisted", who: victim });
    wake(game, victim);
  } else if (element === "death") kill(game, victim, cause);
  else afflict(game, victim, "asleep", game.dice.roll(roll));
  return true;
}
