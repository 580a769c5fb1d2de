import { type Square, strideOf, xOf, yOf } from "../../core/grid.js";
import { wake } from "../afflictions.js";
import { creatureAt } from "../creature.js";
import type { Missile } from "../discharge.js";
import { forfeitElbereth } from "../elbereth.js";
import type { Test } from "../fate.js";
import { hook } from "../monsters/hauling.js";
import { has, Property } from "../property.js";
import { type Flight, launch, runHitHooks, type Shot } from "../shot.js";
import type { Creature, Game } from "../state.js";
import { blocksMissiles, Terrain, terrainAt } from "../terrain.js";
import { beginBlast, victimsOn } from "./blast.js";
import { clearHedge, removeWater } from "./ground.js";
import { afterBankShot, causeOfFlight, dragIn, strikeWith } from "./landing.js";
import { sufferInCrowd } from "./strike.js";

const MONSTER_DEXTERITY = 12;

const boltHitRoll: Test = (dice, rating, explain) => {
  const roll = dice.below(20);
  const needed = Math.max(1, Math.min(19, rating));
  explain?.({ type: "bolt-roll", roll, needed });
  return roll < needed;
};

/** Each point by which a creature's AC is better than its species' adds 2 to the defence. */
function defenceOf({ species, ac }: Pick<Creature, "species" | "ac">): number {
  return species.defence + 2 * (species.ac - ac);
}

function boltRating(dexterity: number, level: number, target: Pick<Creature, "species" | "ac">): number {
  return 2 * dexterity + level - defenceOf(target);
}

function boltHits(game: Game, { shooter, discharge: { hitRating } }: Shot<Missile>, who: Creature): boolean {
  const dexterity = shooter.isHero ? game.sheet.dexterity : MONSTER_DEXTERITY;
  const rating = hitRating === null ? boltRating(dexterity, shooter.level, who) : hitRating - defenceOf(who);
  return who.isHero || game.fate.passes(game, boltHitRoll, rating);
}

function isBlocked(game: Game, square: Square, flies: Shot["flies"]): boolean {
  if (flies === "over") return false;
  return blocksMissiles(terrainAt(game.level, square)) || (flies !== "through" && creatureAt(game, square) !== null);
}

/** Flies from a square toward a target, and returns where the flight ends. */
export function fly(game: Game, from: Square, target: Square, flight?: Flight): Square {
  const flies = flight?.shot.flies ?? "until blocked";
  const { level } = game;
  const across = xOf(level, target) - xOf(level, from);
  const down = yOf(level, target) - yOf(level, from);
  const isWide = Math.abs(across) > Math.abs(down);
  const long = Math.abs(isWide ? across : down);
  const short = Math.abs(isWide ? down : across);
  const longStep = isWide ? Math.sign(across) : Math.sign(down) * strideOf(level);
  const shortStep = isWide ? Math.sign(down) * strideOf(level) : Math.sign(across);
  let square = from;
  // In units of 1/long, which keeps it exact.
  let lag = 0;
  if (target === from) game.probe?.covered(from);
  while (square !== target) {
    const previous = square;
    square += longStep;
    lag += short;
    if (2 * lag > long) {
      square += shortStep;
      lag -= long;
    }
    if (lag < 0 && square !== target && isBlocked(game, square, flies)) {
      square -= shortStep;
      lag += long;
    }
    game.probe?.covered(square, previous);
    game.onDetail?.({
      type: "step",
      square,
      dx: xOf(level, square) - xOf(level, previous),
      dy: yOf(level, square) - yOf(level, previous),
      range: 0,
    });
    if (flight !== undefined && flies !== "over") dragIn(game, flight.shot.shooter, square);
    if (isBlocked(game, square, flies)) break;
    const skewered = flies === "through" && square !== target ? creatureAt(game, square) : null;
    if (flight !== undefined && skewered !== null) hitWithMissile(game, flight, skewered);
  }
  return square;
}

export function hitWithMissile(game: Game, flight: Flight, who: Creature): void {
  const { shot } = flight;
  game.onEvent?.({ type: "hit", who, by: shot.discharge });
  const harm = strikeWith(game, flight, who, flight.roll);
  sufferInCrowd(game, who, harm, causeOfFlight(flight));
  if (who.hp > 0 && harm.multiplier > 0 && who.square === flight.square) afterBankShot(game, flight, who);
  runHitHooks(game, flight, who);
}

function scorch(game: Game, square: Square, { element }: Missile): void {
  clearHedge(game, square, element);
  if (element === "fire" && terrainAt(game.level, square) === Terrain.Pool) removeWater(game, square, Terrain.Floor);
}

function landBolt(game: Game, shot: Shot<Missile>, flight: Flight): void {
  const bolt = shot.discharge;
  const { square } = flight;
  dragIn(game, shot.shooter, square);
  const who = creatureAt(game, square);
  if (who !== null && shot.shooter.isHero) forfeitElbereth(game, who);
  if (who === null) scorch(game, square, bolt);
  else if (has(who, Property.Deflection)) game.onEvent?.({ type: "deflected", who, by: bolt });
  else if (boltHits(game, shot, who)) {
    hitWithMissile(game, flight, who);
    if (bolt.isHarpoon) hook(game, shot.shooter, who);
  } else {
    game.onEvent?.({ type: "missed", who, by: bolt });
    wake(game, who);
  }
}

function landBall(game: Game, shot: Shot<Missile>, flight: Flight): void {
  const squares = beginBlast(game, flight.square, shot.discharge.element);
  for (const square of squares) {
    scorch(game, square, shot.discharge);
    dragIn(game, shot.shooter, square);
  }
  for (const who of victimsOn(game, squares)) {
    if (who === shot.shooter && shot.sparesShooter) continue;
    if (shot.shooter.isHero) forfeitElbereth(game, who);
    hitWithMissile(game, flight, who);
  }
}

export function fireMissile(game: Game, shot: Shot<Missile>, target: Square): void {
  game.onDetail?.({ type: "launch", who: shot.shooter, by: shot.discharge, range: 0 });
  const flight = launch(game, shot, 0, 0, shot.roll);
  flight.square = fly(game, flight.square, target, flight);
  (shot.discharge.shape === "bolt" ? landBolt : landBall)(game, shot, flight);
  for (const atEnd of shot.atEnd) if (game.hero.hp > 0) atEnd(game, flight);
}
