import type { Band, Rank } from "../content/band.js";
import { monsters } from "../content/species.js";
import { wardsOf } from "../content/wards.js";
import { allSquares, blockAround, distance, type Square } from "../core/grid.js";
import { ranked } from "../core/ranked.js";
import { isFree } from "../engine/hazards.js";
import { changed, isStick } from "../engine/items/item.js";
import { lettered } from "../engine/items/pack.js";
import { addMonster } from "../engine/level.js";
import { usualHp } from "../engine/monsters/spawning.js";
import { Property } from "../engine/property.js";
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
  for (const item of rollDrops(stocking, rank.underfoot)) level.items = [...level.items, { square, item }];
  const species = monsters.get(rank.species);
  const least = stocking.rules.fumbles && species.spell ? LEAST_SURE_CASTER : 0;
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
  const nearest = (squares: readonly Square[], to: Square) => ranked(squares, (square) => distance(level, square, to));
  const members = band.flatMap((rank) => new Array<Rank>(rank.count).fill(rank));
  const taken = level.monsters.map(({ square }) => square);
  const free = room.filter((square) => !taken.includes(square));
  const dry = stocking.dice
    .shuffled(free)
    .filter((square) => isWalkable(terrainAt(level, square)) && distance(level, square, entrance) >= ELBOW_ROOM);
  // Leaving every other square empty keeps one straight shot from ending the fight.
  const spread = stocking.dice.shuffled(nearest(dry, centre).slice(0, 3 * members.length));
  const posts = nearest(spread.slice(0, members.length), entrance);
  const isWet = (square: Square): boolean => terrainAt(level, square) === Terrain.Pool;
  const pools = nearest(
    free.filter((square) => isWet(square) && distance(level, square, entrance) > 2),
    centre,
  );
  return members.flatMap((rank) => {
    const square = (monsters.get(rank.species).traits.swims ? pools : posts).shift();
    return square === undefined ? [] : enlist(level, stocking, rank, square, alertness);
  });
}

/** Takes the first of these squares that have open ground all round, so that no keg blocks a way. */
export function standKegs(level: Level, room: readonly Square[], count: number): void {
  const keg = monsters.get("powder keg");
  const kegs: Square[] = [];
  const isOpen = (square: Square): boolean => isWalkable(terrainAt(level, square)) && !kegs.includes(square);
  for (const square of room) {
    const isTaken = [...level.monsters, ...level.exits].some((other) => other.square === square);
    if (kegs.length < count && !isTaken && blockAround(level, square).every(isOpen)) kegs.push(square);
  }
  for (const square of kegs) addMonster(level, keg, square, { hp: usualHp(keg, 0) });
}

/** Brings a ward's court to Demogorgon's side, and its keepers far and wide. They take a turn to find their feet. */
export function callCourt(game: Game, ward: number, centre: Square): void {
  const { level, dice, rules, hero } = game;
  const { court = [], keepers } = wardsOf(game.seed)[ward] ?? {};
  const room = allSquares(level).filter((square) => isFree(game, square) && game.walkingTrail.from(game, square) < 20);
  const stocking = { dice, rules, depth: level.place.depth };
  const called = muster(level, stocking, court, room, centre, hero.square, "awake");
  const taken = [hero.square];
  while (keepers !== undefined && taken.length <= keepers.count) {
    const free = room.filter((square) => called.every((who) => who.square !== square));
    const post = ranked(free, (square) => Math.min(...taken.map((other) => distance(level, square, other)))).at(-1);
    if (post === undefined) break;
    taken.push(post);
    called.push(enlist(level, stocking, keepers, post, "awake"));
  }
  for (const who of called) {
    who.energy = -who.species.speed;
    game.occupants[who.square] = who;
  }
}
