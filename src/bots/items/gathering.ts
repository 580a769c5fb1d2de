import type { Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { weightOf } from "../../engine/items/item.js";
import { carryingLimit, hasRoomFor } from "../../engine/items/pack.js";
import type { SeenItem } from "../../engine/view.js";
import type { Situation } from "../situation.js";
import { GOLD_PIECE, isTownAhead, worthOf } from "./worth.js";

const LEAST_WORTH = 2;

/** An item's use, or else what it may fetch in town. */
function keepWorth(situation: Situation, item: SeenItem): number {
  const resale = isTownAhead(situation.view) ? (GOLD_PIECE * item.kind.price * item.count) / 4 : 0;
  return Math.max(worthOf(situation, item), resale);
}

/** What to drop so as to carry an item, or undefined if it is not worth that. */
export function roomFor(situation: Situation, item: SeenItem, worth: number): SeenItem[] | undefined {
  const { hero, sheet } = situation.view;
  let excess = weightOf(hero.inventory) + weightOf([item]) - carryingLimit(sheet.strength);
  if (item.kind.itemClass === "gold" || (excess <= 0 && hasRoomFor(hero, item))) return [];
  const spare = hero.inventory
    .filter((held) => !held.worn)
    .map((held) => ({ held, worth: keepWorth(situation, held), weight: weightOf([held]) }))
    .sort((a, b) => a.worth / a.weight - b.worth / b.weight);
  const dropped: SeenItem[] = [];
  let lost = LEAST_WORTH;
  for (const each of spare) {
    dropped.push(each.held);
    lost += each.worth;
    excess -= each.weight;
    if (excess <= 0) break;
  }
  return excess <= 0 && lost < worth ? dropped : undefined;
}

/** Picks up what is worth carrying on one level. */
export class Gatherer {
  /** What was dropped, and where, so that it is not fetched again. */
  private readonly discards = new Set<string>();

  errands(situation: Situation): Square[] {
    return situation.view.items
      .filter(({ square, item }) => this.plan(situation, square, item))
      .map(({ square }) => square);
  }

  act(situation: Situation): Action | undefined {
    const { square } = situation.view.hero;
    const here = situation.view.items.filter((lying) => lying.square === square);
    for (const [index, { item }] of here.entries()) {
      const dropped = this.plan(situation, square, item);
      if (dropped !== undefined)
        return dropped[0] ? this.drop(square, dropped[0]) : { verb: "pickup", number: index + 1 };
    }
    return undefined;
  }

  drop(square: Square, item: SeenItem): Action {
    this.discards.add(`${square} ${item.kind.name}`);
    return { verb: "drop", letter: item.letter };
  }

  private plan(situation: Situation, square: Square, item: SeenItem): SeenItem[] | undefined {
    if (this.discards.size > 0 && this.discards.has(`${square} ${item.kind.name}`)) return undefined;
    const worth = keepWorth(situation, item);
    return worth < LEAST_WORTH && item.kind.itemClass !== "gold" ? undefined : roomFor(situation, item, worth);
  }
}
