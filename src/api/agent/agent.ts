import { InputError } from "../../core/input-error.js";
import type { Game } from "../../engine/state.js";
import { viewOf } from "../../engine/view.js";
import { LONGEST_ACTION, parseAction } from "../../formats/actions/parse-action.js";
import { play } from "../../play/play.js";
import { REFUSALS } from "../../text/refusals.js";
import { forecast } from "./forecast.js";
import { NO_RESULT, resultOf } from "./observation.js";
import { ObservationWriter } from "./observation-writer.js";
import { Outbox } from "./outbox.js";

const ODDS_QUERY = /^\s*odds(\s+|$)/i;

/** The game's side of the agent protocol: a first observation, and then one line of JSON for each line of input. */
export class Agent {
  readonly outbox = new Outbox();
  private readonly observations = new ObservationWriter(this.outbox);
  private readonly game: Game;
  private lines = 0;

  constructor(game: Game) {
    this.game = game;
    this.observations.write(viewOf(game), NO_RESULT);
  }

  answer(line: string): void {
    this.lines++;
    try {
      if (line.length > LONGEST_ACTION) throw new InputError(`a line is at most ${LONGEST_ACTION} characters long`);
      if (ODDS_QUERY.test(line)) this.tellOdds(line.replace(ODDS_QUERY, ""));
      else this.act(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.tell({ error: error.reason, line: this.lines });
    }
  }

  private act(action: string): void {
    const result = resultOf(play(this.game, parseAction(action)));
    this.observations.write(viewOf(this.game), result);
  }

  private tellOdds(action: string): void {
    if (action === "") throw new InputError('odds needs an action, as in "odds zap a ne"');
    const odds = forecast(viewOf(this.game), parseAction(action));
    this.tell(typeof odds === "string" ? { error: REFUSALS[odds], refused: odds, line: this.lines } : { odds });
  }

  private tell(answer: object): void {
    this.outbox.text(`${JSON.stringify(answer)}\n`);
  }
}
