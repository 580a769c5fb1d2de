import type { Action } from "../engine/action.js";
import type { SeenCreature, View } from "../engine/view.js";
import { PATIENCE } from "../odds/exact.js";
import type { CreatureOdds } from "../odds/odds.js";
import { previewer } from "../odds/preview.js";
import { itemUsed } from "../play/aiming/preview.js";

export interface ForecastTarget {
  readonly who: SeenCreature;
  readonly odds: CreatureOdds;
}

/** What the hero could foresee of a shot. */
export interface ShotForecast {
  /** The enemies that it may touch, the likeliest to die first. */
  readonly marks: readonly ForecastTarget[];
  readonly self: CreatureOdds | undefined;
  readonly isExact: boolean;
}

export const isShot = (action: Action): boolean => "aim" in action || action.verb === "break";

/** Null if the action is no shot, or the hero could not know its odds. */
export function forecastOf(view: View, action: Action, isGlance = false): ShotForecast | null {
  if (!isShot(action) || view.monsters.length === 0 || view.hero.statuses.hallucinating > 0) return null;
  if (itemUsed(view, action)?.appearance) return null;
  const maker = previewer(view);
  maker.isHasty = isGlance;
  const odds = maker.odds(action, false, isGlance ? PATIENCE.glance : PATIENCE.search);
  if (typeof odds === "string") return null;
  const oddsOf = ({ id }: SeenCreature) => odds.creatures.find((each) => each.id === id);
  const marks = view.monsters.flatMap((who) => {
    const own = oddsOf(who);
    return own === undefined || who.species.traits.inert || own.hit + own.killed === 0 ? [] : [{ who, odds: own }];
  });
  marks.sort((one, other) => other.odds.killed - one.odds.killed || other.odds.damage - one.odds.damage);
  return { marks, self: oddsOf(view.hero), isExact: odds.isExact };
}

export function totalOf(marks: readonly ForecastTarget[], figure: "damage" | "directDamage" | "killed"): number {
  return marks.reduce((sum, { odds }) => sum + odds[figure], 0);
}

/** Whether a shot is there to put enemies out of action, which its damage does not show. */
export function hinders(view: View, action: Action, forecast: ShotForecast | null): boolean {
  const isSplash = action.verb === "throw" && itemUsed(view, action)?.kind.discharge === null;
  return isSplash || (forecast?.marks.some(({ odds }) => odds.chanceOf("asleep") > 0) ?? false);
}
