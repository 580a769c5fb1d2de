import { directionTo } from "../core/direction.js";
import { distance, type Point, pointOf, squareAt } from "../core/grid.js";
import type { Action, Aim } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import { aimingOf } from "../engine/weapon.js";
import { FOOTWORK, shotsOf, weaponsOf } from "./options.js";
import { advance, byProgress, chargesOf, copyPosition, foesOf, standingOf } from "./position.js";
import { type Budget, type SolutionPlan, solve } from "./solver.js";

// What a player tries before thinking. A puzzle that yields to it is no puzzle.

/** Each weapon, aimed right at each monster that it can be. */
function straightShots(position: Game): Action[] {
  const { hero, level } = position;
  const squares = foesOf(position).map(({ square }) => square);
  const atSquares = squares.map((square): Aim => ({ type: "square", ...pointOf(level, square) }));
  const alongLines = [...new Set(squares.map((square) => directionTo(level, hero.square, square)))].flatMap(
    (direction): Aim[] => (direction ? [{ type: "direction", direction }] : []),
  );
  return weaponsOf(position).flatMap((weapon) =>
    (aimingOf(hero, weapon({ type: "self" })) === "square" ? atSquares : alongLines).map(weapon),
  );
}

/** The shots that are not at the hero, nor at a square with no monster on it or beside it. */
export function likelyShots(position: Game): Action[] {
  const { level } = position;
  const isNearMonster = ({ x, y }: Point) =>
    level.monsters.some(({ square }) => distance(level, square, squareAt(level, x, y)) <= 1);
  return shotsOf(position).filter(
    (shot) =>
      !("aim" in shot) || shot.aim.type === "direction" || (shot.aim.type === "square" && isNearMonster(shot.aim)),
  );
}

/** Whether an action did anything to a monster or to the ground. */
function hasTold(from: Game, to: Game): boolean {
  const { terrain } = to.level;
  return byProgress(to, from) > 0 || from.level.terrain.some((ground, square) => ground !== terrain[square]);
}

/** For searches that leave out what no player would mean to do: a shot that is wasted, or play with no shot to come. */
export function isPurposeful(from: Game, action: Action, to: Game): boolean {
  const canGoOn = chargesOf(to) > 0 || foesOf(to).some(({ threat }) => threat !== null);
  return canGoOn && (FOOTWORK.includes(action) || hasTold(from, to));
}

/** The shortest wins by walking about and shooting straight at monsters. */
export function straightPlans(
  opening: Game,
  longest: number,
  budget: Budget,
  isPromising = isPurposeful,
): readonly SolutionPlan[] {
  const options = (position: Game, movesLeft: number) => [
    ...straightShots(position),
    ...(movesLeft > 1 ? FOOTWORK : []),
  ];
  return solve(opening, { longest, budget, options, isPromising, ignoresTime: true }).plans;
}

/** Stands still, and takes whichever shot looks best, for as long as any does harm. */
export function firstTry(opening: Game, budget: Budget): { readonly plan: SolutionPlan; readonly end: Game } {
  const plan: Action[] = [];
  const scratch = copyPosition(opening);
  let end = opening;
  while (standingOf(end) === "open" && budget.tries > 0) {
    let best: { action: Action; position: Game } | undefined;
    for (const action of shotsOf(end)) {
      budget.tries--;
      const result = advance(end, action, scratch);
      if (typeof result !== "string" && byProgress(result.position, best?.position ?? end) > 0)
        best = { action, position: copyPosition(result.position) };
    }
    if (best === undefined) break;
    plan.push(best.action);
    end = best.position;
  }
  return { plan, end };
}
