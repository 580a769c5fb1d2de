import { allSquares, blockAround, type Square } from "../../core/grid.js";
import { act } from "../../engine/act.js";
import type { Action } from "../../engine/action.js";
import type { Game } from "../../engine/state.js";
import { steady } from "../../odds/steady.js";
import { copyPosition } from "../position.js";

/** What one action went through, the monsters' answer included. */
export interface PlottedFlight {
  readonly end: Game;
  /** The squares that a ray, bolt or ball entered, in order. */
  readonly flown: readonly Square[];
  readonly blasted: readonly Square[];
  readonly bounces: number;
  /** The squares whose terrain changed. */
  readonly changed: readonly Square[];
}

/** Null for an action that is refused, kills the hero or hangs on a toss: no answer is built on those. */
export function flightOf(from: Game, action: Action): PlottedFlight | null {
  const end = copyPosition(from);
  let hasToss = false;
  steady(end, () => {
    hasToss = true;
    return 0;
  });
  const flown: Square[] = [];
  const blasted: Square[] = [];
  let bounces = 0;
  end.onDetail = (detail) => {
    if (detail.type === "step") flown.push(detail.square);
    else if (detail.type === "bounce" || detail.type === "refracted") bounces++;
    else if (detail.type === "blast") blasted.push(...blockAround(end.level, detail.centre));
  };
  if (act(end, action) !== null || hasToss || end.hero.hp === 0) return null;
  const changed = allSquares(end.level).filter((square) => end.level.terrain[square] !== from.level.terrain[square]);
  return { end, flown, blasted, bounces, changed };
}

/** A flight for each action of a plan, as far as there are any. */
export function flightsOf(opening: Game, plan: readonly Action[]): PlottedFlight[] {
  const flights: PlottedFlight[] = [];
  for (const action of plan) {
    const flight = flightOf(flights.at(-1)?.end ?? opening, action);
    if (flight === null) break;
    flights.push(flight);
  }
  return flights;
}
