import type { Square } from "../../core/grid.js";
import { Routes } from "../route.js";
import type { Battle } from "./battle.js";
import { presentStance } from "./fighting.js";

const FARTHEST_WALK = 6;
/** A dozing monster may wake while the hero walks. */
const LEFT_AFTER_A_STEP = 0.92;
const SHORTLIST = 3;

/** The way to the best square nearby for a shot at monsters that stay where they are. Empty if that is here. */
export function planAmbush(battle: Battle): Square[] | undefined {
  if (battle.guns.length === 0 || !battle.targets.some(({ who, bounty }) => bounty * who.hp > 3)) return undefined;
  const routes = new Routes(battle);
  const spots = routes.within(FARTHEST_WALK).map(({ square, steps }) => {
    const stance = presentStance(battle, square);
    const ideas = steps === 0 ? [...stance.rayIdeas(), ...stance.missileIdeas()] : stance.rayIdeas();
    const score = (gain: number): number => gain * LEFT_AFTER_A_STEP ** steps - stance.harm;
    return { stance, ideas, score, promise: score(Math.max(0, ...ideas.map(({ promise }) => promise))) };
  });
  let best: Square | undefined;
  let highest = 0;
  for (const { stance, ideas, score, promise } of spots.sort((a, b) => b.promise - a.promise).slice(0, SHORTLIST)) {
    if (promise <= highest) break;
    const exact = score(stance.bestShot(ideas, 1)?.gain ?? 0);
    if (exact <= highest) continue;
    best = stance.square;
    highest = exact;
  }
  return best === undefined ? undefined : routes.pathTo(best);
}
