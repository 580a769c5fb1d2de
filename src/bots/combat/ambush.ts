import { DIRECTIONS, type Direction } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import { isFirmGround, Routes } from "../route.js";
import type { Battle } from "./battle.js";
import { presentStance } from "./fighting.js";
import type { Idea, Stance } from "./stance.js";

const FARTHEST_WALK = 14;
/** A dozing monster may wake while the hero walks. */
const LEFT_AFTER_A_STEP = 0.96;
const SHORTLIST = 3;

interface Spot {
  readonly stance: Stance;
  readonly idea: Idea;
  readonly score: (gain: number) => number;
  readonly promise: number;
}

/** For each square from which a ray may reach a target that is worth it, the directions that may. */
function firingPoints({ view, targets, sketch }: Battle): Map<Square, Direction[]> {
  const points = new Map<Square, Direction[]>();
  const squares = targets.map(({ who }) => who.square);
  sketch.arrange(0, squares);
  for (const { who } of targets.filter(({ bounty }) => bounty > 0)) {
    sketch.traceBack(who.square, (from, dx, dy) => {
      const direction = DIRECTIONS.find((each) => each.dx === dx && each.dy === dy) as Direction;
      const known = points.get(from);
      if (known === undefined && isFirmGround(view, from)) points.set(from, [direction]);
      else if (known?.includes(direction) === false) known.push(direction);
    });
  }
  return points;
}

/** The way to the best square nearby for a shot at monsters that stay where they are. Empty if that is here. */
export function planAmbush(battle: Battle): Square[] | undefined {
  if (!battle.isWorthAShot) return undefined;
  const routes = new Routes(battle);
  const points = firingPoints(battle);
  const spots: Spot[] = [];
  for (const { square, steps } of routes.within(FARTHEST_WALK)) {
    const directions = points.get(square);
    if (directions === undefined && steps > 0) continue;
    const stance = presentStance(battle, square);
    const score = (gain: number): number => gain * LEFT_AFTER_A_STEP ** steps - stance.harm;
    for (const idea of [stance.bestRayIdea(directions), ...(steps === 0 ? stance.missileIdeas() : [])])
      if (idea !== undefined) spots.push({ stance, idea, score, promise: score(idea.promise) });
  }
  let best: Square | undefined;
  let highest = 0;
  for (const { stance, idea, score, promise } of spots.sort((a, b) => b.promise - a.promise).slice(0, SHORTLIST)) {
    if (promise <= highest) break;
    const exact = score(stance.weigh(idea).gain);
    if (exact <= highest) continue;
    best = stance.square;
    highest = exact;
  }
  return best === undefined ? undefined : routes.pathTo(best);
}
