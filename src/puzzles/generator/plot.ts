import type { Dice } from "../../core/dice.js";
import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { letterUsed } from "../../engine/action.js";
import type { Game } from "../../engine/state.js";
import { isIce, isWalkable, terrainAt } from "../../engine/terrain.js";
import { FOOTWORK, shotsOf } from "../options.js";
import { advance } from "../position.js";
import type { Budget, SolutionPlan } from "../solver.js";
import { flightOf, type PlottedFlight } from "./flight.js";
import type { PuzzleRecipe } from "./recipe.js";
import type { Tool } from "./themes.js";

// The answer is made first, in an empty room. The monsters are then put where it happens to kill them.

const WALKS_TRIED = 5;
const AIMS_TRIED = 6;
/** More than all else that a shot can have in its favour. */
const OPENING_A_WAY = 20;

/** A walk that gets a square farther with each step, or null if this one did not. */
function walk(dice: Dice, from: Game, steps: number): { readonly moves: Action[]; readonly end: Game } | null {
  const moves: Action[] = [];
  let end = from;
  while (moves.length < steps) {
    const here = end;
    const move = dice.shuffled(FOOTWORK).find((action) => {
      const result = advance(here, action);
      end = typeof result === "string" ? here : result.position;
      return end.hero.hp === from.hero.hp && distance(from.level, from.hero.square, end.hero.square) > moves.length;
    });
    if (move === undefined) return null;
    moves.push(move);
  }
  return { moves, end };
}

function isUseOf(action: Action, letter: string, { use }: Tool): boolean {
  return action.verb === use && letterUsed(action) === letter && !("aim" in action && action.aim.type === "self");
}

/** Likes a shot that bounces, has room for monsters, and crosses or builds on those before it. */
function appeal(flight: PlottedFlight, earlier: readonly PlottedFlight[], opensWay: boolean): number {
  const { end, flown, blasted, bounces, changed } = flight;
  const isOpen = (square: Square) => isWalkable(terrainAt(end.level, square));
  const room = new Set([...flown, ...blasted].filter(isOpen));
  const crosses = earlier.some((before) => before.flown.some((square) => room.has(square)));
  const isOpened = (square: Square) => earlier.some((before) => before.changed.includes(square));
  const builds =
    flown.some((square) => isOpened(square) && !isIce(terrainAt(end.level, square))) || isOpened(end.hero.square);
  const opens = opensWay && earlier.length === 0 && changed.length > 0;
  const size = Math.min(room.size, 6);
  return size + 2 * Math.min(bounces, 2) + (crosses ? 2 : 0) + ((opensWay && builds) || opens ? OPENING_A_WAY : 0);
}

/** A plan that uses each of the hero's tools once, in the recipe's order, with its steps shared out among them. */
export function plotAnswer(dice: Dice, opening: Game, recipe: PuzzleRecipe, budget: Budget): SolutionPlan | null {
  const { tools, steps, opensWay } = recipe;
  const stepsBefore = Array.from({ length: steps }, (_, step) =>
    opensWay && step === 0 ? 1 : dice.below(tools.length),
  );
  const plan: Action[] = [];
  const flights: PlottedFlight[] = [];
  for (const [index, tool] of tools.entries()) {
    const letter = opening.hero.inventory.find(({ kind }) => kind.name === tool.item)?.letter ?? "";
    let best: { actions: Action[]; flight: PlottedFlight; worth: number } | undefined;
    for (let tried = 0; tried < WALKS_TRIED; tried++) {
      const way = walk(dice, flights.at(-1)?.end ?? opening, stepsBefore.filter((each) => each === index).length);
      const shots = way === null ? [] : shotsOf(way.end).filter((action) => isUseOf(action, letter, tool));
      budget.tries -= 6 * AIMS_TRIED;
      for (const shot of dice.shuffled(shots).slice(0, AIMS_TRIED)) {
        const flight = way && flightOf(way.end, shot);
        if (!flight) continue;
        const worth = appeal(flight, flights, opensWay) + dice.below(3);
        if (worth > (best?.worth ?? 0)) best = { actions: [...way.moves, shot], flight, worth };
      }
    }
    if (best === undefined) return null;
    if (opensWay && index === 1 && best.worth < OPENING_A_WAY) return null;
    plan.push(...best.actions);
    flights.push(best.flight);
  }
  return plan;
}
