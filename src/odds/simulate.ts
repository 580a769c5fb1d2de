import { RandomStream } from "../core/random.js";
import { freeActorOf, perform } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import { cloneGame } from "../engine/game.js";
import { fireZap, mayMisfire, payForZap, planZap, type Zap } from "../engine/items/wands.js";
import { LiveFate } from "../engine/live-fate.js";
import type { Game } from "../engine/state.js";
import { EventCounter, type Wording } from "./event-counter.js";
import type { Figures } from "./figures.js";
import { isEffect, Journal } from "./journal.js";
import { Trials } from "./trials.js";

/** Each batch has a random stream of its own, so the result is the same however batches are shared among cores. */
const BATCH_SIZE = 100_000;

export interface Batch {
  readonly seed: string;
  readonly index: number;
  readonly trials: number;
}

export function batchCount(trials: number): number {
  return Math.ceil(trials / BATCH_SIZE);
}

export function batchOf(seed: string, trials: number, index: number): Batch {
  return { seed, index, trials: Math.min(BATCH_SIZE, trials - index * BATCH_SIZE) };
}

/** Every trial of a sound wand would begin alike, so its charge is spent once for them all. */
function prepaidZap(game: Game, action: Action): Zap | null {
  const user = freeActorOf(game, action);
  if (action.verb !== "zap" || typeof user === "string") return null;
  const zap = planZap(game, user, action.wand, action.aim);
  if (typeof zap === "string" || mayMisfire(game, zap)) return null;
  payForZap(game, zap);
  return zap;
}

/** Rolls an action again and again in the real engine, and returns the totals. The game is not touched. */
export function runBatch(start: Game, action: Action, batch: Batch, word: Wording): Figures | Refusal {
  const dice = RandomStream.of(batch.seed, `trials ${batch.index}`);
  const fate = new LiveFate(dice);
  const trials = new Trials(start);
  // Effects are undone in place. Anything else may change more than a journal notes, and gets a new copy each time.
  const perCopy = isEffect(start, action) ? batch.trials : 1;
  for (let done = 0; done < batch.trials; done += perCopy) {
    const game = cloneGame(start);
    const opening = new EventCounter(game, word);
    const zap = prepaidZap(game, action);
    const counter = new EventCounter(game, word);
    const journal = new Journal(game);
    trials.journal = journal;
    game.dice = dice;
    game.fate = fate;
    game.probe = trials;
    for (let trial = 0; trial < perCopy; trial++) {
      if (zap !== null) fireZap(game, zap);
      else {
        const refusal = perform(game, action);
        if (refusal !== null) return refusal;
      }
      trials.finishTrial(game);
      journal.undo();
    }
    trials.addEvents(opening.all(), perCopy);
    trials.addEvents(counter.all(), 1);
  }
  return trials.totals();
}
