import { step } from "../core/direction.js";
import { distance, type Square, squareAt } from "../core/grid.js";
import { finish } from "../core/work.js";
import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { PATIENCE } from "../odds/exact.js";
import { previewer } from "../odds/preview.js";
import { assessing } from "./aiming/preview.js";
import { blowsFrom } from "./scene/blows.js";
import { intentsOf } from "./scene/intents.js";
import { tryTurn } from "./trial.js";

/** A question that came with every attack would go unread. */
const WORTH_ASKING = 0.15;
/** Bad luck seldom makes a turn cost more than this many times its mean. */
const BAD_LUCK = 2.5;
/** With this share of HP left, any monster this near is worth the trials. */
const FRAIL = 1 / 4;
const NEAR = 3;
/** The chance comes of trials, so it is rounded to this many percent. */
const ROUNDING = 5;

/** The view as it would be if the hero stood on another square, and nobody moved. */
export function standingOn(view: View, square: Square): View {
  return { ...view, hero: { ...view.hero, square } };
}

/** Where an action may leave the hero. Some knacks make a shot a move, and an estimate of that must do. */
function endOf(view: View, action: Action): Square | undefined {
  if (action.verb === "move") return step(view, view.hero.square, action.direction);
  const shot = "aim" in action ? finish(assessing(view, action, previewer(view), PATIENCE.glance)) : "no odds";
  return typeof shot === "string" || shot.heroEndsAt === null
    ? undefined
    : squareAt(view, shot.heroEndsAt.x, shot.heroEndsAt.y);
}

/** A quick test that spares most turns their trials. It trusts no Elbereth, since a blow may smudge it. */
function mayBeDeadly(view: View): boolean {
  const { hp, maxHp, square } = view.hero;
  if (hp <= FRAIL * maxHp && view.monsters.some((who) => distance(view, square, who.square) <= NEAR)) return true;
  const exposed = view.warded ? { ...view, warded: false } : view;
  const blows = view.monsters.reduce((sum, who) => sum + (blowsFrom(exposed, who) ?? 0), 0);
  const harm = intentsOf(view).reduce((sum, { hero }) => sum + (hero?.damage ?? 0), blows);
  return BAD_LUCK * harm >= hp || intentsOf(view).some(({ hero }) => (hero?.killed ?? 0) >= WORTH_ASKING / 2);
}

function mayBeDeadlyAfter(view: View, action: Action): boolean {
  const square = endOf(view, action);
  if (square === undefined) return false;
  const monsters = view.monsters.filter((who) => who.square !== square);
  const isBlow = action.verb === "move" && monsters.length < view.monsters.length;
  return !isBlow && mayBeDeadly({ ...standingOn(view, square), monsters });
}

/** Why to ask before an action after which the monsters may well kill the hero. Null for any other. */
export function perilWarning(view: View, action: Action): string | null {
  if (view.sheet.pending !== null || view.monsters.length === 0) return null;
  const trial = mayBeDeadly(view) || mayBeDeadlyAfter(view, action) ? tryTurn(view, action, true) : null;
  if (trial === null || trial.death < WORTH_ASKING) return null;
  const chance = ROUNDING * Math.round((100 * trial.death) / ROUNDING);
  return `The whole turn is about ${chance}% FATAL, at ${view.hero.hp} HP. Likeliest end: ${trial.fate}.`;
}
