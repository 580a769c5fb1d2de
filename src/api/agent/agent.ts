import { InputError } from "../../core/input-error.js";
import { viewOf } from "../../engine/view.js";
import { LONGEST_ACTION, parseAction } from "../../formats/actions/parse-action.js";
import { unquoted } from "../../formats/actions/quoting.js";
import { LONGEST_SEED } from "../../play/start/seed.js";
import { REFUSALS } from "../../text/refusals.js";
import { forecast } from "../forecast.js";
import type { Playthrough } from "../playthrough.js";

/** Only a `reset` with a long seed needs more than an action does. */
export const LONGEST_LINE = LONGEST_SEED + LONGEST_ACTION;

const REQUEST = /^\s*(odds|reset|actions)(?:\s+|$)(.*)$/is;

/** The game's side of the agent protocol: a first observation, and then one answer to each line of input. */
export class Agent {
  private current: Playthrough;
  private lines = 0;

  /** `start` begins a game, from the seed that `reset` names if it names one. */
  constructor(private readonly start: (seed?: string) => Playthrough) {
    this.current = start();
  }

  opening(): object {
    return this.current.observe();
  }

  answer(line: string): object {
    this.lines++;
    try {
      return this.reply(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { error: error.reason, line: this.lines };
    }
  }

  private reply(line: string): object {
    const match = REQUEST.exec(line);
    const request = match?.[1]?.toLowerCase();
    const longest = request === "reset" ? LONGEST_LINE : LONGEST_ACTION;
    if (line.length > longest) throw new InputError(`a line is at most ${longest} characters long`);
    const argument = match?.[2]?.trimEnd() ?? "";
    if (request === "odds") return this.odds(argument);
    if (request === "actions") {
      if (argument !== "") throw new InputError('"actions" takes nothing after it');
      return { actions: this.current.actions() };
    }
    if (request === "reset") this.current = this.start(argument === "" ? undefined : unquoted(argument));
    else this.current.send(line);
    return this.current.observe();
  }

  private odds(action: string): object {
    if (action === "") throw new InputError('odds needs an action, as in "odds zap a ne"');
    const odds = forecast(viewOf(this.current.game), parseAction(action));
    return typeof odds === "string" ? { error: REFUSALS[odds], refused: odds, line: this.lines } : { odds };
  }
}
