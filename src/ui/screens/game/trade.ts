import type { Action } from "../../../engine/action.js";
import { planStowing } from "../../../engine/items/belt.js";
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

/** Asks first, since the Enter that opens a shop may be pressed twice. A deal with no question is only refused. */
type CounterDeal = (action: Action, question: string | null) => () => void;

function recipeRows({ hero, sheet }: View, base: ItemKind, recipe: Recipe, deal: CounterDeal): MenuItem[] {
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
  const detail = `Uses up ${listed(needs)}. ${row.detail}`;
  const question =
    gold > sheet.gold ? null : `${row.label} of ${listed(needs)}${gold > 0 ? `, for ${gold} gold` : ""}?`;
  if (partner === null) return [{ ...row, detail, run: deal({ verb: "transform", letter }, question) }];
  return held(partner).map((item) => ({
    ...row,
    label: `${row.label} of ${itemName(item)}`,
    detail,
    run: deal({ verb: "forge", letters: [letter, item.letter] }, question),
  }));
}

function spillNote(view: View, ware: SeenItem): string {
  const { poured, rest, fits } = planStowing(view, ware, ({ kind }) => view.sheet.known.has(kind));
  return fits || poured === 0 ? "" : ` Your belt has no room for ${rest?.charges} of its charges.`;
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
  const forSale = wares.map(({ item, gold }, index) => {
    const isDear = gold > view.sheet.gold;
    const question = isDear ? null : `Buy ${itemName({ ...item, count: 1 })} for ${gold} gold?${spillNote(view, item)}`;
    return {
      ...itemRow(item, deal({ verb: "buy", number: index + 1 }, question), shelf[index]),
      note: isDear ? `too dear: ${gold} gold` : { text: `${gold} gold`, ...INK.warning },
    };
  });
  return [...recipes, ...forSale];
}

/** The counter that the hero stands at. It opens again after each deal, unless a monster has come. */
export function trade(stage: Stage, isSelling = false): void {
  const { app, view } = stage;
  const { counter } = view;
  if (counter === null) return;
  const reopen = () => trade(stage, isSelling);
  const deal: CounterDeal = (action, question) => () => {
    const onYes = (): void => {
      const screen = app.top;
      stage.act(action);
      if (!stage.pacer.isBusy && app.top === screen && menaceOf(stage.view) === undefined) reopen();
    };
    if (question === null) onYes();
    else confirm(app, { question, onYes, onNo: reopen });
  };
  const sell = (item: SeenItem, gold: number) =>
    deal({ verb: "sell", letter: item.letter }, `Sell ${itemName({ ...item, count: 1 })} for ${gold} gold?`);
  const rows: MenuItem[] = isSelling
    ? counter.offers.map(({ item, gold }) => ({
        ...itemRow(item, sell(item, gold)),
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
