import { capitalised } from "../text/names.js";
import { forecastOf, totalOf } from "./forecast.js";
import type { Critic, Decision, TurningPoint, ViewAt } from "./turning-point.js";
import { doing, promise } from "./wording.js";

/** A shot that was this likely to kill the hero is nobody's best. */
const RECKLESS = 0.1;

/** Finds the shot that promised most, however the dice then fell. */
export class Marksman implements Critic {
  private best: Pick<Decision, "index" | "action"> | undefined;
  private highest = 0;

  consider({ index, action, forecast }: Decision): void {
    const worth = forecast === null ? 0 : totalOf(forecast.marks, "damage") - (forecast.self?.damage ?? 0);
    const isReckless = (forecast?.self?.killed ?? 0) >= RECKLESS;
    if (worth > this.highest && !isReckless) [this.best, this.highest] = [{ index, action }, worth];
  }

  findings(viewAt: ViewAt): TurningPoint[] {
    if (this.best === undefined) return [];
    const { index, action } = this.best;
    const view = viewAt(index);
    const forecast = forecastOf(view, action);
    if (forecast === null) return [];
    const isBanked = totalOf(forecast.marks, "directDamage") < totalOf(forecast.marks, "damage") / 2;
    const text = `${capitalised(doing(view, action))} promised ${promise(forecast)}${isBanked ? ", off a bounce" : ""}.`;
    return [{ kind: "best shot", index, turn: view.turn, text }];
  }
}
