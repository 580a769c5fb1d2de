import { type Square, strideOf } from "../core/grid.js";
import type { Action, Refusal } from "../engine/action.js";
import { cloneGame } from "../engine/game.js";
import type { Game } from "../engine/state.js";
import { Oddsmaker } from "./exact.js";
import type { Odds } from "./odds.js";
import { OddsProbe } from "./probe.js";

/** A move from one square to the next, with the mean number of times that a shot makes it. */
export interface ShotStep {
  readonly from: Square;
  readonly to: Square;
  times: number;
}

/** An action's odds, with every step of its path. Unlike a list of routes, these stay few when a ray forks. */
export function oddsWithSteps(start: Game, action: Action): { odds: Odds; steps: ShotStep[] } | Refusal {
  const oddsmaker = new Oddsmaker(cloneGame(start));
  const { game } = oddsmaker;
  const steps = new Map<string, ShotStep>();
  let counting: OddsProbe | undefined;
  game.onDetail = (detail) => {
    if (detail.type !== "step" || !(game.probe instanceof OddsProbe)) return;
    // An estimate starts again with a probe of its own.
    if (game.probe !== counting) steps.clear();
    counting = game.probe;
    const to = detail.square;
    const from = to - detail.dy * strideOf(game.level) - detail.dx;
    const step = steps.get(`${from} ${to}`) ?? { from, to, times: 0 };
    step.times += counting.weight;
    steps.set(`${from} ${to}`, step);
  };
  const odds = oddsmaker.odds(action);
  return typeof odds === "string" ? odds : { odds, steps: [...steps.values()] };
}
