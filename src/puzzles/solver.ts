import type { Action } from "../engine/action.js";
import { takeSnapshot } from "../engine/game.js";
import { copyDeeds } from "../engine/sheet.js";
import type { Game } from "../engine/state.js";
import { stateHash } from "../formats/stored/hash.js";
import { everyOption } from "./options.js";
import { advance, copyPosition, foesOf, rewind, standingOf } from "./position.js";

export type SolutionPlan = readonly Action[];

/** How many more actions may be tried. Work is counted and never timed, so that every machine stops at the same point. */
export interface Budget {
  tries: number;
}

export interface SearchLimits {
  /** The most moves in a plan. */
  readonly longest: number;
  readonly budget: Budget;
  /** What to try from a position, with this many moves left. It is everything, if left out. */
  readonly options?: (position: Game, movesLeft: number) => readonly Action[];
  /** Whether to search on from what an action led to. It always is, if left out. */
  readonly isPromising?: (from: Game, action: Action, to: Game) => boolean;
  /** Whether coming back to a position later counts as nothing new. That is quicker, but proves nothing. */
  readonly ignoresTime?: boolean;
}

export interface Findings {
  /** Shortest plans that win, each ending in a position or by an action of its own. */
  readonly plans: readonly SolutionPlan[];
  /** Every plan of up to this many moves was tried. */
  readonly searched: number;
}

/** What keeping a position costs, as a number of actions tried. */
const KEEPING = 3;

/** Tells positions apart by all but the tallies for the score. */
function keyOf(position: Game, ignoresTime: boolean): string {
  position.deeds = copyDeeds({ zaps: position.rules.wandsNeedSkill ? position.deeds.zaps : 0 });
  if (!ignoresTime || foesOf(position).some(({ alertness }) => alertness === "awake")) return stateHash(position);
  const { hero, level } = position;
  const charges = hero.inventory.map((item) => item.charges);
  return `${hero.square} ${charges} ${level.monsters.map(({ id }) => id)} ${String.fromCharCode(...level.terrain)}`;
}

/** Tries every plan on the engine, the shortest first. It knows no rule of the game. */
export function solve(opening: Game, limits: SearchLimits): Findings {
  const { longest, budget, options = everyOption, isPromising, ignoresTime = false } = limits;
  const seen = new Set<string>();
  const [from, scratch] = [copyPosition(opening), copyPosition(opening)];
  let frontier = [{ state: takeSnapshot(opening).state, plan: [] as SolutionPlan }];
  for (let length = 1; length <= longest; length++) {
    const next: typeof frontier = [];
    const plans: SolutionPlan[] = [];
    for (const { state, plan } of frontier) {
      rewind(from, state);
      for (const action of options(from, longest - length + 1)) {
        if (--budget.tries < 0) return { plans, searched: length - 1 };
        const result = advance(from, action, scratch);
        if (typeof result === "string" || result.position.sheet.pending !== null) continue;
        const { position } = result;
        const standing = standingOf(position);
        if (standing === "solved") plans.push([...plan, action]);
        if (standing !== "open" || length === longest || plans.length > 0) continue;
        if (isPromising?.(from, action, position) === false) continue;
        const key = keyOf(position, ignoresTime);
        if (seen.has(key)) continue;
        seen.add(key);
        budget.tries -= KEEPING;
        next.push({ state: takeSnapshot(position).state, plan: [...plan, action] });
      }
    }
    if (plans.length > 0) return { plans, searched: length };
    frontier = next;
  }
  return { plans: [], searched: longest };
}
