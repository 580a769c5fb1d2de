import { flashBlind } from "../afflictions.js";
import { isDeathless } from "../creature.js";
import { kill } from "../death.js";
import type { Ray } from "../discharge.js";
import { has, Property } from "../property.js";
import { type Flight, runHitHooks, type Shot } from "../shot.js";
import type { Creature, Game } from "../state.js";
import { fullExposure, rayExposure } from "./exposure.js";
import { type Cause, causeOf } from "./harm.js";
import { afterBankShot, causeOfFlight, isSure, strikeWith } from "./landing.js";
import { beginHit, isWeakTo, saveAgainst, strikeWithoutDamage, suffer, sufferInCrowd, turnsAside } from "./strike.js";

const FIRE_WEAKNESS = 7;
const COLD_WEAKNESS_DICE = 6;

function isHalved({ rules }: Game, { shooter, discharge }: Shot<Ray>, who: Creature): boolean {
  if (!who.isHero || discharge.isBreath || !has(who, Property.HalfSpellDamage)) return false;
  return rules.halvesOwnRays || !shooter.isHero;
}

function wound(game: Game, shot: Shot<Ray>, flight: Flight, who: Creature, cause: Cause): void {
  const { element } = shot.discharge;
  const hadEyesShut = who.alertness !== "awake";
  const harm = strikeWith(game, flight, who, flight.roll);
  if (harm.multiplier > 0 && isWeakTo(who, element)) {
    if (element === "fire") harm.bonus += FIRE_WEAKNESS;
    else harm.weaknessDice = COLD_WEAKNESS_DICE;
  }
  if (harm.count > 0 && !isSure(flight, who)) harm.save = saveAgainst(who, cause);
  if (isHalved(game, shot, who)) harm.divisor = 2;
  if (shot.isUnskilled) harm.cap = Math.min(harm.cap, Math.floor((who.maxHp * 2) / 5));
  else if (who.inventory.length > 0 && !turnsAside(who, flight.bounces > 0))
    harm.exposure = rayExposure(game.rules, who, element);
  sufferInCrowd(game, who, harm, cause);
  if (who.isHero || who.hp === 0) return;
  if (harm.multiplier > 0) afterBankShot(game, flight, who);
  if (element === "shock" && !hadEyesShut) flashBlind(game, who, 1, 50);
}

/** The effects of a hit that was not reflected. */
export function hitWithRay(game: Game, shot: Shot<Ray>, flight: Flight, who: Creature): void {
  const ray = shot.discharge;
  const cause = causeOfFlight(flight);
  game.onEvent?.({ type: "hit", who, by: ray });
  if (!strikeWithoutDamage(game, who, ray.element, flight.roll, cause)) wound(game, shot, flight, who, cause);
  if (shot.atHit.length > 0) runHitHooks(game, flight, who);
}

export function zapSelf(game: Game, who: Creature, ray: Ray): void {
  const { element } = ray;
  const cause = causeOf(who, ray.name);
  game.probe?.covered(who.square);
  game.onEvent?.({ type: "hit", who, by: ray });
  // Magic resistance stops a death ray, but not the wand's own touch.
  if (element === "death" && !isDeathless(who)) {
    game.probe?.struck(who);
    kill(game, who, cause);
    return;
  }
  if (strikeWithoutDamage(game, who, element, ray.selfRoll, cause)) return;
  const harm = beginHit(game, who, element, ray.selfRoll);
  harm.exposure = fullExposure(element, true);
  suffer(game, who, harm, cause);
  if (element === "shock" && who.hp > 0) flashBlind(game, who, 1, 100);
}
