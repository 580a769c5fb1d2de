import { capitalised } from "../text/names.js";
import { totalOf } from "./forecast.js";
import type { Critic, Decision, TurningPoint } from "./turning-point.js";
import { doing, promise } from "./wording.js";

/** Finds the shot that promised most, however the dice then fell. */
export class Marksman implements Critic {
  private best: TurningPoint[] = [];
  private highest = 0;

  consider({ index, view, action, forecast }: Decision): void {
    if (forecast === null) return;
    const { marks, self } = forecast;
    const damage = totalOf(marks, "damage");
    const worth = damage - (self?.damage ?? 0);
    if (worth <= this.highest) return;
    this.highest = worth;
    const isBanked = totalOf(marks, "directDamage") < damage / 2;
    const text = `${capitalised(doing(view, action))} promised ${promise(forecast)}${isBanked ? ", off a bounce" : ""}.`;
    this.best = [{ kind: "best shot", index, turn: view.turn, text }];
  }

  findings(): TurningPoint[] {
    return this.best;
  }
}
