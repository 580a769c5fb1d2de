import { DIRECTIONS, type Direction } from "../../core/direction.js";
import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import type { SeenCreature } from "../../engine/view.js";
import { isFirmGround, isNextStep, Routes, stepTo } from "../route.js";
import type { Situation } from "../situation.js";
import { type Battle, battleOf } from "./battle.js";
import { type Idea, presentStance, type Stance } from "./stance.js";

const FARTHEST_WALK = 14;
/** A dozing monster may wake while the hero walks. */
const LEFT_AFTER_A_STEP = 0.96;
const SHORTLIST = 2;
/** How many turns a bot lets pass after finding no shot, before it looks again. */
const INTERVAL = 6;
const IN_REACH = 11;

interface Spot {
  readonly stance: Stance;
  readonly idea: Idea;
  readonly score: (gain: number) => number;
  readonly promise: number;
}

/** For each square from which a ray may reach a target that is worth it, the directions that may. */
function firingPoints({ view, targets, tracer }: Battle): Map<Square, Direction[]> {
  const points = new Map<Square, Direction[]>();
  const squares = targets.map(({ who }) => who.square);
  tracer.arrange(0, squares);
  for (const { who } of targets.filter(({ bounty }) => bounty > 0)) {
    tracer.traceBack(who.square, (from, dx, dy) => {
      const direction = DIRECTIONS.find((each) => each.dx === dx && each.dy === dy) as Direction;
      const known = points.get(from);
      if (known === undefined && isFirmGround(view, from)) points.set(from, [direction]);
      else if (known?.includes(direction) === false) known.push(direction);
    });
  }
  return points;
}

/** The way to the best square nearby for a shot at monsters that stay where they are. Empty if that is here. */
function planAmbush(battle: Battle): Square[] | undefined {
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

/** Goes to a good square for a shot at monsters that have not noticed the hero, and takes it. */
export class Stalker {
  private path: Square[] | undefined;
  private nextLook = 0;

  rethink(): void {
    this.path = undefined;
    this.nextLook = 0;
  }

  act(situation: Situation): Action | undefined {
    const { view, memory } = situation;
    const here = view.hero.square;
    if (this.path === undefined && view.turn >= this.nextLook && !memory.hasOverstayed(view)) {
      const isQuarry = ({ square, species: { traits } }: SeenCreature): boolean =>
        !traits.inert && !traits.swims && distance(view, here, square) <= IN_REACH;
      if (!memory.monsters.some(isQuarry)) return undefined;
      this.nextLook = view.turn + INTERVAL;
      this.path = planAmbush(battleOf(situation));
    }
    if (this.path === undefined) return undefined;
    if (this.path[0] === here) this.path.shift();
    const [next] = this.path;
    if (isNextStep(view, next)) return stepTo(view, next);
    const attack = presentStance(battleOf(situation)).bestAttack();
    this.path = undefined;
    this.nextLook = attack === undefined ? view.turn + 3 * INTERVAL : 0;
    if (attack !== undefined) memory.forget(attack.touches);
    return attack?.action;
  }
}
