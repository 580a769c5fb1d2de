import { LETTERS } from "../../../engine/items/pack.js";
import type { SeenItem } from "../../../engine/view.js";
import { describeItem } from "../../../text/describe/item.js";
import { itemName, withoutArticle } from "../../../text/names.js";
import type { MenuItem } from "../../widgets/menu.js";

/** A menu row for an item, with its description below. An item that is not carried gets a letter by its `index`. */
export function itemRow(item: SeenItem, run: () => void, index?: number): MenuItem {
  return {
    key: index === undefined ? item.letter : LETTERS[index],
    label: `${withoutArticle(itemName(item))}${item.worn ? " (in use)" : item.bagged ? " (in bag)" : ""}`,
    detail: describeItem(item).join(" "),
    run,
  };
}
