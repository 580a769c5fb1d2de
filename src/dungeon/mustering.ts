import type { Band, Rank } from "../content/band.js";
import { COURT } from "../content/bands.js";
import { monsters } from "../content/species.js";
import { allSquares, distance, type Square } from "../core/grid.js";
import { isFree } from "../engine/hazards.js";
import { changed, isStick } from "../engine/items/item.js";
import { lettered } from "../engine/items/pack.js";
import { addMonster } from "../engine/level.js";
import { Property } from "../engine/property.js";
import { attackOf } from "../engine/species.js";
import type { Alertness, Creature, Game, Level } from "../engine/state.js";
import { statusesOf } from "../engine/status.js";
import { isWalkable, Terrain, terrainAt } from "../engine/terrain.js";
import { rollDrops, type Stocking } from "./drops.js";

/** Longer than any level lasts. */
const HASTE = statusesOf({ fast: 9999 });
/** Where casters fumble, any below this level always do. */
const LEAST_SURE_CASTER = 3;
/** Nobody starts, or is called, nearer to the hero than this. */
export const ELBOW_ROOM = 4;

function enlist(level: Level, stocking: Stocking, rank: Rank, square: Square, alertness: Alertness): Creature {
  // Nobody would carry a stick that goes off in the hand.
  const pack = rollDrops(stocking, stocking.dice.chance(rank.packChance ?? 1) ? rank.pack : []).map((item) =>
    isStick(item.kind) ? changed(item, { blessing: 0, blessingKnown: true }) : item,
  );
  level.items = [...level.items, ...rollDrops(stocking, rank.underfoot).map((item) => ({ square, item }))];
  const species = monsters.get(rank.species);
  const least = stocking.rules.fumbles && attackOf(species, "spell") ? LEAST_SURE_CASTER : 0;
  return addMonster(level, species, square, {
    hp: rank.hp,
    level: Math.max(least, rank.level ?? species.level),
    fixedAc: rank.ac,
    innate: (rank.properties ?? 0) | (stocking.rules.wary ? Property.Flanking : 0),
    statuses: rank.isHasted ? HASTE : undefined,
    inventory: lettered(pack),
    alertness,
  });
}

/** Stands a band round `centre` on the squares of `room`, with its front rank toward `entrance`. */
export function muster(
  level: Level,
  stocking: Stocking,
  band: Band,
  room: readonly Square[],
  centre: Square,
  entrance: Square,
  alertness: Alertness,
): Creature[] {
  const gap = (from: Square) => (one: Square, other: Square) =>
    distance(level, one, from) - distance(level, other, from);
  const members = band.flatMap((rank) => Array.from({ length: rank.count }, () => rank));
  const free = stocking.dice
    .shuffled(room)
    .filter((square) => distance(level, square, entrance) >= ELBOW_ROOM)
    .sort(gap(centre));
  const isWet = (square: Square): boolean => terrainAt(level, square) === Terrain.Pool;
  // Leaving every other square empty keeps one straight shot from ending the fight.
  const dry = free.filter((square) => isWalkable(terrainAt(level, square)));
  const posts = stocking.dice
    .shuffled(dry.slice(0, 3 * members.length))
    .slice(0, members.length)
    .sort(gap(entrance));
  const pools = room.filter((square) => isWet(square) && distance(level, square, entrance) > 2).sort(gap(centre));
  return members.flatMap((rank) => {
    const square = (monsters.get(rank.species).traits.swims ? pools : posts).shift();
    return square === undefined ? [] : enlist(level, stocking, rank, square, alertness);
  });
}

/** Brings one wave of Demogorgon's court to his side. They take a turn to find their feet. */
export function callCourt(game: Game, wave: number, centre: Square): void {
  const { level, dice, rules, hero } = game;
  const room = allSquares(level).filter((square) => isFree(game, square) && game.walkingTrail.from(game, square) < 20);
  const stocking = { dice, rules, depth: level.place.depth };
  for (const who of muster(level, stocking, COURT[wave] ?? [], room, centre, hero.square, "awake")) {
    who.energy = -who.species.speed;
    game.occupants[who.square] = who;
  }
}
