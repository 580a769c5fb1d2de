import { DIRECTIONS, step } from "../../core/direction.js";
import { type Square, xOf, yOf } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { approachCost, isWary } from "../../engine/monsters/stepping.js";
import { isFlyable, isWalkable, terrainAt } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";
import { isFirmGround, stepTo } from "../route.js";
import type { Battle, Target } from "./battle.js";
import { canStep, dread, harmFrom } from "./danger.js";
import { type Idea, Stance } from "./stance.js";

/** How much of a gain is left for each turn that it must wait, since monsters may not move as expected. */
const DELAY = 0.85;
const TURNS_AHEAD = 3;

function stepToward(view: View, { who }: Target, from: Square, hero: Square, taken: readonly Square[]): Square {
  const across = xOf(view, from) - xOf(view, hero);
  const down = yOf(view, from) - yOf(view, hero);
  const range = Math.max(Math.abs(across), Math.abs(down));
  if (range === 1) return from;
  const isOpen = who.species.traits.flies ? isFlyable : isWalkable;
  const dodges = isWary(who);
  let best = from;
  let least = approachCost(across, down, -1, dodges);
  for (const direction of DIRECTIONS) {
    const x = across + direction.dx;
    const y = down + direction.dy;
    const gain = x * x + y * y < across * across + down * down ? range - Math.max(Math.abs(x), Math.abs(y)) : -1;
    const cost = approachCost(x, y, gain, dodges);
    const square = step(view, from, direction);
    if (cost >= least || !isOpen(terrainAt(view, square)) || taken.includes(square)) continue;
    best = square;
    least = cost;
  }
  return best;
}

/** Where the targets will probably be after their moves of one turn, the first being 1. */
function foresee({ view, targets }: Battle, before: readonly Square[], hero: Square, turn: number): Square[] {
  const squares = before.slice();
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index] as Target;
    const { blind, scared, confused, stunned } = target.who.statuses;
    if (!canStep(target) || blind + scared + confused > 0 || stunned >= turn) continue;
    for (let moves = Math.round(target.pace * turn) - Math.round(target.pace * (turn - 1)); moves > 0; moves--)
      squares[index] = stepToward(view, target, squares[index] ?? 0, hero, squares);
  }
  return squares;
}

/** Some turns of walking one way, or of waiting, and the attack that they set up. */
interface Plan {
  readonly first: Square;
  readonly stance: Stance;
  readonly idea: Idea | undefined;
  readonly score: (shot: number) => number;
  readonly promise: number;
}

function plansAlong(battle: Battle, stride: number, turns: number, plans: Plan[]): void {
  const { view, targets } = battle;
  const first = view.hero.square + stride;
  let squares = targets.map(({ who }) => who.square);
  let suffered = 0;
  for (let turn = 1, square = first; turn <= turns; turn++, square += stride) {
    if (stride !== 0 && (!isFirmGround(view, square) || squares.includes(square))) return;
    let damage = 0;
    for (let index = 0; index < targets.length; index++)
      damage += harmFrom(view, targets[index] as Target, squares[index] ?? 0, square, turn);
    suffered += damage * dread(damage, view.hero.hp);
    squares = foresee(battle, squares, square, turn);
    const stance = new Stance(battle, square, squares, turn + 1);
    const idea = stance.bestRayIdea();
    const blow = stance.bestBlow()?.gain ?? 0;
    // With nothing to attack, the hero need not stay and risk death in the turn after.
    const cost = suffered + stance.harm;
    const idle = -suffered - 0.8 * stance.damage;
    const score = (shot: number): number => Math.max(DELAY ** turn * Math.max(blow, shot) - cost, idle);
    plans.push({ first, stance, idea, score, promise: score(idea?.promise ?? 0) });
  }
}

/** The step or wait that sets up something better than `toBeat`, if any does. */
export function bestFootwork(battle: Battle, toBeat: number, hasShot: boolean): Action | undefined {
  const { view, isWorthAShot } = battle;
  const isHampered = view.hero.statuses.stunned + view.hero.statuses.trapped + view.sheet.heldBy > 0;
  const turns = isWorthAShot ? TURNS_AHEAD : 1;
  const plans: Plan[] = [];
  plansAlong(battle, 0, turns, plans);
  for (const direction of isHampered ? [] : DIRECTIONS) plansAlong(battle, step(view, 0, direction), turns, plans);
  const best = plans.reduce((most, plan) => (plan.promise > most.promise ? plan : most));
  if (best.promise <= toBeat) return undefined;
  // The shot will be weighed when its turn comes, unless another is being given up for it now.
  return hasShot && best.idea !== undefined && best.score(best.stance.weigh(best.idea).gain) <= toBeat
    ? undefined
    : stepTo(view, best.first);
}
