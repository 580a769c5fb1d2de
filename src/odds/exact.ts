import type { Square } from "../core/grid.js";
import { RandomStream } from "../core/random.js";
import { finish, type Work } from "../core/work.js";
import { perform } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import { relocate } from "../engine/creature.js";
import { cloneGame } from "../engine/game.js";
import { LiveFate } from "../engine/live-fate.js";
import type { Creature, Game } from "../engine/state.js";
import { Branches, TooManyCases } from "./branches.js";
import { isEffect, Journal } from "./journal.js";
import type { Odds } from "./odds.js";
import { OddsProbe } from "./probe.js";
import { steady } from "./steady.js";
import { Walk } from "./walk.js";

const MOST_TRIALS = 10_000;

/**
 * The most branches walked, at about 200 a millisecond: for a report, a shot on screen, each shot that the lab or a
 * review looks through, each of a weapon's aims, and a first look at them.
 */
export const PATIENCE = { report: 500_000, shot: 20_000, search: 500, survey: 200, glance: 50 } as const;
/** An estimate is given this share of the same patience. */
const ESTIMATE_SHARE = 1 / 2;

/** Works out exact odds by running the engine's own effects down every branch, on a game of its own. */
export class Oddsmaker {
  /** The scratch game. Each question leaves it as it was. */
  readonly game: Game;
  /** Above 0, branches less likely than this are left out: the odds are then only near, and far quicker. */
  negligible = 0;
  /** Whether to go straight to the estimate, which is still exact for a shot with few branches. */
  isHasty = false;
  private readonly patience: number;
  private journal: Journal;

  /** Takes the game over: it is no longer fit for play. */
  constructor(scratch: Game, patience: number = PATIENCE.report) {
    this.patience = patience;
    this.game = scratch;
    this.journal = new Journal(scratch);
  }

  /** Asks later questions as if this creature stood on another, empty square. */
  place(creature: Creature, square: Square): void {
    relocate(this.game, creature, square);
    this.journal = new Journal(this.game);
  }

  odds(action: Action, wantsPaths = false, patience = this.patience): Odds | Refusal {
    return finish(this.working(action, wantsPaths, patience));
  }

  /** The same, a little at a time. Other questions may be asked in between. */
  *working(action: Action, wantsPaths = false, patience = this.patience): Work<Odds | Refusal> {
    const { game } = this;
    if (game.outcome !== null) return "game over";
    if (!isEffect(game, action)) return "no odds";
    if (game.isSteady) return this.foretell(action, wantsPaths);
    const walk = (branches: Branches, mayGiveUp = false) =>
      new Walk(game, this.journal, action, branches, wantsPaths).upTo(patience, mayGiveUp);
    try {
      // Every branch if there are few enough, and otherwise the heavy ones and a fair share of the rest.
      const odds =
        (this.isHasty ? null : yield* walk(new Branches(this.negligible), patience <= PATIENCE.survey)) ??
        (yield* walk(new Branches(1 / (patience * ESTIMATE_SHARE), true)));
      if (odds !== null) return odds;
    } catch (error) {
      if (!(error instanceof TooManyCases)) throw error;
    }
    return this.roll(action, wantsPaths, Math.min(patience, MOST_TRIALS));
  }

  /** In a puzzle an action has one outcome, unless there is a toss in it. */
  private foretell(action: Action, wantsPaths: boolean): Odds | Refusal {
    const { game, journal } = this;
    const branches = new Branches();
    const probe = new OddsProbe(game, journal, branches, wantsPaths);
    let refusal: Refusal | null;
    game.probe = probe;
    do {
      steady(game, (count) => branches.choose(count));
      refusal = perform(game, action);
      probe.end(branches.weight);
      probe.startRun();
      journal.undo();
    } while (refusal === null && branches.advance());
    game.probe = null;
    return refusal ?? probe.result(true);
  }

  /** Rolls an action in which a pack has too many cases to follow. */
  private roll(action: Action, wantsPaths: boolean, trials: number): Odds {
    const { game, journal } = this;
    const weight = 1 / trials;
    const probe = new OddsProbe(game, journal, { weight, isNew: true }, wantsPaths);
    journal.undo();
    game.fuses.length = 0;
    game.aftermath.length = 0;
    game.dice = RandomStream.of("", "estimate");
    game.fate = new LiveFate(game.dice);
    game.probe = probe;
    for (let trial = 0; trial < trials; trial++) {
      perform(game, action);
      probe.end(weight);
      probe.startRun();
      journal.undo();
    }
    game.probe = null;
    return probe.result(false);
  }
}

/** The true odds of an action, hidden monsters and all. The game is not touched. */
export function exactOdds(game: Game, action: Action, wantsPaths = false): Odds | Refusal {
  return new Oddsmaker(cloneGame(game)).odds(action, wantsPaths);
}
