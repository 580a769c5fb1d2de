import { gzipSync } from "node:zlib";
import { InputError } from "../../core/input-error.js";
import type { Action, Refusal } from "../../engine/action.js";
import { viewOf } from "../../engine/view.js";
import { parseAction } from "../../formats/actions/parse-action.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import { Recorder } from "../../formats/recordings/recorder.js";
import { stateHash } from "../../formats/stored/hash.js";
import { exactOdds } from "../../odds/exact.js";
import { type Figures, figuresOf } from "../../odds/figures.js";
import { play } from "../../play/play.js";
import { setupOf } from "../../play/start/named-setup.js";
import { newGame, type Setup } from "../../play/start/new-game.js";
import { freshSeed } from "../../play/start/seed.js";
import { writeWhole } from "../../storage/write-whole.js";
import { REFUSALS } from "../../text/refusals.js";
import { spellFigures } from "../../text/spell-figures.js";
import { type Forecast, forecast } from "../forecast.js";
import { type Observation, ownCopyOf, type Result } from "../observation.js";
import { Playthrough } from "../playthrough.js";
import { type ActionData, lineOf } from "./action.js";
import { checkArgument, checkFields, isObject, SEED, TEXT, WHOLE_NUMBER } from "./arguments.js";
import type { RoleName, RulesetName } from "./names.js";
import { type GameSnapshot, playthroughFrom, snapshotOf } from "./snapshot.js";

export interface NewGameOptions {
  /** Any text; a number stands for its digits. A fresh seed if left out. */
  readonly seed?: string | number | undefined;
  readonly role?: RoleName | undefined;
  readonly rules?: RulesetName | undefined;
  /** From 0, the default, to 5. */
  readonly heat?: number | undefined;
  readonly map?: MapFile | undefined;
}

/** A game in progress. An argument that cannot be read throws an `InputError` and changes nothing. */
export interface LibraryGame {
  readonly seed: string;
  readonly turn: number;
  /** Whether the hero has died, won, or solved the puzzle. */
  readonly over: boolean;
  /** Plays an action, and then the world up to the hero's next. */
  act(action: ActionData | string): Result;
  /** Takes one step of exploring, or toward the stairs once that is done. */
  explore(): Result;
  /** The hero's actions that would not be refused. */
  actions(): string[];
  /** What the hero knows now, with the result of the last action. Later play does not change it. */
  observe(): Observation;
  /** An action's odds as far as the hero knows. It costs no turn, and throws if the action would be refused. */
  odds(action: ActionData | string): Forecast;
  /** As `odds`, but with unseen monsters, unseen terrain and unidentified items as they really are. */
  trueOdds(action: ActionData | string): Figures;
  snapshot(): GameSnapshot;
  /** The hash of the whole state, as `brainfire replay --verify` prints it. */
  hash(): string;
  /** Starts again with the options of `createGame`, and with this seed if one is given. */
  reset(seed?: string | number): Observation;
  /** Writes a recording of the game so far, compressed if the name ends in `.gz`. It never writes over a file. */
  saveRecording(path: string): void;
}

/** How a game began, and what has been played since. A restored game has none. */
interface GameHistory {
  readonly options: NewGameOptions;
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

const OPTIONS = {
  seed: SEED,
  role: TEXT,
  rules: TEXT,
  heat: WHOLE_NUMBER,
  map: ["what loadMap or parseMap returns", (map: unknown) => isObject(map) && map.terrain instanceof Uint8Array],
} as const;

function begin(options: NewGameOptions, seed = options.seed): [Playthrough, GameHistory] {
  const setup = setupOf({ ...options, seed: `${seed ?? freshSeed(`${Math.random()}`)}` });
  const game = newGame(setup);
  const actions: Action[] = [];
  const perform = (action: Action) => {
    const told = play(game, action);
    if (typeof told !== "string") actions.push(action);
    return told;
  };
  return [new Playthrough(game, { isPuzzle: setup.map?.puzzle !== undefined, perform }), { options, setup, actions }];
}

/** The game is played again to record it, so that play itself pays nothing. */
function* recordingLines({ setup, actions }: GameHistory): Generator<string> {
  const lines: string[] = [];
  const recorder = Recorder.start(setup, (line) => lines.push(line), "library");
  for (const action of actions) {
    recorder.play(action);
    yield* lines.splice(0);
  }
  yield* lines;
}

function unrefused<Odds extends object>(odds: Odds | Refusal): Odds {
  if (typeof odds === "string") throw new InputError(REFUSALS[odds]);
  return odds;
}

class GuardedGame implements LibraryGame {
  /** Private at run time too, so that logging a game shows nothing that the hero cannot see. */
  #current: Playthrough;
  #history: GameHistory | undefined;

  constructor(current: Playthrough, history?: GameHistory) {
    this.#current = current;
    this.#history = history;
  }

  get seed(): string {
    return this.#current.game.seed;
  }

  get turn(): number {
    return this.#current.game.turn;
  }

  get over(): boolean {
    return this.#current.isOver;
  }

  act(action: ActionData | string): Result {
    return this.#current.send(lineOf(action));
  }

  explore(): Result {
    return this.act("explore");
  }

  actions(): string[] {
    return this.#current.actions();
  }

  observe(): Observation {
    return ownCopyOf(this.#current.observe());
  }

  odds(action: ActionData | string): Forecast {
    return unrefused(forecast(viewOf(this.#current.game), parseAction(lineOf(action))));
  }

  trueOdds(action: ActionData | string): Figures {
    const [{ game }, parsed] = [this.#current, parseAction(lineOf(action))];
    return { ...figuresOf(unrefused(exactOdds(game, parsed))), ...spellFigures(game, parsed) };
  }

  snapshot(): GameSnapshot {
    return snapshotOf(this.#current);
  }

  hash(): string {
    return stateHash(this.#current.game);
  }

  reset(seed?: string | number): Observation {
    if (seed !== undefined) checkArgument("reset's seed", seed, SEED);
    [this.#current, this.#history] = begin(this.#historyFor("reset").options, seed);
    return this.observe();
  }

  saveRecording(path: string): void {
    checkArgument("saveRecording's path", path, TEXT);
    const lines = recordingLines(this.#historyFor("saveRecording"));
    writeWhole(path, /\.gz$/i.test(path) ? gzipSync([...lines].join("")) : lines);
  }

  #historyFor(call: string): GameHistory {
    if (this.#history !== undefined) return this.#history;
    throw new InputError(`${call} needs a game from createGame, as a restored game does not know how it began`);
  }
}

export function guarded(current: Playthrough): LibraryGame {
  return new GuardedGame(current);
}

/** Starts a game in the dungeon, or on a map. */
export function createGame(options: NewGameOptions = {}): LibraryGame {
  checkArgument("createGame's options", options, ['an object, such as { seed: "42" }', isObject]);
  checkFields("option", options, OPTIONS);
  return new GuardedGame(...begin({ ...options }));
}

/** A new game that goes on from a snapshot, from its JSON text, or from that text parsed. */
export function restoreGame(snapshot: GameSnapshot | object | string): LibraryGame {
  return guarded(playthroughFrom(snapshot));
}
