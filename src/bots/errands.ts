import type { Square } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { Explorer } from "./explorer.js";
import { clearingShot } from "./fight/obstacles.js";
import { nextChore } from "./items/chores.js";
import { Gatherer } from "./items/gathering.js";
import { Shopper } from "./items/shopping.js";
import { stepTo } from "./route.js";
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
  private loot: Set<Square> | undefined;

  next(situation: Situation): Action {
    const { view, memory } = situation;
    const business = this.chore(situation) ?? this.shopper.act(situation) ?? this.gatherer.act(situation);
    if (business?.verb === "drop") this.gatherer.noteDrop(situation, business.letter);
    if (business !== undefined) return business;
    if (view.counter !== null) this.explorer.rethink();
    const errands = (): Square[] => [...this.lootOf(situation), ...this.shopper.errands(situation)];
    const action = this.explorer.step(situation, view.turn - memory.arrivedOn > LONGEST_STAY ? null : errands);
    const holder = memory.monsters.find(({ id }) => id === view.sheet.heldBy);
    if (action.verb === "descend" && view.sheet.heldBy !== 0) return stepTo(view, holder?.square ?? view.hero.square);
    return (action.verb === "move" ? clearingShot(situation, action.direction) : undefined) ?? action;
  }

  /** Whether a wand that is worth fetching lies anywhere, or is in the bag. */
  canRearm(situation: Situation): boolean {
    const { items, hero } = situation.view;
    const isWanted =
      ["unstash", "read"].includes(this.chore(situation)?.verb ?? "") ||
      items.some(({ square, item }) => item.kind.charges !== null && this.lootOf(situation).has(square));
    return isWanted && hero.statuses.blind === 0;
  }

  private chore(situation: Situation): Action | undefined {
    const { hero, items } = situation.view;
    const { inventory } = hero;
    if (inventory === this.settled?.inventory && items === this.settled.items) return undefined;
    this.loot = undefined;
    this.explorer.rethink();
    const chore = nextChore(situation);
    const isMakingRoom =
      chore?.verb === "unstash" && (situation.view.counter !== null || this.gatherer.act(situation) !== undefined);
    this.settled = chore === undefined ? { inventory, items } : undefined;
    return isMakingRoom ? undefined : chore;
  }

  private lootOf(situation: Situation): Set<Square> {
    this.loot ??= this.gatherer.finds(situation);
    return this.loot;
  }
}
