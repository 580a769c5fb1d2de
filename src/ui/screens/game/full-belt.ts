import type { Action } from "../../../engine/action.js";
import { sharesPlace } from "../../../engine/items/belt.js";
import type { SeenItem, View } from "../../../engine/view.js";
import { effectOf } from "../../../play/aiming/weapons.js";
import { itemName } from "../../../text/names.js";
import { itemRow, showItems } from "./item-menus.js";
import type { Stage } from "./stage.js";

/** The wand that an action would take, and the action for that wand alone. */
function wantedBy({ hero, items, counter }: View, action: Action): readonly [SeenItem | undefined, Action] {
  const isWand = (item: SeenItem) => item.kind.charges !== null;
  if (action.verb === "buy") return [counter?.wares[action.number - 1]?.item, action];
  if (action.verb === "unstash") {
    return [hero.inventory.find((item) => action.letters.includes(item.letter) && isWand(item)), action];
  }
  const here = items.filter(({ square }) => square === hero.square).map(({ item }) => item);
  const number = (action.verb === "pickup" ? action.number : null) ?? here.findIndex(isWand) + 1;
  return [here[number - 1], { verb: "pickup", number }];
}

/** An action was refused for want of a place on the belt. Asks which wand is to make room, and tries it again. */
export function offerSwap(stage: Stage, refused: Action): void {
  const { app, view } = stage;
  const [wanted, retry] = wantedBy(view, refused);
  if (wanted === undefined) return;
  const rows = view.hero.inventory
    .filter((held) => sharesPlace(held, wanted) && !held.bagged)
    .map((held) => {
      const { letter } = held;
      const gold = view.counter?.offers.find(({ item }) => item.letter === letter)?.gold;
      const parting: Action =
        refused.verb === "unstash" ? { verb: "stash", letters: [letter] } : { verb: gold ? "sell" : "drop", letter };
      const note =
        parting.verb === "sell" ? `sell for ${gold} gold` : parting.verb === "stash" ? "bag it" : effectOf(held);
      return { ...itemRow(held, () => stage.act(parting, retry)), note };
    });
  const question = { label: `Give up which for ${itemName(wanted)}? It takes two turns.` };
  showItems(app, [question, ...rows], { title: "Your belt is full" });
}
