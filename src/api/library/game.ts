import { InputError } from "../../core/input-error.js";
import type { Refusal } from "../../engine/action.js";
import type { Game as EngineGame } from "../../engine/state.js";
import { viewOf } from "../../engine/view.js";
import { stateHash } from "../../formats/stored/hash.js";
import { exactOdds } from "../../odds/exact.js";
import { type Figures, figuresOf } from "../../odds/figures.js";
import { play } from "../../play/play.js";
import { type NamedSetup, setupOf } from "../../play/start/named-setup.js";
import { newGame } from "../../play/start/new-game.js";
import { freshSeed } from "../../play/start/seed.js";
import { REFUSALS } from "../../text/refusals.js";
import { type Forecast, forecast } from "../agent/forecast.js";
import { NO_RESULT, type Observation, observe, type Result, resultOf } from "../agent/observation.js";
import { type Action, readAction } from "./action.js";
import { gameFrom, type Snapshot, snapshotOf } from "./snapshot.js";

export interface GameOptions extends Omit<NamedSetup, "seed"> {
  /** Any text; a number stands for its digits. A fresh seed if left out. */
  readonly seed?: string | number | undefined;
}

/** A game in progress. An action that cannot be read throws an `InputError` and changes nothing. */
export interface Game {
  readonly seed: string;
  readonly turn: number;
  readonly over: boolean;
  /** Plays an action, and then the world up to the hero's next. */
  act(action: Action | string): Result;
  /** What the hero knows now, with the result of the last action. Later play does not change it. */
  observe(): Observation;
  /** An action's odds as far as the hero knows. It costs no turn, and throws if the action would be refused. */
  odds(action: Action | string): Forecast;
  /** As `odds`, but with unseen monsters, unseen terrain and unidentified items as they really are. */
  trueOdds(action: Action | string): Figures;
  snapshot(): Snapshot;
  /** The hash of the whole state, as `brainfire replay --verify` prints it. */
  hash(): string;
}

function unrefused<Odds extends object>(odds: Odds | Refusal): Odds {
  if (typeof odds === "string") throw new InputError(REFUSALS[odds]);
  return odds;
}

class GuardedGame implements Game {
  /** Private at run time too, so that logging a game shows nothing that the hero cannot see. */
  readonly #game: EngineGame;
  #last = NO_RESULT;

  constructor(game: EngineGame) {
    this.#game = game;
  }

  get seed(): string {
    return this.#game.seed;
  }

  get turn(): number {
    return this.#game.turn;
  }

  get over(): boolean {
    return this.#game.outcome !== null;
  }

  act(action: Action | string): Result {
    this.#last = resultOf(play(this.#game, readAction(action)));
    return this.#last;
  }

  observe(): Observation {
    return structuredClone(observe(viewOf(this.#game), this.#last));
  }

  odds(action: Action | string): Forecast {
    return unrefused(forecast(viewOf(this.#game), readAction(action)));
  }

  trueOdds(action: Action | string): Figures {
    return figuresOf(unrefused(exactOdds(this.#game, readAction(action))));
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#game);
  }

  hash(): string {
    return stateHash(this.#game);
  }
}

/** Starts a game in the dungeon, or on a map. */
export function createGame(options: GameOptions = {}): Game {
  const seed = `${options.seed ?? freshSeed(`${Math.random()}`)}`;
  return new GuardedGame(newGame(setupOf({ ...options, seed })));
}

/** A new game that goes on from a snapshot, from its JSON text, or from that text parsed. */
export function restoreGame(snapshot: Snapshot | object | string): Game {
  return new GuardedGame(gameFrom(snapshot));
}
