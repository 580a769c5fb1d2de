import { areaOf } from "../core/grid.js";
import { RandomStream, type StreamState } from "../core/random.js";
import { cloneCreature } from "./creature.js";
import { createLevel } from "./level.js";
import { LiveFate } from "./live-fate.js";
import { Trail } from "./monsters/trail.js";
import { copyDeeds, copySheet } from "./sheet.js";
import { HeroSight } from "./sight/sight.js";
import type { Creature, Game, Level, State, World } from "./state.js";
import { isFlyable, isWalkable } from "./terrain.js";

/** A game at one moment. Later play never changes it, and it can be restored any number of times. */
export interface Snapshot {
  readonly state: State;
  readonly stream: StreamState;
}

function occupantsOf(level: Level, hero: Creature): (Creature | null)[] {
  const occupants = new Array<Creature | null>(areaOf(level)).fill(null);
  for (const monster of level.monsters) if (monster.hp > 0) occupants[monster.square] = monster;
  occupants[hero.square] = hero;
  return occupants;
}

/** Makes a game of a state, before the hero has looked around. Working out odds needs no more. */
export function assembleGame(world: World, state: State, stream: RandomStream): Game {
  const { level, hero } = state;
  return {
    seed: state.seed,
    rules: state.rules,
    heat: state.heat,
    role: state.role,
    sandbox: state.sandbox,
    appearances: state.appearances,
    hero,
    sheet: state.sheet,
    deeds: state.deeds,
    level,
    turn: state.turn,
    actions: state.actions,
    outcome: state.outcome,
    world,
    stream,
    dice: stream,
    fate: new LiveFate(stream),
    isSteady: false,
    isImagined: false,
    probe: null,
    onEvent: null,
    onDetail: null,
    occupants: occupantsOf(level, hero),
    sight: new HeroSight(level),
    walkingTrail: new Trail(level, isWalkable),
    flyingTrail: new Trail(level, isFlyable),
    fuses: [],
    slain: [],
    aftermath: [],
  };
}

/** Makes a game of a state, which it takes over. */
export function startGame(world: World, state: State, stream: RandomStream): Game {
  const game = assembleGame(world, state, stream);
  game.sight.lookAround(game.hero);
  return game;
}

export function enterLevel(game: Game, level: Level): void {
  game.level = level;
  game.occupants = occupantsOf(level, game.hero);
  game.sight = new HeroSight(level);
  game.walkingTrail = new Trail(level, isWalkable);
  game.flyingTrail = new Trail(level, isFlyable);
}

/** A copy that shares the hero and the level. */
export function copyState(state: State): State {
  const { seed, rules, heat, role, sandbox, appearances, hero, level, turn, actions, outcome } = state;
  const sheet = copySheet(state.sheet);
  const deeds = copyDeeds(state.deeds);
  return { seed, rules, heat, role, sandbox, appearances, hero, sheet, deeds, level, turn, actions, outcome };
}

function cloneState(state: State): State {
  const { level } = state;
  const copies = {
    terrain: level.terrain.slice(),
    memory: level.memory.slice(),
    monsters: level.monsters.map(cloneCreature),
  };
  return Object.assign(copyState(state), {
    hero: cloneCreature(state.hero),
    level: createLevel(level, level.place, { ...level, ...copies }),
  });
}

export function takeSnapshot(game: Game): Snapshot {
  return { state: cloneState(game), stream: game.stream.state() };
}

export function restoreSnapshot(world: World, snapshot: Snapshot): Game {
  return startGame(world, cloneState(snapshot.state), RandomStream.resume(snapshot.stream));
}

/** An independent copy, with no listeners. Its dice go on as the original's would, unless it is given others. */
export function cloneGame(game: Game, stream = RandomStream.resume(game.stream.state())): Game {
  return startGame(game.world, cloneState(game), stream);
}
