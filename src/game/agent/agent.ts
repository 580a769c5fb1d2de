import { InputError } from "../../core/input-error.js";
import type { Game } from "../../engine/state.js";
import { viewOf } from "../../engine/view.js";
import { REFUSALS } from "../../text/refusals.js";
import { LONGEST_ACTION, parseAction } from "../parse-action.js";
import { play } from "../play.js";
import { forecast } from "./forecast.js";
import { NO_RESULT, observe, type Result, resultOf } from "./observation.js";

const ODDS_QUERY = /^\s*odds(\s+|$)/i;

/** The game's side of the agent protocol: one line of JSON for each line of input. */
export class Agent {
  private readonly game: Game;
  private lines = 0;

  constructor(game: Game) {
    this.game = game;
  }

  observation(last: Result = NO_RESULT): string {
    return JSON.stringify(observe(viewOf(this.game), last));
  }

  answer(line: string): string {
    this.lines++;
    try {
      if (line.length > LONGEST_ACTION) throw new InputError(`a line is at most ${LONGEST_ACTION} characters long`);
      if (ODDS_QUERY.test(line)) return this.odds(line.replace(ODDS_QUERY, ""));
      return this.observation(resultOf(play(this.game, parseAction(line))));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return JSON.stringify({ error: error.reason, line: this.lines });
    }
  }

  private odds(action: string): string {
    if (action === "") throw new InputError('odds needs an action, as in "odds zap a ne"');
    const odds = forecast(viewOf(this.game), parseAction(action));
    return JSON.stringify(
      typeof odds === "string" ? { error: REFUSALS[odds], refused: odds, line: this.lines } : { odds },
    );
  }
}
