import { d, type Roll } from "../../core/dice.js";
import { flashBlind } from "../afflictions.js";
import type { Ray } from "../discharge.js";
import { has, Property } from "../property.js";
import type { Ruleset } from "../ruleset.js";
import type { Creature, Game } from "../state.js";
import { fullExposure, rayExposure } from "./exposure.js";
import { type Cause, causeOf } from "./harm.js";
import { beginHit, isWeakTo, saveAgainst, strikeWithoutDamage, suffer } from "./strike.js";

const FIRE_WEAKNESS = 7;
const COLD_WEAKNESS_DICE = 6;
const UNSKILLED_ROLL = d(3, 6);

export function isUnskilled(rules: Ruleset, shooter: Pick<Creature, "properties">, ray: Ray): boolean {
  if (!rules.wandsNeedSkill || !ray.fromWand || has(shooter, Property.WandSkill)) return false;
  return ray.element === "fire" || ray.element === "cold" || ray.element === "shock";
}

/** The effects of a hit that was not reflected. */
export function hitWithRay(game: Game, shooter: Creature, who: Creature, ray: Ray, roll: Roll, cause: Cause): void {
  const { element } = ray;
  game.onEvent?.({ type: "hit", who, by: ray });
  if (strikeWithoutDamage(game, who, element, roll, cause)) return;
  const isWeak = isUnskilled(game.rules, shooter, ray);
  const harm = beginHit(game, who, element, isWeak ? UNSKILLED_ROLL : roll);
  if (isWeakTo(who, element)) {
    if (element === "fire") harm.bonus += FIRE_WEAKNESS;
    else harm.weaknessDice = COLD_WEAKNESS_DICE;
  }
  if (harm.count > 0) harm.save = saveAgainst(who, cause);
  if (who.isHero && ray.fromWand && has(who, Property.HalfSpellDamage)) harm.divisor = 2;
  if (isWeak) harm.cap = Math.floor((who.maxHp * 2) / 5);
  else harm.exposure = rayExposure(game.rules, who, element);
  suffer(game, who, harm, cause);
  if (element === "shock" && !who.isHero && who.hp > 0) flashBlind(game, who, 1, 50);
}

export function zapSelf(game: Game, who: Creature, ray: Ray): void {
  const { element } = ray;
  const cause = causeOf(who, ray.name);
  game.probe?.covered(who.square);
  game.onEvent?.({ type: "hit", who, by: ray });
  if (strikeWithoutDamage(game, who, element, ray.selfRoll, cause)) return;
  const harm = beginHit(game, who, element, ray.selfRoll);
  harm.exposure = fullExposure(element, true);
  suffer(game, who, harm, cause);
  if (element === "shock" && who.hp > 0) flashBlind(game, who, 1, 100);
}
