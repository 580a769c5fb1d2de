import { dareAt } from "../../content/dares.js";
import type { Work } from "../../core/work.js";
import { act } from "../../engine/act.js";
import type { Action } from "../../engine/action.js";
import { dareProgress } from "../../engine/dare.js";
import type { View } from "../../engine/view.js";
import { TRIALS, trialsOf } from "../trial.js";

/** The chances that a turn wins the level's dare, and that it at least gets nearer. */
export type DareOdds = Readonly<Record<"wins" | "gains", number>>;

/** A dare asks about several deaths together, which exact odds do not keep, so the whole turn is tried. */
export function* tryingForDare(view: View, action: Action): Work<DareOdds> {
  const odds = { wins: 0, gains: 0 };
  const goal = dareAt(view, view.place)?.goal ?? 0;
  const before = dareProgress(view.hero);
  if (before >= goal || view.monsters.length === 0) return odds;
  for (const game of trialsOf(view)) {
    if (act(game, action) !== null) break;
    const after = dareProgress(game.hero);
    odds.wins += Number(after >= goal) / TRIALS;
    odds.gains += Number(after > before) / TRIALS;
    yield;
  }
  return odds;
}
