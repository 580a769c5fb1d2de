import { RandomStream } from "../core/random.js";
import { act } from "../engine/act.js";
import type { Action } from "../engine/action.js";
import { restoreSnapshot, takeSnapshot } from "../engine/game.js";
import type { View } from "../engine/view.js";
import { addTo } from "../odds/odds.js";
import { previewer } from "../odds/preview.js";
import { fateText } from "../text/outcome.js";

const TRIALS = 60;

/** What an action and the enemies' answer to it come to, on average. */
export interface TurnTrial {
  /** The HP that the enemies lose, to the hero or to each other. */
  readonly dealt: number;
  /** Below 0 if the hero heals. */
  readonly taken: number;
  readonly death: number;
  /** How the hero dies most often, if ever. */
  readonly fate: string | undefined;
}

/**
 * Plays one whole turn many times, in the world as the hero knew it and with fresh dice. Exact odds stop at the action,
 * and say nothing of the blows that follow it. Null if the action is refused.
 */
export function tryTurn(view: View, action: Action): TurnTrial | null {
  const { game: imagined } = previewer(view);
  imagined.level.engravings = view.engravings;
  const { state } = takeSnapshot(imagined);
  const totals = { dealt: 0, taken: 0, death: 0 };
  const fates = new Map<string, number>();
  for (let trial = 0; trial < TRIALS; trial++) {
    const game = restoreSnapshot(view.world, { state, stream: RandomStream.of(`${trial}`, "review").state() });
    const enemies = game.level.monsters.filter(({ species }) => !species.traits.inert);
    const enemyHp = () => enemies.reduce((sum, { hp }) => sum + hp, 0);
    const before = enemyHp();
    if (act(game, action) !== null) return null;
    totals.dealt += Math.max(0, before - enemyHp());
    totals.taken += view.hero.hp - game.hero.hp;
    if (game.outcome?.type !== "died") continue;
    totals.death++;
    addTo(fates, fateText(game.outcome), 1);
  }
  const [[fate] = []] = [...fates].sort(([, one], [, other]) => other - one);
  return { fate, dealt: totals.dealt / TRIALS, taken: totals.taken / TRIALS, death: totals.death / TRIALS };
}
