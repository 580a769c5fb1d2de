import { d, type Roll } from "../../core/dice.js";
import { afflict, cure, wake } from "../afflictions.js";
import { resists } from "../creature.js";
import { kill } from "../death.js";
import type { Element } from "../discharge.js";
import type { Creature, Game } from "../state.js";
import { type Cause, type Harm, harmOf, rollHarm, saveChance } from "./harm.js";

const NO_DAMAGE: Roll = d(0, 1);

/** Applies harm and carries out any death. Pass `rolled` where one roll serves several victims. */
export function suffer(
  game: Game,
  victim: Creature,
  harm: Harm,
  cause: Cause,
  rolled = rollHarm(game.dice, harm),
): void {
  if (game.fate.wounds(game, victim, harm, rolled, cause)) kill(game, victim, cause);
  else wake(game, victim);
}

/** Marks a hit by an element, and starts its harm: none at all if the victim resists. */
export function beginHit(game: Game, victim: Creature, element: Element, roll: Roll): Harm {
  game.probe?.struck(victim);
  const isResisted = resists(victim, element);
  if (isResisted) game.onEvent?.({ type: "resisted", who: victim });
  if (element === "fire") cure(game, victim, "sliming");
  if (element === "shock" && victim.isHero && !isResisted) game.sheet.constitutionAbuse++;
  return harmOf(isResisted ? NO_DAMAGE : roll);
}

/** Only the hero's magic allows a save, and only a monster gets one. */
export function saveAgainst(victim: Creature, cause: Cause): number {
  return cause.by?.isHero && !victim.isHero ? saveChance(victim) : 0;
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
  if (resists(victim, element) || (element === "sleep" && game.dice.chance(saveAgainst(victim, cause)))) {
    game.onEvent?.({ type: "resisted", who: victim });
    wake(game, victim);
  } else if (element === "death") kill(game, victim, cause);
  else afflict(game, victim, "asleep", game.dice.roll(roll));
  return true;
}
