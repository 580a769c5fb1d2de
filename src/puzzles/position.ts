import { RandomStream } from "../core/random.js";
import { act } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import { assignCreature, assignLevel, assignState } from "../engine/assign.js";
import { cloneCreature } from "../engine/creature.js";
import { assembleGame, takeSnapshot } from "../engine/game.js";
import { OpenSight } from "../engine/sight/sight.js";
import type { Creature, Game, State } from "../engine/state.js";
import { terrainAt } from "../engine/terrain.js";
import type { MapFile } from "../formats/maps/map-file.js";
import { Branches } from "../odds/branches.js";
import { steady } from "../odds/steady.js";
import { newGame } from "../play/start/new-game.js";
import { STUDY_SEED } from "../play/start/seed.js";

// A position is a game that nobody changes. Play, the solver and the generator all go from one to the next by `advance`.

const NEVER_DRAWN = RandomStream.of("", "puzzle");

export type PuzzleStanding = "solved" | "died" | "open";

/** A copy to play on. Walls hide nothing in it. */
export function copyPosition(position: Game): Game {
  return withoutLuck(assembleGame(position.world, takeSnapshot(position).state, NEVER_DRAWN));
}

function withoutLuck(game: Game): Game {
  game.sight = new OpenSight(game.level);
  steady(game, () => 0);
  return game;
}

export function openingOf(map: MapFile): Game {
  return withoutLuck(newGame({ seed: STUDY_SEED, map }));
}

/** Mirrors are scenery, and need not be broken. */
export function foesOf({ level }: State): Creature[] {
  return level.monsters.filter(({ hp, species }) => hp > 0 && !species.traits.inert);
}

export function chargesOf({ hero }: State): number {
  return hero.inventory.reduce((total, { charges }) => total + charges, 0);
}

export function standingOf(position: State): PuzzleStanding {
  if (position.hero.hp === 0) return "died";
  return foesOf(position).length > 0 ? "open" : "solved";
}

/** Orders positions from the worst for the hero to the best. */
export function byProgress(a: State, b: State): number {
  const wounds = (position: State) => foesOf(position).reduce((total, { hp }) => total + hp, 0);
  const isAlive = ({ hero }: State) => Math.sign(hero.hp);
  return (
    isAlive(a) - isAlive(b) || foesOf(b).length - foesOf(a).length || wounds(b) - wounds(a) || a.hero.hp - b.hero.hp
  );
}

/** Makes a copy of one position into a copy of another of the same puzzle, which costs far less than a new one. */
export function rewind(game: Game, to: State): Game {
  const { level, hero, occupants } = game;
  for (const who of [hero, ...level.monsters]) occupants[who.square] = null;
  assignState(game, to);
  game.level = level;
  assignLevel(level, to.level);
  level.monsters = level.monsters.map(cloneCreature);
  for (const who of [assignCreature(hero, to.hero), ...level.monsters]) occupants[who.square] = who;
  const { terrain } = to.level;
  for (let square = 0; square < terrain.length; square++) {
    if (level.terrain[square] === terrain[square] && square !== hero.square) continue;
    level.terrain[square] = terrainAt(to.level, square);
    game.walkingTrail.invalidate(square);
    game.flyingTrail.invalidate(square);
  }
  return game;
}

export interface Advance {
  readonly position: Game;
  /** How each toss fell. */
  readonly tosses: readonly number[];
}

/**
 * Plays one action and the monsters' answer. Any toss falls the way that is worst for the hero. Given a `scratch` copy,
 * the result may be that copy, and holds only until it is used again.
 */
export function advance(from: Game, action: Action, scratch?: Game): Advance | Refusal {
  const branches = new Branches();
  let worst: Advance | undefined;
  do {
    const position = scratch && !worst ? rewind(scratch, from) : copyPosition(from);
    const tosses: number[] = [];
    steady(position, (count) => tosses[tosses.push(branches.choose(count)) - 1] ?? 0);
    const refusal = act(position, action);
    if (refusal !== null) return refusal;
    if (worst === undefined || byProgress(position, worst.position) < 0) worst = { position, tosses };
  } while (branches.advance());
  return worst;
}

/** Where a plan leads. It stops once the puzzle is settled, or at an action that is refused. */
export function follow(from: Game, plan: readonly Action[]): Game {
  let position = from;
  for (const action of plan) {
    const next = standingOf(position) === "open" ? advance(position, action) : "game over";
    if (typeof next === "string") break;
    position = next.position;
  }
  return position;
}
