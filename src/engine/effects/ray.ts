import { d } from "../../core/dice.js";
import type { Direction } from "../../core/direction.js";
import { strideOf } from "../../core/grid.js";
import { flashBlind, wake } from "../afflictions.js";
import { creatureAt } from "../creature.js";
import type { Ray } from "../discharge.js";
import { forfeitElbereth } from "../elbereth.js";
import type { Test } from "../fate.js";
import { wearReflection } from "../items/reflection.js";
import { teachOnlookers } from "../monsters/lessons.js";
import { has, Property } from "../property.js";
import { branch, endFlights, type Flight, launch, runHooks, type Shot } from "../shot.js";
import type { Creature, Game } from "../state.js";
import { isBarrier, isOptic, isSolid, Terrain, terrainAt } from "../terrain.js";
import { bounce, Flip } from "./bounce.js";
import { affectGround } from "./ground.js";
import { dragIn, isSure } from "./landing.js";
import { waysOut } from "./optics.js";
import { hitWithRay } from "./ray-hit.js";
import { burstSpores } from "./spores.js";

export const rayHitRoll: Test = (dice, armourClass, explain) => {
  const roll = dice.below(20);
  const value = roll === 0 ? dice.between(1, 10) : 3 - roll;
  const ac = roll > 0 && armourClass < 0 ? -dice.between(1, -armourClass) : armourClass;
  explain?.({ type: "ray-roll", roll, value, ac });
  return value < ac;
};

function miss(game: Game, who: Creature, ray: Ray): void {
  const isUnseen = who.isHero && who.statuses.blind > 0;
  if (!isUnseen) game.onEvent?.({ type: "missed", who, by: ray });
  else if (ray.element === "shock" && game.rules.missesTingle) game.onEvent?.({ type: "tingled", who });
}

function countBounce(game: Game, flight: Flight): void {
  flight.bounces++;
  if (flight.shot.atBounce.length > 0) runHooks(game, flight, flight.shot.atBounce);
}

function turn(game: Game, flight: Flight, flip: Flip): void {
  // Subtracting from zero, unlike negating, never makes a negative zero, which would slow every later sum.
  if (flip & Flip.X) flight.dx = 0 - flight.dx;
  if (flip & Flip.Y) flight.dy = 0 - flight.dy;
  countBounce(game, flight);
}

function reflect(game: Game, flight: Flight, who: Creature): void {
  game.onEvent?.({ type: "reflected", who, by: flight.shot.discharge });
  game.probe?.turned(flight.square);
  turn(game, flight, Flip.Both);
}

function meet(game: Game, shot: Shot<Ray>, flight: Flight, who: Creature): void {
  const ray = shot.discharge;
  if (shot.shooter.isHero) forfeitElbereth(game, who);
  if (game.rules.raysWakeFirst) wake(game, who);
  if (ray.isWild || !(isSure(flight, who) || game.fate.passes(game, rayHitRoll, who.ac))) miss(game, who, ray);
  else {
    flight.spent += shot.hitCost;
    if (who.isHero) teachOnlookers(game, ray.element);
    if (has(who, Property.Reflection)) {
      reflect(game, flight, who);
      wearReflection(game, who);
    } else hitWithRay(game, shot, flight, who);
  }
  if (who.isHero && who.hp > 0 && ray.element === "shock") flashBlind(game, who, ray.roll.count, 50);
}

function hitWall(game: Game, flight: Flight, range: number): void {
  const { square, dx, dy } = flight;
  flight.spent += flight.shot.bounceCost;
  flight.backstop = square;
  turn(game, flight, bounce(game, square, dx, dy, range - flight.spent));
}

function passOptic(game: Game, flight: Flight, terrain: Terrain): void {
  const ways = waysOut(terrain, flight, flight.bounces > 0);
  const [first] = ways;
  if (first === undefined) return;
  game.probe?.turned(flight.square);
  game.onDetail?.({ type: "refracted", ways });
  flight.dx = first.dx;
  flight.dy = first.dy;
  countBounce(game, flight);
  for (const { dx, dy } of ways.slice(1)) branch(flight, dx, dy);
}

function crossGround(game: Game, { discharge, shooter }: Shot<Ray>, flight: Flight): void {
  const cost = affectGround(game, flight.square, discharge.element, shooter);
  flight.spent += cost;
  if (cost > 0) game.onDetail?.({ type: "slowed", cost });
}

function reach(game: Game, shot: Shot<Ray>, flight: Flight, who: Creature): void {
  if (flight.passesWrecker && has(who, Property.Wrecking)) return;
  const meetsShooter = flight.passesShooter ? "passes" : shot.meetsShooter;
  if (who !== shot.shooter || meetsShooter === "hits") meet(game, shot, flight, who);
  else if (meetsShooter === "turns") reflect(game, flight, who);
  if (has(who, Property.Refraction) && !flight.isOver) passOptic(game, flight, Terrain.Prism);
}

/** Moves a flight on by one square. Most squares are bare floor, so all else is kept out of this. */
function advance(game: Game, shot: Shot<Ray>, flight: Flight, range: number, hasMarks: boolean): void {
  const { level } = game;
  const { dx, dy } = flight;
  const square = flight.square + dy * strideOf(level) + dx;
  const terrain = terrainAt(level, square);
  game.probe?.covered(square, flight.square);
  flight.square = square;
  flight.spent++;
  game.onDetail?.({ type: "step", square, dx, dy, range: range - flight.spent, bounces: flight.bounces });
  if (isSolid(terrain)) {
    hitWall(game, flight, range);
    return;
  }
  if (isOptic(terrain)) passOptic(game, flight, terrain);
  else if (terrain !== Terrain.Floor || level.items.length > 0) crossGround(game, shot, flight);
  if (game.hero.hp === 0) return;
  if (hasMarks) dragIn(game, shot.shooter, square);
  if (shot.atStep.length > 0) runHooks(game, flight, shot.atStep);
  const who = creatureAt(game, square);
  if (who !== null) reach(game, shot, flight, who);
  if (game.fuses.length > 0 && !game.rules.sporesWaitForRays) burstSpores(game);
  if (isBarrier(terrain)) flight.isOver = true;
}

/** Flights go abreast, so once this one has run out of range, all have. */
function hindmost(flights: readonly Flight[]): Flight | undefined {
  let last: Flight | undefined;
  for (const flight of flights) if (!flight.isOver && (last === undefined || flight.spent < last.spent)) last = flight;
  return last;
}

export function fireRay(game: Game, shot: Shot<Ray>, { dx, dy }: Direction): void {
  const { fate, hero } = game;
  const { extraDice } = shot.discharge;
  const { count, sides, bonus } = shot.roll;
  const roll = extraDice === 0 ? shot.roll : d(count + fate.choose(extraDice + 1), sides, bonus);
  const range = fate.range(shot.shortestRange, shot.longestRange);
  game.onDetail?.({ type: "launch", who: shot.shooter, by: shot.discharge, range });
  const first = launch(game, shot, dx, dy, roll);
  const { all } = first;
  const hasMarks = shot.shooter.isHero && game.level.monsters.some(({ mark }) => mark !== 0);
  while (hero.hp > 0) {
    const flight = all.length === 1 ? first : hindmost(all);
    if (flight === undefined || flight.isOver || !fate.lasts(range, flight.spent, shot.atEnd.length === 0)) break;
    advance(game, shot, flight, range, hasMarks);
  }
  if (shot.atEnd.length > 0) endFlights(game, first);
}
