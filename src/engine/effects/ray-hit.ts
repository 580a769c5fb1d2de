import { flashBlind } from "../afflictions.js";
import type { Ray } from "../discharge.js";
import { has, Property } from "../property.js";
import { sendReeling } from "../reeling.js";
import type { Flight, Shot } from "../shot.js";
import type { Creature, Game } from "../state.js";
import { fullExposure, rayExposure } from "./exposure.js";
import { type Cause, causeOf } from "./harm.js";
import { beginHit, isWeakTo, saveAgainst, strikeWithoutDamage, suffer } from "./strike.js";

const FIRE_WEAKNESS = 7;
const COLD_WEAKNESS_DICE = 6;

function wound(game: Game, shot: Shot<Ray>, flight: Flight, who: Creature, cause: Cause): void {
  const { element, fromWand } = shot.discharge;
  const harm = beginHit(game, who, element, flight.roll);
  if (isWeakTo(who, element)) {
    if (element === "fire") harm.bonus += FIRE_WEAKNESS;
    else harm.weaknessDice = COLD_WEAKNESS_DICE;
  }
  if (harm.count > 0) harm.save = saveAgainst(who, cause);
  if (who.isHero && fromWand && has(who, Property.HalfSpellDamage)) harm.divisor = 2;
  if (shot.isUnskilled) harm.cap = Math.floor((who.maxHp * 2) / 5);
  else harm.exposure = rayExposure(game.rules, who, element);
  suffer(game, who, harm, cause);
  if (who.isHero || who.hp === 0) return;
  if (harm.count > 0 && flight.bounces > 0 && shot.shooter.isHero) sendReeling(game, who);
  if (element === "shock") flashBlind(game, who, 1, 50);
}

/** The effects of a hit that was not reflected. */
export function hitWithRay(game: Game, shot: Shot<Ray>, flight: Flight, who: Creature): void {
  const ray = shot.discharge;
  const cause = causeOf(shot.shooter, ray.name, flight.bounces > 0 ? "banked" : "direct");
  game.onEvent?.({ type: "hit", who, by: ray });
  if (!strikeWithoutDamage(game, who, ray.element, flight.roll, cause)) wound(game, shot, flight, who, cause);
  for (const hook of shot.atHit) if (game.hero.hp > 0) hook(game, flight, who);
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
