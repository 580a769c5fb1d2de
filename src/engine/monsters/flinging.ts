import { distance, type Square, squaredDistance } from "../../core/grid.js";
import { relocate } from "../creature.js";
import { freeNeighbours } from "../hazards.js";
import { sendReeling } from "../reeling.js";
import type { Creature, Game } from "../state.js";

const FLINGING = { nearest: 3, farthest: 8, grasp: 2, rest: 2 } as const;

function canBeFlung({ hp, alertness, threat, species: { traits, attacks } }: Creature): boolean {
  const isFixed = traits.unique || traits.rooted || traits.swims;
  return hp > 0 && alertness === "awake" && threat === null && attacks.length > 0 && !isFixed;
}

/** A friend lands behind the hero, to cut off the retreat. It lands reeling, so that no blow comes unannounced. */
export function flingFriend(game: Game, thrower: Creature): boolean {
  const { level, hero, turn } = game;
  const gap = distance(level, thrower.square, hero.square);
  if (turn < thrower.readyAt || gap < FLINGING.nearest || gap > FLINGING.farthest) return false;
  const friend = level.monsters.find(
    (who) =>
      canBeFlung(who) &&
      who.statuses.braced === 0 &&
      distance(level, who.square, thrower.square) <= FLINGING.grasp &&
      distance(level, who.square, hero.square) > 1,
  );
  const reach = (square: Square): number => squaredDistance(level, square, thrower.square);
  const [landing] = freeNeighbours(game, hero.square).sort((one, other) => reach(other) - reach(one));
  if (friend === undefined || landing === undefined || !game.sight.reaches(thrower.square)) return false;
  thrower.readyAt = turn + FLINGING.rest;
  game.onEvent?.({ type: "flung-friend", who: thrower });
  relocate(game, friend, landing);
  sendReeling(game, friend);
  return true;
}
