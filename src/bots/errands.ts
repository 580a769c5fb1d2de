import type { Square } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { Explorer } from "./explorer.js";
import { nextChore } from "./items/chores.js";
import { Gatherer } from "./items/gathering.js";
import { Shopper } from "./items/shopping.js";
import type { Situation } from "./situation.js";

/** After this many turns on a level, a bot wants only the stairs. */
const LONGEST_STAY = 500;

/** All that a bot does on one level when it is not fighting: chores, looting, shopping and walking on. */
export class Errands {
  private readonly explorer = new Explorer();
  private readonly gatherer = new Gatherer();
  private readonly shopper = new Shopper();
  /** The pack and the floor when there was last no chore to do. */
  private settled: (Pick<View, "items"> & Pick<View["hero"], "inventory">) | undefined;
  private loot: Square[] | undefined;

  next(situation: Situation): Action {
    const { view, style, memory } = situation;
    const { inventory } = view.hero;
    if (inventory !== this.settled?.inventory || view.items !== this.settled.items) {
      this.loot = undefined;
      this.explorer.rethink();
      const chore = nextChore(situation) ?? this.gatherer.act(situation);
      this.settled = chore === undefined ? { inventory, items: view.items } : undefined;
      if (chore !== undefined) return chore;
    }
    const business = this.gatherer.act(situation) ?? this.shopper.act(situation, this.gatherer);
    if (business !== undefined) return business;
    if (view.counter !== null) this.explorer.rethink();
    const errands = (): Square[] => {
      this.loot ??= style.runs && view.exits.length > 0 ? [] : this.gatherer.errands(situation);
      return [...this.loot, ...this.shopper.errands(situation)];
    };
    return this.explorer.step(situation, view.turn - memory.arrivedOn > LONGEST_STAY ? null : errands);
  }
}
