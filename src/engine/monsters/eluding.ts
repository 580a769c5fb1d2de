import { allSquares, distance, type Square } from "../../core/grid.js";
import { relocate } from "../creature.js";
import { isFree } from "../hazards.js";
import { note, recall } from "../notes.js";
import { canStandOn } from "../passage.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { terrainAt } from "../terrain.js";
import { isHoldingAim, warpTo } from "./commitment.js";

const RETREAT = { nearest: 5, farthest: 7 } as const;

/** The free squares that are well away from the hero, but in sight. */
export function postsAwayFromHero(game: Game): Square[] {
  const { level, hero } = game;
  game.sight.update(hero);
  return allSquares(level).filter((square) => {
    const gap = distance(level, square, hero.square);
    return gap >= RETREAT.nearest && gap <= RETREAT.farthest && isFree(game, square) && game.sight.reaches(square);
  });
}

export function warpAway(game: Game, who: Creature): void {
  const posts = postsAwayFromHero(game);
  if (posts.length > 0) warpTo(game, who, game.dice.pick(posts));
}

/** The farthest monster in sight that could take its place. One that has aimed from where it stands is left there. */
function standInFor(game: Game, who: Creature): Creature | undefined {
  const { level, hero, sight } = game;
  const gap = ({ square }: Creature): number => distance(level, square, hero.square);
  return level.monsters
    .filter((other) => other !== who && other.hp > 0 && other.species.attacks.length > 0 && !isHoldingAim(other))
    .filter((other) => sight.reaches(other.square) && canStandOn(other, terrainAt(level, who.square)))
    .sort((one, other) => gap(other) - gap(one))[0];
}

/** After a new wound it leaves a guard to take the next shot. That takes none of its time, so hits never lock it down. */
export function slipAway(game: Game, who: Creature): void {
  const wounds = who.maxHp - who.hp;
  if (wounds > recall(who, "wounds") && !isHelpless(who.statuses) && !isHoldingAim(who)) {
    const guard = standInFor(game, who);
    if (guard === undefined) warpAway(game, who);
    else {
      const { square } = who;
      game.onEvent?.({ type: "traded-places", who });
      relocate(game, who, guard.square);
      relocate(game, guard, square);
      // The guard cleared the square that it left.
      game.occupants[who.square] = who;
    }
  }
  note(game, who, "wounds", wounds);
}
