import { distance } from "../../core/grid.js";
import { scares } from "../elbereth.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { isWater, terrainAt } from "../terrain.js";
import { ACTION_COST } from "../turn.js";
import { attackHero } from "./attacking.js";
import { useBelongings } from "./belongings.js";
import { shoot } from "./shooting.js";
import { approach, flee, wander } from "./stepping.js";
import { doze } from "./waking.js";

/** One thing that a monster may do. Returns whether it took the monster's action. */
type Move = (game: Game, monster: Creature) => boolean;

function when(applies: Move, take: (game: Game, monster: Creature) => void): Move {
  return (game, monster) => {
    if (!applies(game, monster)) return false;
    take(game, monster);
    return true;
  };
}

const isBesideHero: Move = ({ level, hero }, monster) => distance(level, monster.square, hero.square) === 1;

function isLost(game: Game, monster: Creature): boolean {
  const { confused, blind } = monster.statuses;
  return (confused > 0 || (blind > 0 && !isBesideHero(game, monster))) && !game.dice.oneIn(3);
}

/** The rest of a fast monster's turn goes with it, and is told once. */
function loseTurn(game: Game, who: Creature): void {
  who.energy %= ACTION_COST;
  game.onEvent?.({ type: "staggered", who });
}

/** An eel out of water only tries to get back, and dries out a point at a time, never to death. */
function flounder(game: Game, eel: Creature): void {
  if (eel.hp > 1) eel.hp--;
  wander(game, eel);
}

const MOVES = {
  doze,
  reel: when((_, { statuses }) => statuses.stunned > 0, loseTurn),
  flounder: when(({ level }, { square }) => !isWater(terrainAt(level, square)), flounder),
  "shrink from Elbereth": when((game, monster) => isBesideHero(game, monster) && scares(game, monster), flee),
  "use belongings": useBelongings,
  flee: when((_, { statuses }) => statuses.scared > 0, flee),
  stumble: when(isLost, wander),
  shoot: (game, monster) => monster.statuses.blind === 0 && shoot(game, monster),
  strike: when(isBesideHero, attackHero),
  approach: when(() => true, approach),
} as const satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;

/** One action of one monster. */
export function monsterAction(game: Game, monster: Creature): void {
  if (isHelpless(monster.statuses)) return;
  // The gathered touch of death fades once the hero has got away.
  if (monster.threat === "touch of death" && monster.statuses.stunned === 0 && !isBesideHero(game, monster))
    monster.threat = null;
  for (const name of monster.species.moves) if (MOVES[name](game, monster)) return;
}
