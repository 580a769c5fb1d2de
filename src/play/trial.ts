import { RandomStream } from "../core/random.js";
import { act } from "../engine/act.js";
import type { Action } from "../engine/action.js";
import type { GameEvent } from "../engine/events.js";
import { cloneGame } from "../engine/game.js";
import type { Creature, Game } from "../engine/state.js";
import type { View } from "../engine/view.js";
import { addTo } from "../odds/odds.js";
import { previewer } from "../odds/preview.js";
import { steady } from "../odds/steady.js";
import { theSpecies } from "../text/names.js";
import { fateText } from "../text/outcome.js";

export const TRIALS = 60;
/** So many trials without a death show that death is unlikely. */
const FEW_TRIALS = 20;
const ATTACKS: readonly GameEvent["type"][] = ["blow", "psi-bolt", "mage-spell", "gazed", "broke"];

/** What an action and the enemies' answer to it come to, on average. */
export interface TurnTrial {
  /** The HP that the enemies lose, to the hero or to each other. */
  readonly dealt: number;
  /** Below 0 if the hero heals. */
  readonly taken: number;
  readonly death: number;
  readonly victory: number;
  /** How the hero dies most often, if ever. */
  readonly fate: string | undefined;
  /** Who does the hero most harm. */
  readonly culprit: string | undefined;
}

const greatest = (totals: ReadonlyMap<string, number>): string | undefined =>
  [...totals].sort(([, one], [, other]) => other - one)[0]?.[0];

/** Adds the HP that the hero loses to whoever last attacked. */
function watchHarm(game: Game, harms: Map<string, number>): void {
  let attacker: Creature | undefined;
  game.onEvent = (event) => {
    if ("who" in event && ATTACKS.includes(event.type)) attacker = event.who;
  };
  game.onDetail = (detail) => {
    if (detail.type === "launch") attacker = detail.who;
    else if (detail.type === "hurt" && detail.who.isHero && attacker !== undefined)
      addTo(harms, attacker.isHero ? "your own attack" : theSpecies(attacker.species), detail.amount);
  };
}

/** Copies of the world as the hero knows it, each with fresh dice. */
export function* trialsOf(view: View): Generator<Game> {
  const { game: imagined } = previewer(view);
  const { engravings, inGehennom, sandbox } = view;
  Object.assign(imagined.level, { engravings, inGehennom });
  Object.assign(imagined, { sandbox });
  for (let trial = 0; trial < TRIALS; trial++) {
    const game = cloneGame(imagined, RandomStream.of(`${trial}`, "review"));
    if (view.isSteady) steady(game, (count) => game.stream.below(count));
    yield game;
  }
}

/**
 * Plays one whole turn many times. Exact odds stop at the action, and say nothing of the blows that follow it.
 * Null if the action is refused or, `onlyIfDeadly`, if it seems safe.
 */
export function tryTurn(view: View, action: Action, onlyIfDeadly = false): TurnTrial | null {
  const means = { dealt: 0, taken: 0, death: 0, victory: 0 };
  const fates = new Map<string, number>();
  const harms = new Map<string, number>();
  let tried = 0;
  for (const game of trialsOf(view)) {
    if (onlyIfDeadly && tried++ === FEW_TRIALS && means.death === 0) return null;
    const enemies = game.level.monsters.filter(({ species }) => !species.traits.inert);
    const enemyHp = () => enemies.reduce((sum, { hp }) => sum + hp, 0);
    const before = enemyHp();
    watchHarm(game, harms);
    if (act(game, action) !== null) return null;
    // A scroll's turn passes only once its question is answered.
    if (game.sheet.pending?.type === "choice") act(game, { verb: "choose", choice: { type: "cancel" } });
    means.dealt += Math.max(0, before - enemyHp()) / TRIALS;
    means.taken += (view.hero.hp - game.hero.hp) / TRIALS;
    means.victory += Number(enemies.some(({ species, hp }) => species.traits.final && hp === 0)) / TRIALS;
    if (game.outcome?.type !== "died") continue;
    means.death += 1 / TRIALS;
    addTo(fates, fateText(game.outcome), 1);
  }
  return { ...means, fate: greatest(fates), culprit: greatest(harms) };
}
