import { elementOf } from "../../../engine/discharge.js";
import { burnsIn, LONGEST_ENGRAVING, legibleChance } from "../../../engine/hero/engraving.js";
import { canStash } from "../../../engine/hero/possessions.js";
import { isLightWand } from "../../../engine/items/item.js";
import { shotOf } from "../../../engine/shot.js";
import type { SeenItem, View } from "../../../engine/view.js";
import { readingWarning } from "../../../play/aiming/preview.js";
import { isUseless } from "../../../play/aiming/spent.js";
import { itemNoun, percent } from "../../../text/names.js";

import { REFUSALS } from "../../../text/refusals.js";
import { askText, showMenu } from "../../widgets/dialogs.js";
import { askIfRisky } from "./danger.js";
import { itemRow, showChecklist } from "./item-menus.js";
import { breakWand, throwItem, zap } from "./shooting.js";
import type { Stage } from "./stage.js";

/** One thing that can be done with an item, from its command or from the item's own menu. */
export interface Use {
  readonly label: (item: SeenItem) => string;
  readonly question: string;
  /** Said when nothing carried will do. */
  readonly lack: string;
  readonly suits: (item: SeenItem, view: View) => boolean;
  readonly run: (stage: Stage, item: SeenItem) => void;
}

const isPotion = ({ kind }: SeenItem): boolean => kind.itemClass === "potion";

function canThrow(item: SeenItem, view: View): boolean {
  const { discharge } = item.kind;
  return (
    isPotion(item) || (isLightWand(item.kind) && discharge !== null && shotOf(view, view.hero, discharge).canBeThrown)
  );
}

/** With a wand, or with a finger in the dust. */
export function engrave(stage: Stage, wand: SeenItem | null): void {
  const write = (text: string) => stage.act({ verb: "engrave", wand: wand?.letter ?? null, text });
  const discharge = wand?.kind.discharge;
  const mayBlind = wand?.appearance || (discharge?.shape === "ray" && discharge.element === "shock");
  const element = discharge && !wand?.appearance ? elementOf(discharge) : "physical";
  const spoilt = 1 - legibleChance(stage.view.hero, !burnsIn(element) && element !== "dig", "Elbereth".length);
  if (wand !== null && isUseless(stage.view, wand)) stage.say(REFUSALS["no charges"]);
  else
    askText(stage.app, {
      title: wand === null ? "Write in the dust" : `Engrave with the ${itemNoun(wand)}`,
      prompt: [
        "Enter alone writes Elbereth, which most monsters fear.",
        spoilt > 0 ? ` It comes out wrong ${percent(spoilt)} of the time.` : "",
        wand === null ? "" : "\nCancelling still spends the charge, and shows its effect.",
        mayBlind ? "\nWriting with lightning blinds you; cancelling does not." : "",
      ],
      limit: LONGEST_ENGRAVING,
      onSubmit: (text) => write(text.trim() || "Elbereth"),
      ...(wand === null ? {} : { onCancel: () => write("") }),
    });
}

function openBag(stage: Stage): void {
  const choice = (key: string, label: string, verb: "stash" | "unstash", suits: (item: SeenItem) => boolean) => {
    const rows = stage.view.hero.inventory.filter(suits).map((item) => itemRow(item, () => undefined));
    const run = () =>
      showChecklist(stage.app, `${label}: one turn for all`, rows, (letters) => stage.act({ verb, letters }));
    return { key, label, run, disabled: rows.length === 0 };
  };
  showMenu(stage.app, {
    title: "Your bag",
    items: [choice("i", "Put in", "stash", canStash), choice("o", "Take out", "unstash", (item) => item.bagged)],
  });
}

function apply(stage: Stage, item: SeenItem): void {
  if (isLightWand(item.kind)) breakWand(stage, item);
  else if (item.kind.use === "bag") openBag(stage);
  else stage.act({ verb: "apply", letter: item.letter });
}

function read(stage: Stage, { letter }: SeenItem): void {
  askIfRisky(stage, readingWarning(stage.view, letter), () => stage.act({ verb: "read", letter, choice: null }));
}

function use(name: string, lack: string, suits: Use["suits"], run: Use["run"], label: Use["label"] = () => name): Use {
  return { label, question: `${name} what?`, lack: `You have ${lack}.`, suits, run };
}

function simply(verb: "quaff" | "wear" | "remove" | "drop"): Use["run"] {
  return (stage, { letter }) => stage.act({ verb, letter });
}

/** By command, in the order of an item's menu. */
export const USES = {
  zap: use("Zap", "nothing to zap", ({ kind }) => kind.charges !== null, zap),
  quaff: use("Quaff", "no potions", isPotion, simply("quaff")),
  read: use(
    "Read",
    "nothing to read",
    ({ kind }) => kind.itemClass === "scroll" || kind.itemClass === "spellbook",
    read,
  ),
  wear: use("Wear or wield", "nothing to put on", ({ kind, worn }) => kind.gear !== null && !worn, simply("wear")),
  "take-off": use("Take off", "nothing to take off", ({ worn }) => worn, simply("remove")),
  throw: use("Throw", "no potions to throw", canThrow, throwItem),
  engrave: use(
    "Engrave with",
    "no wands",
    ({ kind }) => isLightWand(kind),
    engrave,
    () => "Engrave",
  ),
  apply: use(
    "Apply or break",
    "nothing to apply or break",
    (item) => isLightWand(item.kind) || item.kind.use === "bag" || item.kind.use === "unicorn horn",
    apply,
    (item) => (isLightWand(item.kind) ? "Break" : item.kind.use === "bag" ? "Open" : "Apply"),
  ),
  drop: use("Drop", "nothing to drop", ({ worn }) => !worn, simply("drop")),
} as const;

export type ItemCommand = keyof typeof USES;
