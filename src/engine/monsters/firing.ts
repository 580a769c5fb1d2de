import { type Direction, directionTo, step } from "../../core/direction.js";
import { blockAround, distance, pointOf, type Square, squaredDistance } from "../../core/grid.js";
import type { Aim } from "../action.js";
import type { Element, Ray } from "../discharge.js";
import { release } from "../effects/aim.js";
import { fearsElbereth, isWarded } from "../elbereth.js";
import { zap } from "../items/wands.js";
import { note, recall } from "../notes.js";
import { heroCanEnter } from "../passage.js";
import { has, Property } from "../property.js";
import type { Creature, Game, Level } from "../state.js";
import { isHelpless } from "../status.js";
import { isOpaque, terrainAt } from "../terrain.js";
import { knowsFutile } from "./lessons.js";
import { attackWand, breathe, hurl } from "./shooting.js";

// How monsters shoot in the real games, where nothing is shown ahead. They mind neither allies nor rebounds.

const FIRING_RANGE = 7;
const FIRING_RANGE_SQUARED = 64;

/** The direction of a clear straight or diagonal line that is short enough to fire along, if there is one. */
export function lineOfFire(
  level: Pick<Level, "width" | "height" | "terrain">,
  from: Square,
  to: Square,
): Direction | undefined {
  if (distance(level, from, to) > FIRING_RANGE || squaredDistance(level, from, to) > FIRING_RANGE_SQUARED)
    return undefined;
  const direction = directionTo(level, from, to);
  if (direction === undefined) return undefined;
  for (let square = step(level, from, direction); square !== to; square = step(level, square, direction))
    if (isOpaque(terrainAt(level, square))) return undefined;
  return direction;
}

/** A blind monster keeps track of a hero who stays put, and otherwise guesses. */
function locateHero(game: Game, monster: Creature): Square {
  const { level, hero, dice } = game;
  const isRight = monster.statuses.blind === 0 || recall(monster, "belief") === hero.square || dice.oneIn(3);
  const isPassable = (square: Square): boolean => square === hero.square || heroCanEnter(terrainAt(level, square));
  const belief = isRight ? hero.square : dice.pick(blockAround(level, hero.square).filter(isPassable));
  note(game, monster, "belief", belief);
  return belief;
}

function zapsWand(game: Game, monster: Creature, aim: Aim, isAdjacent: boolean): boolean {
  const { hero, rules, dice } = game;
  const suits = (element: Element): boolean =>
    !(element === "sleep" && isHelpless(hero.statuses)) && !knowsFutile(monster, element);
  const wand = attackWand(monster, suits);
  if (wand === undefined) return false;
  if (rules.monstersJudge ? isAdjacent : has(hero, Property.Reflection) && dice.oneIn(2)) return false;
  zap(game, monster, wand.letter, aim);
  return true;
}

function breathes(game: Game, monster: Creature, aim: Aim): boolean {
  const { dice, rules, turn } = game;
  const ray = monster.species.breath;
  if (ray === undefined || turn < monster.readyAt || knowsFutile(monster, ray.element) || dice.oneIn(3)) return false;
  breathe(game, monster, aim);
  if (dice.oneIn(3)) monster.readyAt = turn + dice.between(...rules.breathRest);
  return true;
}

function castsRay(game: Game, monster: Creature, aim: Aim): boolean {
  const ray = spellRayOf(monster);
  if (ray === undefined || knowsFutile(monster, ray.element) || game.dice.oneIn(3)) return false;
  game.onEvent?.({ type: "cast-ray", who: monster, by: ray });
  release(game, monster, ray, aim);
  return true;
}

function spellRayOf({ species }: Creature): Ray | undefined {
  for (const attack of species.attacks) if (attack.type === "blow" && attack.spell !== undefined) return attack.spell;
  return undefined;
}

/** Zaps, breathes or casts a ray at the hero, if the monster has one and a line for it. Returns whether it did. */
function fireRayAtHero(game: Game, monster: Creature): boolean {
  const { level, hero } = game;
  if ((attackWand(monster) ?? monster.species.breath ?? spellRayOf(monster)) === undefined) return false;
  const target = locateHero(game, monster);
  const direction = lineOfFire(level, monster.square, target);
  const isAdjacent = distance(level, monster.square, hero.square) === 1;
  if (direction === undefined || (isAdjacent && isWarded(game, hero.square) && fearsElbereth(game.rules, monster)))
    return false;
  // Steam hides the hero.
  if (level.steam.length > 0 && !game.sight.reaches(monster.square)) return false;
  const aim: Aim = { type: "direction", direction };
  if (zapsWand(game, monster, aim, isAdjacent)) return true;
  return !isAdjacent && (breathes(game, monster, aim) || castsRay(game, monster, aim));
}

/** One of Omega's monsters throws its ball or bolt on half of its actions. */
function hurlsMissile(game: Game, monster: Creature): boolean {
  const { level, hero } = game;
  const missile = monster.species.missile;
  if (missile === undefined || monster.statuses.blind > 0 || !game.sight.reaches(monster.square)) return false;
  const range = distance(level, monster.square, hero.square);
  if (range < missile.nearest || range > missile.farthest || game.dice.oneIn(2)) return false;
  hurl(game, monster, { type: "square", ...pointOf(level, hero.square) });
  return true;
}

/** A shot that takes the place of a blow or a step. Returns whether the monster took one. */
export function fireInPlace(game: Game, monster: Creature): boolean {
  const isAdjacent = distance(game.level, monster.square, game.hero.square) === 1;
  return isAdjacent ? fireRayAtHero(game, monster) : hurlsMissile(game, monster);
}

/** A monster that has taken its step fires in the same action, so it closes in, or flees, while it shoots. */
export function fireAfterStep(game: Game, monster: Creature): void {
  if (game.rules.warnings || monster.hp === 0) return;
  game.sight.update(game.hero);
  fireRayAtHero(game, monster);
}
