import type { Distribution } from "./distribution.js";
import { ROUNDING_ERROR } from "./odds.js";
import type { Wounds } from "./wounds.js";

/** The chance of each total of damage. It starts with all the chance on 0, and each hit moves some of it up. */
export class Histogram {
  private readonly chances = [1];
  /** All that has come to each total, which tells a tiny chance from what rounding has left behind. */
  private readonly arrivals = [1];

  move(from: number, to: number, chance: number): void {
    this.add(from, -chance);
    this.add(to, chance);
  }

  /** Takes those who were alive before these wounds to where the wounds leave them. */
  addWounds(wounds: Wounds): void {
    const { before, weight, slain, victim } = wounds;
    const add = (totals: Distribution, by: number): void =>
      totals.forEach((chance, total) => {
        this.add(Math.min(total, victim.hp), chance * by);
      });
    const after = wounds.total();
    add(before?.total() ?? [], -weight);
    add(after, weight);
    add(after.slice(0, victim.hp), -slain);
    this.add(victim.hp, slain * wounds.alive);
  }

  distribution(): Distribution {
    const chances = this.chances.map((chance, total) =>
      chance > ROUNDING_ERROR * (this.arrivals[total] ?? 0) ? chance : 0,
    );
    return chances.slice(0, chances.findLastIndex((chance) => chance > 0) + 1);
  }

  private add(total: number, chance: number): void {
    if (chance === 0) return;
    while (this.chances.length <= total) {
      this.chances.push(0);
      this.arrivals.push(0);
    }
    this.chances[total] = (this.chances[total] ?? 0) + chance;
    this.arrivals[total] = (this.arrivals[total] ?? 0) + Math.max(0, chance);
  }
}
