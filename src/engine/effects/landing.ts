import type { Roll } from "../../core/dice.js";
import { isOnGrid, type Square } from "../../core/grid.js";
import { creatureAt, isAlive, resists } from "../creature.js";
import { transformTerrain } from "../level.js";
import { isSpell, warpTo } from "../monsters/commitment.js";
import { has, Property } from "../property.js";
import { sendReeling } from "../reeling.js";
import type { Flight } from "../shot.js";
import type { Creature, Game } from "../state.js";
import { isSolid, Terrain, terrainAt } from "../terrain.js";
import { type Cause, causeOf, type Harm } from "./harm.js";
import { beginHit, turnsAside } from "./strike.js";

// What a ray, a bolt and a ball have in common when they land on somebody.

export function causeOfFlight({ shot: { shooter, discharge }, bounces }: Flight): Cause {
  return causeOf(shooter, discharge.name, discharge.shape !== "ray" ? "none" : bounces > 0 ? "banked" : "direct");
}

export function isSure({ shot, bounces }: Flight, victim: Creature): boolean {
  return shot.isSureOnceBanked && bounces > 0 && !victim.isHero;
}

/** Marks a flight's hit, and starts its harm. */
export function strikeWith(game: Game, flight: Flight, victim: Creature, roll: Roll): Harm {
  const { discharge } = flight.shot;
  const element = discharge.shape === "dig" ? "physical" : discharge.element;
  const isResisted = resists(victim, element) && !isSure(flight, victim);
  const harm = beginHit(game, victim, element, roll, isResisted || turnsAside(victim, flight.bounces > 0));
  if (!isResisted && isSure(flight, victim) && resists(victim, element)) harm.divisor = 2;
  if (harm.multiplier > 0 && has(victim, Property.Wrecking)) for (const each of flight.all) each.passesWrecker = true;
  const { atHarm } = flight.shot;
  for (let index = 0; index < atHarm.length; index++) atHarm[index]?.(victim, harm);
  return harm;
}

/** What follows when a monster lives through a hit that hurt it. */
export function afterBankShot(game: Game, { shot, bounces, backstop }: Flight, monster: Creature): void {
  if (bounces === 0 || !shot.shooter.isHero) return;
  sendReeling(game, monster);
  if (!has(monster, Property.Wrecking) || !isAlive(game, monster)) return;
  if (isOnGrid(game.level, backstop) && isSolid(terrainAt(game.level, backstop)))
    transformTerrain(game, backstop, Terrain.Floor);
}

/** The hero's shot drags in a caster that has marked this square to warp to. If it is braced, it still casts. */
export function dragIn(game: Game, shooter: Creature, square: Square): void {
  if (!shooter.isHero) return;
  for (const caster of game.level.monsters) {
    if (caster.mark !== square || !isSpell(caster.threat) || !isAlive(game, caster)) continue;
    if (creatureAt(game, square) !== null) return;
    warpTo(game, caster, square);
    sendReeling(game, caster);
    return;
  }
}
