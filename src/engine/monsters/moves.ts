import { distance } from "../../core/grid.js";
import { scares } from "../elbereth.js";
import { attackOf } from "../species.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { isWater, terrainAt } from "../terrain.js";
import { ACTION_COST } from "../turn.js";
import { keepRange, takeAim } from "./aiming.js";
import { attackHero } from "./attacking.js";
import { useBelongings } from "./belongings.js";
import { isHoldingAim } from "./commitment.js";
import { slipAway } from "./eluding.js";
import { fireAfterStep, fireInPlace } from "./firing.js";
import { gatherSpell, markWarp, withdraw } from "./gathering.js";
import { crumbleWithMaster, raiseThralls } from "./raising.js";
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

function stepWhen(applies: Move, take: (game: Game, monster: Creature) => void): Move {
  return when(applies, (game, monster) => {
    take(game, monster);
    fireAfterStep(game, monster);
  });
}

/** A move that exists only where attacks come with a warning. */
function warned(move: Move): Move {
  return (game, monster) => game.rules.warnings && move(game, monster);
}

const isBesideHero: Move = ({ level, hero }, monster) => distance(level, monster.square, hero.square) === 1;

function isLost(game: Game, monster: Creature): boolean {
  const { confused, blind } = monster.statuses;
  // Otherwise one flash of lightning would be the end of any caster.
  const sensesMinds = game.rules.warnings && attackOf(monster.species, "spell") !== undefined;
  const gropes = blind > 0 && !sensesMinds && !isBesideHero(game, monster);
  return (gropes && !game.rules.warnings) || ((confused > 0 || gropes) && !game.dice.oneIn(3));
}

/** The rest of a fast monster's turn goes with it. */
function loseTurn(_: Game, who: Creature): void {
  who.energy %= ACTION_COST;
}

/** An eel out of water only tries to get back, and dries out a point at a time, never to death. */
function flounder(game: Game, eel: Creature): void {
  if (eel.hp > 1) eel.hp--;
  wander(game, eel);
}

const MOVES = {
  doze,
  "slip away": warned(slipAway),
  reel: when((_, { statuses }) => statuses.stunned > 0, loseTurn),
  "hold its aim": (_, monster) => isHoldingAim(monster),
  flounder: when(({ level }, { square }) => !isWater(terrainAt(level, square)), flounder),
  "shrink from Elbereth": stepWhen((game, monster) => isBesideHero(game, monster) && scares(game, monster), flee),
  "use belongings": useBelongings,
  flee: stepWhen((_, { statuses }) => statuses.scared > 0, flee),
  stumble: stepWhen(isLost, wander),
  shoot: (game, monster) => (game.rules.warnings ? takeAim : fireInPlace)(game, monster),
  crumble: crumbleWithMaster,
  "raise the dead": warned(raiseThralls),
  withdraw: warned(withdraw),
  warp: warned(markWarp),
  "gather a spell": warned(gatherSpell),
  "keep its range": warned(keepRange),
  strike: when(isBesideHero, attackHero),
  approach: stepWhen(() => true, approach),
} as const satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;

/** One action of one monster. */
export function monsterAction(game: Game, monster: Creature): void {
  if (isHelpless(monster.statuses)) return;
  for (const name of monster.species.moves) if (MOVES[name](game, monster)) return;
}
