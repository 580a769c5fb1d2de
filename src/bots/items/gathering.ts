import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { canStash } from "../../engine/hero/possessions.js";
import { hasPlaceFor, planStowing, sharesPlace } from "../../engine/items/belt.js";
import { changed, type Item, weightOf } from "../../engine/items/item.js";
import { carryingLimit, hasRoomFor, itemAt } from "../../engine/items/pack.js";
import type { SeenItem } from "../../engine/view.js";
import { addTo } from "../../odds/odds.js";
import { most } from "../most.js";
import type { Situation } from "../situation.js";
import { rateOf } from "./power.js";
import { GOLD_PIECE, isTownAhead, STORED_DAMAGE, worthOf } from "./worth.js";

/** Nothing less is worth stooping for. */
const LEAST_WORTH = 3;
/** What a step out of the way is reckoned to cost, since a thaw or a wanderer may come meanwhile. */
const STEP = 0.8;
const HURRIED_STEP = 8;

/** What taking an item gains, and what must be done first to make room for it. */
export interface Taking {
  readonly gain: number;
  readonly first: Action | null;
}

/** An item's use, or else what it may fetch in town. */
function keepWorth(situation: Situation, item: SeenItem): number {
  const isSaleable = isTownAhead(situation.view) && item.kind.charges === null;
  return Math.max(worthOf(situation, item), isSaleable ? (GOLD_PIECE * item.kind.price * item.count) / 4 : 0);
}

/** Drops what is worth least for its weight, until so much has gone. */
function byShedding(situation: Situation, worth: number, weight: number): Taking {
  const spare = situation.view.hero.inventory
    .filter((held) => !held.worn && held.kind.use !== "bag" && !held.bagged)
    .map((held) => ({ letter: held.letter, worth: keepWorth(situation, held), weight: weightOf([held]) }))
    .sort((a, b) => a.worth / a.weight - b.worth / b.weight);
  let gain = worth;
  let excess = weight;
  for (const each of spare) {
    gain -= each.worth;
    excess -= each.weight;
    if (excess <= 0) return { gain, first: { verb: "drop", letter: spare[0]?.letter ?? each.letter } };
  }
  return { gain: 0, first: null };
}

/** Bags or drops the least of the wands that take the same place. */
function bySwapping(situation: Situation, item: SeenItem, worth: number, excess: number): Taking {
  const { view } = situation;
  const { inventory } = view.hero;
  const rivals = inventory.filter((held) => sharesPlace(held, item) && !held.bagged);
  const least = most(rivals, (held) => -worthOf(situation, held), -Infinity);
  if (least === undefined) return { gain: 0, first: null };
  const { letter } = least;
  const packed = inventory.map((held): Item => (held === least ? changed(held, { bagged: true }) : held));
  const hasBag = inventory.some(({ kind }) => kind.use === "bag");
  if (hasBag && excess <= 0 && canStash(least) && hasPlaceFor({ ...view, hero: { inventory: packed } }, item))
    return { gain: worth / 2, first: { verb: "stash", letters: [letter] } };
  const gain = worth - worthOf(situation, least);
  const left = excess - weightOf([least]);
  return left <= 0 ? { gain, first: { verb: "drop", letter } } : byShedding(situation, gain, left);
}

export function takingOf(situation: Situation, item: SeenItem, worth: number): Taking {
  const { view } = situation;
  const { hero, sheet, world } = view;
  if (item.kind.itemClass === "gold") return { gain: worth, first: null };
  const isKnown = ({ kind }: Item): boolean => world.disguise(kind) !== kind || kind.itemClass !== "wand";
  const { poured, fits } = planStowing(view, item, isKnown);
  const excess = weightOf(hero.inventory) + weightOf([item]) - carryingLimit(sheet.strength);
  if (!fits && poured === 0) return bySwapping(situation, item, worth, excess);
  const gain = fits ? worth : (worth * poured) / item.charges;
  return excess <= 0 && hasRoomFor(hero, item) ? { gain, first: null } : byShedding(situation, gain, excess);
}

/** Picks up what is worth carrying on one level. */
export class Gatherer {
  /** What was dropped, and where, so that no two things are swapped for ever. */
  private readonly discards = new Set<string>();

  noteDrop({ view: { hero } }: Situation, letter: string): void {
    const item = itemAt(hero, letter);
    this.discards.add(`${hero.square} ${item?.kind.name} ${item?.charges}`);
  }

  /** The squares with something that is worth the walk. Spare charges are worth less to a hero who has many. */
  finds(situation: Situation): Set<Square> {
    const { view } = situation;
    const thirst = Math.min(1, rateOf(situation) / STORED_DAMAGE);
    const toll = situation.style.runs && view.exits.length > 0 ? HURRIED_STEP : STEP;
    const gains = new Map<Square, number>();
    for (const { square, item } of view.items) {
      const gain = this.plan(situation, square, item)?.gain;
      if (gain !== undefined) addTo(gains, square, item.kind.charges === null ? gain : thirst * gain);
    }
    for (const [square, gain] of gains)
      if (gain <= toll * distance(view, view.hero.square, square)) gains.delete(square);
    return new Set(gains.keys());
  }

  act(situation: Situation): Action | undefined {
    const { square } = situation.view.hero;
    const here = situation.view.items.filter((lying) => lying.square === square);
    const takings = here.map(({ item }) => this.plan(situation, square, item));
    const best = most(takings, (taking) => taking?.gain ?? 0);
    if (best === undefined) return undefined;
    return best.first ?? { verb: "pickup", number: takings.indexOf(best) + 1 };
  }

  private plan(situation: Situation, square: Square, item: SeenItem): Taking | undefined {
    if (this.discards.size > 0 && this.discards.has(`${square} ${item.kind.name} ${item.charges}`)) return undefined;
    const taking = takingOf(situation, item, keepWorth(situation, item));
    return taking.gain < LEAST_WORTH ? undefined : taking;
  }
}
