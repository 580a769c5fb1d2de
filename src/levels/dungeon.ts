import { SPECIES } from "../content/species.js";
import { allSquares, squareAt } from "../core/grid.js";
import { RandomStream } from "../core/random.js";
import { createLevel } from "../engine/level.js";
import { spawnMonster } from "../engine/monsters/spawning.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Arrival, Place } from "../engine/state.js";
import { Terrain } from "../engine/terrain.js";

/** One screen at 80×24, beside the sidebar and above the messages. */
export const LEVEL_SIZE = { width: 56, height: 18 } as const;

/** Where a seed's game is at this depth if nothing was chosen: its first level, or what lies under a map's stairs. */
export function usualPlace(_seed: string, depth: number): Place | undefined {
  return depth > 8 ? undefined : { depth, area: "the Dungeons" };
}

export function buildLevel(seed: string, _rules: Ruleset, place: Place): Arrival {
  const dice = RandomStream.of(seed, `level ${place.depth} ${place.area}`);
  const stairs = squareAt(LEVEL_SIZE, 50, 9);
  const below = usualPlace(seed, place.depth + 1);
  const level = createLevel(LEVEL_SIZE, place, { exits: below ? [{ square: stairs, to: below }] : [] });
  for (const square of allSquares(level)) level.terrain[square] = dice.oneIn(9) ? Terrain.Wall : Terrain.Floor;
  const [start = 0, ...free] = dice.shuffled(
    allSquares(level).filter((square) => level.terrain[square] === Terrain.Floor),
  );
  level.terrain[stairs] = Terrain.StairsDown;
  const natives = SPECIES.filter(({ level, traits }) => level <= place.depth * 2 && !traits.inert);
  for (const square of free.slice(0, 8)) spawnMonster(level, dice, dice.pick(natives), square, { alertness: "dozing" });
  return { level, start };
}
