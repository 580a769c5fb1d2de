import type { Choice } from "../../../engine/action.js";
import { type Item, isStick } from "../../../engine/items/item.js";
import { enchantRisk, rechargeRange, rechargeRisk } from "../../../engine/items/recharging.js";
import { ACQUIRABLE, isAcquirable, questionOf, suits } from "../../../engine/items/scrolls.js";
import type { Pending } from "../../../engine/state.js";
import type { SeenItem } from "../../../engine/view.js";
import { capitalised, itemNoun, percent } from "../../../text/names.js";
import { INK } from "../../palette.js";
import { confirm } from "../../widgets/dialogs.js";
import type { MenuItem } from "../../widgets/menu.js";
import { askDanger } from "./danger.js";
import { itemRow, showItems } from "./item-menus.js";
import { KnackPick } from "./knack-pick.js";
import { aimReadiedStick } from "./shooting.js";
import type { Stage } from "./stage.js";

function riskOf({ kind }: Item, item: SeenItem): number {
  if (kind.scroll === "charging") return rechargeRisk(item);
  return kind.scroll === "enchantment" ? enchantRisk(item) : 0;
}

/** What charging would do to a wand. A blessing that the hero does not know of is left out. */
function chargingText(scroll: Item, wand: SeenItem): string {
  const [least, most] = rechargeRange(wand, scroll.blessingKnown ? scroll.blessing : 0);
  return `has ${wand.appearance === null ? wand.charges : "?"}, will have ${least === most ? least : `${least}-${most}`}`;
}

function chargingCaveats({ blessingKnown }: Item, pack: readonly SeenItem[]): string[] {
  return [
    ...(blessingKnown ? [] : ["If the scroll is cursed, it drains the wand."]),
    ...(pack.some(({ kind }) => isStick(kind)) ? ["A heavy stick needs a scroll of enchantment instead."] : []),
  ];
}

function askScroll(stage: Stage, scroll: Item): void {
  const { app, view } = stage;
  const onNo = () => askScroll(stage, scroll);
  const answer = (choice: Choice) => () => stage.act({ verb: "choose", choice });
  const isCharging = scroll.kind.scroll === "charging";
  const rowFor = (item: SeenItem): MenuItem => {
    const onYes = answer({ type: "letter", letter: item.letter });
    const risk = riskOf(scroll, item);
    const odds = `${percent(risk)} to explode`;
    const note = isCharging ? `${chargingText(scroll, item)}, ${odds}` : odds;
    if (risk === 0) return { ...itemRow(item, onYes), note: isCharging ? note : undefined };
    const question = `The ${itemNoun(item)} is ${odds} in your hands.`;
    return {
      ...itemRow(item, () => askDanger(stage, { question, onYes, onNo })),
      note: { text: note, ...INK.danger },
    };
  };
  const question = questionOf(scroll);
  const rows: MenuItem[] =
    question === "kind"
      ? view.world.items
          .filter(isAcquirable)
          .map((kind) => ({ label: kind.name, detail: kind.summary, run: answer({ type: "kind", kind }) }))
      : question === "class"
        ? ACQUIRABLE.map((itemClass) => ({ label: itemClass, run: answer({ type: "class", itemClass }) }))
        : view.hero.inventory.filter((item) => suits(scroll, item)).map(rowFor);
  const waste = answer({ type: "cancel" });
  const onCancel = () => confirm(app, { question: "The scroll is read already. Waste it?", onYes: waste, onNo });
  const title = `${capitalised(scroll.kind.name)}: choose`;
  const caveat = isCharging ? chargingCaveats(scroll, view.hero.inventory).map((label) => ({ label })) : [];
  if (rows.length > 0) showItems(app, [...caveat, ...rows], { title, onCancel });
  else showItems(app, [{ label: "You have nothing that it can work on.", run: waste }], { title, onCancel: waste });
}

/** Puts the question that the game is waiting on. */
export function askPending(stage: Stage, pending: Pending): void {
  if (pending.type === "choice") askScroll(stage, pending.scroll);
  else if (pending.type === "knack") stage.app.push(new KnackPick(stage, pending.offers));
  else for (const item of stage.view.hero.inventory) if (item.letter === pending.letter) aimReadiedStick(stage, item);
}
