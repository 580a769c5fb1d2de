import { InputError } from "../../core/input-error.js";
import { safeJson } from "../../core/safe-text.js";
import type { Game } from "../../engine/state.js";
import { viewOf } from "../../engine/view.js";
import { LONGEST_ACTION, parseAction } from "../../formats/actions/parse-action.js";
import { play } from "../../play/play.js";
import { REFUSALS } from "../../text/refusals.js";
import { forecast } from "./forecast.js";
import { NO_RESULT, observe, resultOf } from "./observation.js";

const ODDS_QUERY = /^\s*odds(\s+|$)/i;

/** The game's side of the agent protocol: a first observation, and then one line of JSON for each line of input. */
export class Agent {
  private lines = 0;

  constructor(private readonly game: Game) {}

  opening(): string {
    return safeJson(observe(viewOf(this.game), NO_RESULT));
  }

  answer(line: string): string {
    this.lines++;
    try {
      if (line.length > LONGEST_ACTION) throw new InputError(`a line is at most ${LONGEST_ACTION} characters long`);
      return safeJson(ODDS_QUERY.test(line) ? this.odds(line.replace(ODDS_QUERY, "")) : this.act(line));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return safeJson({ error: error.reason, line: this.lines });
    }
  }

  private act(action: string): object {
    const result = resultOf(play(this.game, parseAction(action)));
    return observe(viewOf(this.game), result);
  }

  private odds(action: string): object {
    if (action === "") throw new InputError('odds needs an action, as in "odds zap a ne"');
    const odds = forecast(viewOf(this.game), parseAction(action));
    return typeof odds === "string" ? { error: REFUSALS[odds], refused: odds, line: this.lines } : { odds };
  }
}
