import type { Action } from "../../../engine/action.js";
import type { ItemKind, Recipe } from "../../../engine/items/item.js";
import type { Counter, SeenItem, View } from "../../../engine/view.js";
import { menaceOf } from "../../../play/travel/dangers.js";
import { loadText } from "../../../text/describe/hero.js";
import { capitalised, itemName, listed, withArticle } from "../../../text/names.js";
import { INK } from "../../palette.js";
import { confirm } from "../../widgets/dialogs.js";
import type { MenuItem } from "../../widgets/menu.js";
import { aside } from "../../widgets/menu.js";
import { itemRow, showItems } from "./item-menus.js";
import type { Stage } from "./stage.js";

type CounterDeal = (action: Action) => () => void;

function recipeRows({ hero }: View, base: ItemKind, recipe: Recipe, deal: CounterDeal): MenuItem[] {
  const { partner, gold, product } = recipe;
  const held = (kind: ItemKind): SeenItem[] => hero.inventory.filter((item) => item.kind === kind && !item.bagged);
  const needs = [base, partner].flatMap((kind) => (kind === null ? [] : [withArticle(kind.name)]));
  const row = {
    label: `Make ${withArticle(product.kind.name)}`,
    note: gold > 0 ? `${gold} gold` : "free",
    detail: product.kind.summary,
  };
  const [{ letter } = { letter: undefined }] = held(base);
  if (letter === undefined || (partner !== null && held(partner).length === 0)) {
    return [{ ...row, run: () => undefined, disabled: true }, aside(`      Bring ${listed(needs)}.`)];
  }
  if (partner === null)
    return [{ ...row, detail: `Uses up ${listed(needs)}. ${row.detail}`, run: deal({ verb: "transform", letter }) }];
  return held(partner).map((item) => ({
    ...row,
    label: `${row.label} of ${itemName(item)}`,
    detail: `Uses up ${listed(needs)}. ${row.detail}`,
    run: deal({ verb: "forge", letters: [letter, item.letter] }),
  }));
}

function buyingRows(
  view: View,
  { wares, kind: site }: Counter,
  shelf: readonly number[],
  deal: CounterDeal,
): MenuItem[] {
  const recipes = view.world.items.flatMap((kind) =>
    kind.recipe?.site === site ? recipeRows(view, kind, kind.recipe, deal) : [],
  );
  const forSale = wares.map(({ item, gold }, index) => ({
    ...itemRow(item, deal({ verb: "buy", number: index + 1 }), shelf[index]),
    note: gold > view.sheet.gold ? `too dear: ${gold} gold` : { text: `${gold} gold`, ...INK.warning },
  }));
  return [...recipes, ...forSale];
}

/** The counter that the hero stands at. It opens again after each deal, unless a monster has come. */
export function trade(stage: Stage, isSelling = false): void {
  const { app, view } = stage;
  const { counter } = view;
  if (counter === null) return;
  const deal: CounterDeal = (action) => () => {
    const screen = app.top;
    stage.act(action);
    const isCalm = !stage.pacer.isBusy && app.top === screen && menaceOf(stage.view) === undefined;
    if (isCalm) trade(stage, isSelling);
  };
  const sell = (item: SeenItem, gold: number): void =>
    confirm(app, {
      question: `Sell ${itemName({ ...item, count: 1 })} for ${gold} gold?`,
      onYes: deal({ verb: "sell", letter: item.letter }),
      onNo: () => trade(stage, true),
    });
  const rows: MenuItem[] = isSelling
    ? counter.offers.map(({ item, gold }) => ({
        ...itemRow(item, () => sell(item, gold)),
        note: `${gold} gold${item.count > 1 ? " each" : ""}`,
      }))
    : buyingRows(view, counter, stage.shelf, deal);
  const verb = isSelling ? "sell" : "buy";
  showItems(app, rows.length > 0 ? rows : [{ label: `Nothing to ${verb}.` }], {
    title: `${capitalised(counter.kind)}: ${verb}. Gold ${view.sheet.gold}, weight ${loadText(view)}`,
    hints: [
      ["enter", verb],
      ["tab", isSelling ? "buy instead" : "sell instead"],
      ["escape", "leave"],
    ],
    keys: { tab: () => trade(stage, !isSelling) },
  });
}
