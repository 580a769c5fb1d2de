import type { Action, Refusal } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import { parseAction } from "../formats/actions/parse-action.js";
import { splitRepeat } from "../formats/actions/repeat.js";
import { play } from "../play/play.js";
import { standingOf } from "../puzzles/position.js";
import type { Message } from "../text/message.js";
import { legalActions } from "./legal-actions.js";
import { NO_RESULT, type Observation, observe, type Result, resultOf } from "./observation.js";
import { isExplore, Pathfinder } from "./pathfinder.js";

export interface PlaythroughOptions {
  /** A puzzle is over once it is solved. */
  readonly isPuzzle: boolean;
  /** Stands in for `play`, to record the game. */
  readonly perform?: ((action: Action) => Message[] | Refusal) | undefined;
}

/** One game as a program plays it. The agent, the library and users' bots are all built on this. */
export class Playthrough {
  /** What came of the last line or action. */
  last = NO_RESULT;
  readonly isPuzzle: boolean;
  private readonly perform: (action: Action) => Message[] | Refusal;
  private readonly pathfinder: Pathfinder;

  constructor(
    readonly game: Game,
    { isPuzzle, perform = (action) => play(game, action) }: PlaythroughOptions,
  ) {
    this.isPuzzle = isPuzzle;
    this.perform = perform;
    this.pathfinder = new Pathfinder(game);
  }

  get isOver(): boolean {
    return this.game.outcome !== null || (this.isPuzzle && standingOf(this.game) === "solved");
  }

  /** Plays an action or `explore`. A repeat stops at a refusal, and its messages are gathered. */
  send(line: string): Result {
    const { text, repeats } = splitRepeat(line);
    const action = isExplore(text) ? undefined : parseAction(text);
    const messages: string[] = [];
    let refused: Result["refused"] = null;
    for (let done = 0; done < repeats && refused === null; done++) {
      const step = this.isOver ? resultOf("game over") : (action ?? this.pathfinder.step());
      const result = "verb" in step ? this.take(step) : step;
      refused = result.refused;
      for (const message of result.messages) messages.push(message);
    }
    this.last = { refused, messages };
    return this.last;
  }

  observe(): Observation {
    const observation = observe(this.game, this.last);
    return this.isOver && !observation.over ? { ...observation, over: true, outcome: { type: "won" } } : observation;
  }

  actions(): string[] {
    return this.isOver ? [] : legalActions(this.game);
  }

  private take(action: Action): Result {
    const result = resultOf(this.perform(action));
    if (result.refused === null) this.pathfinder.follow(action);
    return result;
  }
}
