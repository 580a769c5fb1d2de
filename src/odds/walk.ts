import type { Work } from "../core/work.js";
import { perform } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import type { Branches } from "./branches.js";
import { Enumeration } from "./enumeration.js";
import type { Journal } from "./journal.js";
import { MIDDLING_DICE } from "./middling-dice.js";
import type { Odds } from "./odds.js";

/** Other work gets a chance after this many runs, which take well under a millisecond. */
const RUNS_AT_A_TIME = 32;
/** A walk that looks like taking this many times the runs that it is allowed will not finish. */
const HOPELESS = 3;

/** A walk down the branches of one action. It can be left between runs, for other questions to be asked of the game. */
export class Walk {
  private readonly enumeration: Enumeration;
  private result: Odds | Refusal | null = null;

  constructor(
    private readonly game: Game,
    private readonly journal: Journal,
    private readonly action: Action,
    private readonly branches: Branches,
    wantsPaths: boolean,
  ) {
    this.enumeration = new Enumeration(game, journal, branches, wantsPaths);
  }

  /** Returns null if branches are left after this many runs or, with `mayGiveUp`, once it is plain that they will be. */
  *upTo(runs: number, mayGiveUp: boolean): Work<Odds | Refusal | null> {
    for (let left = runs; left > 0 && this.result === null; left -= RUNS_AT_A_TIME) {
      if (mayGiveUp && runs - left > HOPELESS * runs * this.branches.progress) break;
      if (left < runs) yield;
      this.run(Math.min(left, RUNS_AT_A_TIME));
    }
    return this.result;
  }

  private run(times: number): void {
    const { game, journal, enumeration } = this;
    game.dice = MIDDLING_DICE;
    game.fate = enumeration;
    game.probe = enumeration.probe;
    for (let left = times; left > 0 && this.result === null; left--) {
      const refusal = perform(game, this.action);
      const isDone = refusal !== null || !enumeration.finishRun();
      journal.undo();
      if (isDone) this.result = refusal ?? enumeration.probe.result(this.branches.isExact);
    }
    game.probe = null;
  }
}
