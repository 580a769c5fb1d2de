import type { Figures } from "./figures.js";

type Numbers = { [key: string]: Numbers | number };

function combine(into: Numbers, from: Numbers, operate: (total: number, value: number) => number): Numbers {
  for (const [key, value] of Object.entries(from)) {
    const total = into[key];
    if (typeof value === "number") into[key] = operate(typeof total === "number" ? total : 0, value);
    else into[key] = combine(typeof total === "object" ? total : {}, value, operate);
  }
  return into;
}

/** Adds up the totals of batches. */
export class Tally {
  private readonly totals: Numbers = {};

  add(batch: Figures): this {
    combine(this.totals, batch as unknown as Numbers, (total, value) => total + value);
    return this;
  }

  means(trials: number): Figures {
    return combine({}, this.totals, (_, value) => value / trials) as unknown as Figures;
  }
}
