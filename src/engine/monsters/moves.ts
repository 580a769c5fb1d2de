import { distance } from "../../core/grid.js";
import { memo } from "../../core/memo.js";
import { scares } from "../elbereth.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { isWater, terrainAt } from "../terrain.js";
import { ACTION_COST } from "../turn.js";
import { abscond } from "./absconding.js";
import { keepRange, takeAim } from "./aiming.js";
import { attackHero } from "./attacking.js";
import { useBelongings } from "./belongings.js";
import { isHoldingAim } from "./commitment.js";
import { fireAfterStep, fireInPlace } from "./firing.js";
import { flingFriend } from "./flinging.js";
import { gatherSpell, markWarp, withdraw } from "./gathering.js";
import { callTwin, crumbleWithMaster, divide, raiseThralls } from "./raising.js";
import { hangBack, lendVeils, standMirror } from "./screening.js";
import { ignite, smoulder } from "./smouldering.js";
import { steal } from "./stealing.js";
import { approach, flee, wander } from "./stepping.js";
import { doze } from "./waking.js";

/** One thing that a monster may do. Returns whether it took the monster's action. */
type Move = (game: Game, monster: Creature) => boolean;

/** Takes the action with a step, and then with any shot that goes with one. */
function stride(game: Game, monster: Creature, take: (game: Game, monster: Creature) => void): true {
  take(game, monster);
  fireAfterStep(game, monster);
  return true;
}

/** A move that exists only where attacks come with a warning. */
function warned(move: Move): Move {
  return (game, monster) => game.rules.warnings && move(game, monster);
}

const isBesideHero: Move = ({ level, hero }, monster) => distance(level, monster.square, hero.square) === 1;

function isLost(game: Game, monster: Creature): boolean {
  const { confused, blind } = monster.statuses;
  // Otherwise one flash of lightning would be the end of any caster.
  const sensesMinds = game.rules.warnings && monster.species.spell !== undefined;
  const gropes = blind > 0 && !sensesMinds && !isBesideHero(game, monster);
  return (gropes && !game.rules.warnings) || ((confused > 0 || gropes) && !game.dice.oneIn(3));
}

/** The rest of a fast monster's turn goes with it. */
function reel(_: Game, who: Creature): boolean {
  if (who.statuses.stunned === 0) return false;
  who.energy %= ACTION_COST;
  return true;
}

/** An eel out of water only tries to get back, and dries out a point at a time, never to death. */
function flounder(game: Game, eel: Creature): boolean {
  if (isWater(terrainAt(game.level, eel.square))) return false;
  if (eel.hp > 1) eel.hp--;
  wander(game, eel);
  return true;
}

function strike(game: Game, monster: Creature): boolean {
  if (!isBesideHero(game, monster)) return false;
  attackHero(game, monster);
  return true;
}

const MOVES = {
  doze,
  reel,
  "hold its aim": (_, monster) => isHoldingAim(monster),
  flounder,
  "shrink from Elbereth": (game, who) => isBesideHero(game, who) && scares(game, who) && stride(game, who, flee),
  "use belongings": useBelongings,
  flee: (game, who) => who.statuses.scared > 0 && stride(game, who, flee),
  stumble: (game, who) => isLost(game, who) && stride(game, who, wander),
  shoot: (game, monster) => (game.rules.warnings ? takeAim : fireInPlace)(game, monster),
  crumble: crumbleWithMaster,
  divide,
  abscond,
  smoulder,
  steal,
  "make off": (game, who) => who.inventory.length > 0 && abscond(game, who),
  ignite: warned(ignite),
  "call its twin": callTwin,
  "lend veils": lendVeils,
  "stand a mirror": standMirror,
  "hang back": hangBack,
  "raise the dead": (game, who) => (game.rules.warnings || who.species.traits.rooted) && raiseThralls(game, who),
  "fling a friend": warned(flingFriend),
  withdraw: warned(withdraw),
  warp: warned(markWarp),
  "gather a spell": warned(gatherSpell),
  "keep its range": warned(keepRange),
  strike,
  approach: (game, who) => stride(game, who, approach),
} as const satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;

const movesOf = memo((names: readonly MoveName[]): Move[] => names.map((name) => MOVES[name]));

/** One action of one monster. */
export function monsterAction(game: Game, monster: Creature): void {
  if (isHelpless(monster.statuses)) return;
  for (const move of movesOf(monster.species.moves)) if (move(game, monster)) return;
}
