import type { Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import type { Counter } from "../../engine/view.js";
import { most } from "../most.js";
import type { Situation } from "../situation.js";
import { takingOf } from "./gathering.js";
import { GOLD_PIECE, typical, worthOf } from "./worth.js";

/** Gold has no use but this, so even a poor bargain is taken in the end. */
const POOREST_BARGAIN = 0.05;

interface Deal {
  readonly square: Square;
  readonly action: Action;
  /** Worth for each gold piece. */
  readonly bargain: number;
}

function purchases(situation: Situation, square: Square, { wares }: Counter): Deal[] {
  return wares.flatMap((ware, index) => {
    const item = { ...ware.item, count: 1 };
    const worth = ware.gold > situation.view.sheet.gold ? 0 : worthOf(situation, item);
    if (worth === 0) return [];
    const { gain, first } = takingOf(situation, item, worth);
    return { square, action: first ?? { verb: "buy", number: index + 1 }, bargain: gain / ware.gold };
  });
}

function commissions(situation: Situation, square: Square, { kind }: Counter): Deal[] {
  const { hero, sheet } = situation.view;
  return hero.inventory.flatMap((base) => {
    const { recipe } = base.kind;
    if (recipe?.site !== kind || recipe.gold > sheet.gold || base.bagged) return [];
    const partner = hero.inventory.find((item) => item.kind === recipe.partner && !item.bagged);
    if (recipe.partner !== null && partner === undefined) return [];
    const product = { ...recipe.product, charges: recipe.product.charges + (partner?.charges ?? 0) };
    const made = typical(product.kind, product);
    const { gain, first } = partner
      ? { gain: worthOf(situation, made) - worthOf(situation, partner), first: null }
      : takingOf(situation, made, worthOf(situation, made));
    const action: Action = partner
      ? { verb: "forge", letters: [base.letter, partner.letter] }
      : { verb: "transform", letter: base.letter };
    return { square, action: first ?? action, bargain: gain / (recipe.gold + 1) };
  });
}

/** Visits every counter of a town and sells what it has no use for, then takes the best bargains first. */
export class Shopper {
  private readonly counters = new Map<Square, Counter>();
  /** Once it has bought, it sells no more, and so never trades in a circle. */
  private hasBought = false;

  errands(situation: Situation): Square[] {
    const unseen = this.unseen(situation);
    const deal = unseen.length === 0 ? this.bestDeal(situation) : undefined;
    return deal === undefined ? unseen : [deal.square];
  }

  act(situation: Situation): Action | undefined {
    const { counter, hero } = situation.view;
    if (counter === null) return undefined;
    this.counters.set(hero.square, counter);
    const isBagInUse = hero.inventory.some(({ bagged }) => bagged);
    const offers = this.hasBought ? [] : counter.offers.filter(({ item }) => item.kind.use !== "bag" || !isBagInUse);
    const junk = offers.find(({ item, gold }) => gold * GOLD_PIECE * item.count > worthOf(situation, item));
    if (junk !== undefined) return { verb: "sell", letter: junk.item.letter };
    const deal = this.unseen(situation).length === 0 ? this.bestDeal(situation) : undefined;
    if (deal?.square !== hero.square) return undefined;
    this.hasBought = true;
    const { action } = deal;
    const isSaleable = action.verb === "drop" && counter.offers.some(({ item }) => item.letter === action.letter);
    return isSaleable ? { verb: "sell", letter: action.letter } : action;
  }

  private unseen({ view }: Situation): Square[] {
    return view.sites.map(({ square }) => square).filter((square) => !this.counters.has(square));
  }

  private bestDeal(situation: Situation): Deal | undefined {
    const deals = [...this.counters].flatMap(([square, counter]) => [
      ...purchases(situation, square, counter),
      ...commissions(situation, square, counter),
    ]);
    return most(deals, ({ bargain }) => bargain, POOREST_BARGAIN);
  }
}
