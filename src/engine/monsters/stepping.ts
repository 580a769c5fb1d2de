import { DIRECTIONS, step } from "../../core/direction.js";
import { distance, type Square, squaredDistance, strideOf, xOf, yOf } from "../../core/grid.js";
import { creatureAt, isAstir, loosenGrip } from "../creature.js";
import { smudge } from "../elbereth.js";
import { landOn } from "../hazards.js";
import { setTerrain } from "../level.js";
import { canEnter } from "../passage.js";
import { has, Property } from "../property.js";
import { seesCreature } from "../sight/sight.js";
import type { Creature, Game } from "../state.js";
import { Terrain, terrainAt } from "../terrain.js";
import { ACTION_COST } from "../turn.js";
import { OFF_TRAIL } from "./trail.js";

/** What each neighbour adds to the cost of a flanker's step. */
const CROWDING = 20;
/** Nobody hurries this near to the hero, so none springs from behind a pillar. */
const LAST_STRETCH = 3;

export function canStepTo(game: Game, monster: Creature, square: Square): boolean {
  return creatureAt(game, square) === null && canEnter(monster, terrainAt(game.level, square));
}

function isRooted(game: Game, monster: Creature): boolean {
  const { rooted, weeping } = monster.species.traits;
  return rooted || monster.statuses.trapped > 0 || (weeping && seesCreature(game, monster));
}

export function stepTo(game: Game, monster: Creature, square: Square): void {
  if (square === monster.square || isRooted(game, monster)) return;
  if (terrainAt(game.level, square) === Terrain.ClosedDoor) {
    setTerrain(game, square, Terrain.OpenDoor);
    game.onEvent?.({ type: "opened-door", who: monster });
    return;
  }
  loosenGrip(game, monster);
  if (game.level.engravings.length > 0) smudge(game, square, 1);
  landOn(game, monster, square);
}

/** An intelligent monster keeps out of the hero's lines of fire as it comes. */
export function isWary({ species, statuses }: Pick<Creature, "species" | "statuses">): boolean {
  const isIntelligent = species.traits["uses items"] || species.spell !== undefined;
  return isIntelligent && statuses.blind === 0;
}

/**
 * How little a monster likes a square this far across and down from the hero. `gain` is how many steps nearer it is.
 */
function approachCost(across: number, down: number, gain: number, dodges: boolean): number {
  const crow = across * across + down * down;
  const isLinedUp = crow > 2 && (across === 0 || down === 0 || across * across === down * down);
  if (gain > 0) return crow + (dodges && isLinedUp ? 2e3 : 0);
  return crow + (gain === 0 && dodges && !isLinedUp ? 1e3 : 1e6);
}

function neighboursOf({ level, occupants }: Game, monster: Creature, square: Square): number {
  const stride = strideOf(level);
  let count = 0;
  for (let row = square - stride; row <= square + stride; row += stride) {
    for (let near = row - 1; near <= row + 1; near++) {
      const who = occupants[near];
      if (who && who !== monster && !who.isHero) count++;
    }
  }
  return count;
}

/** A gas spore is no company: it never attacks, and the hero may be unable to kill it safely. */
export function isLastOfBand({ level }: Game, monster: Creature): boolean {
  const isCompany = (who: Creature): boolean => who !== monster && isAstir(who) && who.species.burst === null;
  return has(monster, Property.Flanking) && !level.monsters.some(isCompany);
}

/** The square that a monster would step to on its way to the hero, or its own. */
export function nextStep(game: Game, monster: Creature): Square {
  const { level, hero } = game;
  const { swims, flies } = monster.species.traits;
  const trail = flies ? game.flyingTrail : game.walkingTrail;
  const steps = swims ? OFF_TRAIL : trail.from(game, monster.square);
  if (steps === OFF_TRAIL && !game.sight.reaches(monster.square)) return monster.square;
  // A dance with one straggler would be a chore.
  const dodges =
    game.rules.wary && isWary(monster) && game.sight.reaches(monster.square) && !isLastOfBand(game, monster);
  const across = xOf(level, monster.square) - xOf(level, hero.square);
  const down = yOf(level, monster.square) - yOf(level, hero.square);
  let best = monster.square;
  let least = approachCost(across, down, -1, dodges);
  for (const direction of DIRECTIONS) {
    const square = step(level, monster.square, direction);
    const x = across + direction.dx;
    const y = down + direction.dy;
    let gain = steps !== OFF_TRAIL && trail.known(square) < steps ? 1 : -1;
    // A sidestep must close the crow's distance, so that no monster dodges to and fro for ever.
    const mayDodge = dodges && gain < 0 && steps !== OFF_TRAIL && x * x + y * y < across * across + down * down;
    if (mayDodge && trail.from(game, square) === steps) gain = 0;
    let cost = approachCost(x, y, gain, dodges);
    if (cost >= least || !canStepTo(game, monster, square)) continue;
    if (has(monster, Property.Flanking)) cost += CROWDING * neighboursOf(game, monster, square);
    if (cost >= least) continue;
    best = square;
    least = cost;
  }
  return best;
}

/** The slow catch up while out of sight, so that a band comes as one and nobody has to wait for its stragglers. */
function hurries({ level, hero, sight }: Game, monster: Creature): boolean {
  if (!has(monster, Property.Flanking) || monster.species.speed > ACTION_COST || monster.hp === 0) return false;
  return distance(level, monster.square, hero.square) > LAST_STRETCH && !sight.reaches(monster.square);
}

export function approach(game: Game, monster: Creature): void {
  stepTo(game, monster, nextStep(game, monster));
  if (hurries(game, monster)) stepTo(game, monster, nextStep(game, monster));
}

export function fleeingStep(game: Game, monster: Creature): Square {
  const gap = (square: Square): number => squaredDistance(game.level, square, game.hero.square);
  let best = monster.square;
  for (const direction of DIRECTIONS) {
    const square = step(game.level, monster.square, direction);
    if (canStepTo(game, monster, square) && gap(square) > gap(best)) best = square;
  }
  return best;
}

export function flee(game: Game, monster: Creature): void {
  stepTo(game, monster, fleeingStep(game, monster));
}

export function wander(game: Game, monster: Creature): void {
  const square = step(game.level, monster.square, game.dice.pick(DIRECTIONS));
  if (canStepTo(game, monster, square)) stepTo(game, monster, square);
}
