import { DIRECTIONS, step } from "../../core/direction.js";
import { distance, type Square, xOf, yOf } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { isFlyable, isWalkable, terrainAt } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";
import { isFirmGround, stepTo } from "../route.js";
import type { Battle, Target } from "./battle.js";
import { canStep, isActive } from "./danger.js";
import { type Attack, type Idea, Stance } from "./stance.js";

/** How much of a gain is left when it must wait a turn, since monsters may not move as expected. */
const DELAY = 0.85;
const SLOWEST_MOVER = 0.6;

export function presentStance(battle: Battle, square = battle.view.hero.square): Stance {
  const squares = battle.targets.map(({ who }) => who.square);
  return new Stance(battle, square, squares);
}

function stepToward(view: View, { who }: Target, from: Square, hero: Square, taken: readonly Square[]): Square {
  const gap = (square: Square): number =>
    (xOf(view, square) - xOf(view, hero)) ** 2 + (yOf(view, square) - yOf(view, hero)) ** 2;
  let best = from;
  let least = gap(from);
  if (least <= 2) return from;
  for (const direction of DIRECTIONS) {
    const square = step(view, from, direction);
    const isOpen = (who.species.traits.flies ? isFlyable : isWalkable)(terrainAt(view, square));
    if (!isOpen || gap(square) >= least || taken.includes(square)) continue;
    best = square;
    least = gap(square);
  }
  return best;
}

/** How things will probably stand after the hero has gone to a square and the monsters have moved. */
function foresee(battle: Battle, square: Square): Stance {
  const squares = battle.targets.map(({ who }) => who.square);
  for (const [index, target] of battle.targets.entries()) {
    const { blind, scared, confused } = target.who.statuses;
    if (!canStep(target) || blind + scared + confused > 0) continue;
    for (let pace = target.pace; pace >= SLOWEST_MOVER; pace--)
      squares[index] = stepToward(battle.view, target, squares[index] ?? 0, square, squares);
  }
  return new Stance(battle, square, squares);
}

const better = (a: Attack | undefined, b: Attack | undefined): Attack | undefined =>
  (b?.gain ?? 0) > (a?.gain ?? 0) ? b : a;

export function bestAttack(stance: Stance): Attack | undefined {
  return better(stance.bestBlow(), stance.bestShot([...stance.rayIdeas(), ...stance.missileIdeas()], 3));
}

interface Footwork {
  readonly next: Stance;
  readonly ideas: readonly Idea[];
  /** The score with no shot. */
  readonly base: number;
  readonly blow: number;
  readonly promise: number;
}

function footworkTo(battle: Battle, square: Square): Footwork {
  const next = foresee(battle, square);
  const ideas = next.rayIdeas();
  const base = -presentStance(battle, square).harm - next.harm;
  const blow = next.bestBlow()?.gain ?? 0;
  return { next, ideas, base, blow, promise: base + DELAY * Math.max(blow, ...ideas.map(({ promise }) => promise)) };
}

/** The step or wait that sets up something better than `toBeat`, if any does. */
export function bestFootwork(battle: Battle, toBeat: number): Action | undefined {
  const { view, targets } = battle;
  const here = view.hero.square;
  const isReeling = view.hero.statuses.stunned + view.hero.statuses.trapped + view.sheet.heldBy > 0;
  const steps = isReeling ? [] : DIRECTIONS.map((direction) => step(view, here, direction));
  const free = steps.filter(
    (square) => isFirmGround(view, square) && !targets.some(({ who }) => who.square === square),
  );
  const options = [here, ...free].map((square) => footworkTo(battle, square)).sort((a, b) => b.promise - a.promise);
  let best: Square | undefined;
  let highest = toBeat;
  for (const { next, ideas, base, blow, promise } of options.slice(0, 3)) {
    if (promise <= highest) break;
    const score = base + DELAY * Math.max(blow, next.bestShot(ideas, 1)?.gain ?? 0);
    if (score <= highest) continue;
    best = next.square;
    highest = score;
  }
  return best === undefined ? undefined : stepTo(view, best);
}

/** The monsters that are after the hero. */
export function pursuers({ view, targets }: Battle): Target[] {
  return targets.filter(
    (foe) =>
      isActive(foe.who) &&
      (canStep(foe) || foe.firepower > 0 || distance(view, view.hero.square, foe.who.square) === 1),
  );
}

/** Whether the hero would do better to keep walking than to trade blows with monsters that are no faster. */
export function isOutmatched(battle: Battle): boolean {
  const foes = pursuers(battle);
  const cost = foes.reduce((sum, { who, danger, blow }) => sum + (danger * who.hp) / blow, 0);
  const canBeLeft = foes.every(({ who, pace }) => pace <= 1 && !who.species.traits.final);
  return canBeLeft && cost > 0.7 * battle.view.hero.hp;
}
