import { DIRECTIONS, directionTo, type Heading, step } from "../../core/direction.js";
import { distance, isOnGrid, type Square, strideOf } from "../../core/grid.js";
import { creatureAt, isAstir } from "../creature.js";
import type { Ray } from "../discharge.js";
import { Flip, glanceOf } from "../effects/bounce.js";
import { fly } from "../effects/missile.js";
import { waysOut } from "../effects/optics.js";
import { canBeThrownOnto } from "../hazards.js";
import { identify } from "../items/identity.js";
import { type Shot, shotOf } from "../shot.js";
import { seesCreature } from "../sight/sight.js";
import type { Attack } from "../species.js";
import type { Creature, Game } from "../state.js";
import { isBarrier, isOptic, isSolid, isWalkable, terrainAt } from "../terrain.js";
import { commit } from "./commitment.js";
import { attackWand } from "./shooting.js";
import { canStepTo, stepTo } from "./stepping.js";

/** The turns that a shooter lets pass after it commits, the shot's own included. */
const REST = { wand: 4, breath: 5, ball: 5, bolt: 3 } as const;
const ROOTED_REST = 3;
/** A shooter that is this near comes no nearer. */
export const STANDING_RANGE = 5;
const OVERRUN = 2;

interface Commitment {
  readonly threat: keyof typeof REST;
  readonly mark: Square;
}

/** A monster's own reckoning of a ray: the range that it takes to reach the hero with nobody in between. */
function rangeToHero(game: Game, shot: Shot, from: Square, { dx, dy }: Heading, used = 0, hasBounced = false): number {
  const { level } = game;
  let square = from;
  for (let spent = used + 1; spent <= shot.shortestRange + 1; spent++) {
    square += dy * strideOf(level) + dx;
    const terrain = terrainAt(level, square);
    if (square === game.hero.square) return spent;
    if (isSolid(terrain)) {
      const flip = glanceOf(level, square, dx, dy);
      if (flip !== Flip.X && flip !== Flip.Y) break;
      if (flip === Flip.X) dx = -dx;
      else dy = -dy;
      spent += shot.bounceCost;
      hasBounced = true;
    } else if (isOptic(terrain)) {
      const ways = waysOut(terrain, { dx, dy }, hasBounced);
      if (ways.length > 0) return Math.min(...ways.map((way) => rangeToHero(game, shot, square, way, spent, true)));
    } else if (isBarrier(terrain) || (creatureAt(game, square) ?? shot.shooter) !== shot.shooter) break;
  }
  return Number.POSITIVE_INFINITY;
}

function aimRay(
  game: Game,
  monster: Creature,
  from: Square,
  ray: Ray,
  threat: Commitment["threat"],
): Commitment | null {
  const shot = shotOf(game, monster, ray);
  let shortest = Number.POSITIVE_INFINITY;
  let mark = 0;
  for (const direction of DIRECTIONS) {
    const range = rangeToHero(game, shot, from, direction);
    if (range >= shortest) continue;
    shortest = range;
    mark = step(game.level, from, direction);
  }
  return mark !== 0 && isOnGrid(game.level, mark) ? { threat, mark } : null;
}

/** It needs a straight run with at most one of its friends on it, and runs on past the hero. */
function aimStampede(game: Game, monster: Creature, from: Square): Commitment | null {
  const { level, hero } = game;
  const direction = directionTo(level, from, hero.square);
  if (direction === undefined) return null;
  let friends = 0;
  let mark = step(level, from, direction);
  for (; mark !== hero.square; mark = step(level, mark, direction)) {
    if ((creatureAt(game, mark) ?? monster) !== monster) friends++;
    if (friends > 1 || !isWalkable(terrainAt(level, mark)) || !canBeThrownOnto(terrainAt(level, mark))) return null;
  }
  for (let past = 0; past < OVERRUN && isWalkable(terrainAt(level, mark)); past++)
    if (canBeThrownOnto(terrainAt(level, step(level, mark, direction)))) mark = step(level, mark, direction);
  return { threat: "ball", mark };
}

/** A ball is aimed beside the hero, so that one step can get clear of it. */
function aimMissile(
  game: Game,
  monster: Creature,
  from: Square,
  attack: Extract<Attack, { type: "ball" }>,
): Commitment | null {
  const { level, hero } = game;
  const range = distance(level, from, hero.square);
  if (range < attack.nearest || range > attack.farthest) return null;
  if (attack.ball.isStampede) return aimStampede(game, monster, from);
  if (attack.ball.shape === "bolt")
    return fly(game, from, hero.square) === hero.square ? { threat: "bolt", mark: 0 } : null;
  const marks = DIRECTIONS.map((direction) => step(level, hero.square, direction)).filter(
    (mark) =>
      isOnGrid(level, mark) &&
      distance(level, from, mark) > 1 &&
      creatureAt(game, mark) === null &&
      (attack.ball.isLobbed || fly(game, from, mark) === mark),
  );
  const mark = marks[game.turn % marks.length];
  return mark === undefined ? null : { threat: "ball", mark };
}

function shotFrom(game: Game, monster: Creature, from: Square): Commitment | null {
  const wand = attackWand(monster)?.kind.discharge;
  const breath = monster.species.breath;
  const missile = monster.species.missile;
  if (wand?.shape === "ray") return aimRay(game, monster, from, wand, "wand");
  if (breath !== undefined) return aimRay(game, monster, from, breath, "breath");
  return missile === undefined ? null : aimMissile(game, monster, from, missile);
}

/** A gun that cannot move needs somebody to see the hero, so that it is no chore once its band is dead. */
function isSpotted({ level, sight }: Game): boolean {
  return level.monsters.some((who) => isAstir(who) && sight.reaches(who.square));
}

function canSnipe(game: Game, monster: Creature): boolean {
  if (monster.threat !== null || monster.statuses.blind > 0) return false;
  if (monster.species.traits.rooted && !isSpotted(game)) return false;
  // A lob needs no line, so nobody can wait safely round a corner.
  const hasLine = monster.species.missile?.ball.isLobbed || game.sight.reaches(monster.square);
  return hasLine && distance(game.level, monster.square, game.hero.square) > 1;
}

/** Commits to a shot, if there is one from here. Drawing a wand shows what it is. */
export function takeAim(game: Game, monster: Creature): boolean {
  const aim = game.turn >= monster.readyAt && canSnipe(game, monster) ? shotFrom(game, monster, monster.square) : null;
  if (aim === null) return false;
  const wand = attackWand(monster);
  if (wand !== undefined && seesCreature(game, monster)) identify(game, wand.kind);
  monster.readyAt = game.turn + (monster.species.traits.rooted ? ROOTED_REST : REST[aim.threat]);
  commit(game, monster, aim.threat, aim.mark);
  return true;
}

/** A monster with a wand or a missile hangs back while it has a shot, and sidesteps to find one. */
export function keepRange(game: Game, monster: Creature): boolean {
  const { level, hero } = game;
  if ((attackWand(monster) ?? monster.species.missile) === undefined || !canSnipe(game, monster)) return false;
  // One that could lob from behind a wall comes out all the same, so that it can be answered.
  if (distance(level, monster.square, hero.square) > STANDING_RANGE || !game.sight.reaches(monster.square))
    return false;
  if (shotFrom(game, monster, monster.square) !== null) return true;
  const post = DIRECTIONS.map((direction) => step(level, monster.square, direction)).find(
    (square) =>
      canStepTo(game, monster, square) && distance(level, square, hero.square) > 1 && shotFrom(game, monster, square),
  );
  if (post !== undefined) stepTo(game, monster, post);
  return post !== undefined;
}
