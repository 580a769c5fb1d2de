import type { Job, Work } from "../../../core/work.js";
import { canStash } from "../../../engine/hero/possessions.js";
import { ITEM_CLASSES, weightOf } from "../../../engine/items/item.js";
import type { SeenItem } from "../../../engine/view.js";
import { type Survey, surveyJob } from "../../../play/aiming/shots.js";
import { isSpent } from "../../../play/aiming/spent.js";
import { effectOf, needsReadying, wandWeapon } from "../../../play/aiming/weapons.js";
import { loadText } from "../../../text/describe/hero.js";
import { describeItem, perilsOf } from "../../../text/describe/item.js";
import { capitalised, itemName } from "../../../text/names.js";
import { INK } from "../../palette.js";
import type { Text } from "../../terminal/text.js";
import type { MenuItem } from "../../widgets/menu.js";
import { victimSigns } from "./aim-panel.js";
import { itemRow, showItems } from "./item-menus.js";
import { engrave, type ItemCommand, USES } from "./item-uses.js";
import type { Stage } from "./stage.js";

function glanceAt({ view }: Stage, wand: SeenItem): Job<Survey> {
  return surveyJob(view, wandWeapon(wand), "rough");
}

/** A wand's effect, after those whom its best shot would hit, once that is known. */
function zapNote(stage: Stage, wand: SeenItem): Text {
  if (needsReadying(wand)) return "spends a charge before you aim";
  const best = glanceAt(stage, wand).result?.hits[0];
  return [...(best === undefined ? [] : victimSigns(best.preview, stage.scene)), `  ${effectOf(wand)}`];
}

/** In a large fight the best shots take a while to find, and the menu does not wait for them. */
function* findingShots(stage: Stage, jobs: readonly Job<Survey>[], onFound: () => void): Work {
  for (const job of jobs) yield* job.working();
  onFound();
  stage.app.refresh();
  stage.aimAhead();
}

/** Asks which item a command is for. */
export function chooseItem(stage: Stage, command: ItemCommand): void {
  const { question, lack, suits, run } = USES[command];
  const items = stage.view.hero.inventory
    .filter((item) => suits(item, stage.view))
    .sort((a, b) => Number(isSpent(a)) - Number(isSpent(b)));
  const rowOf = (item: SeenItem): MenuItem => ({
    ...itemRow(item, () => run(stage, item)),
    note: item.bagged ? "take it out first" : command === "zap" ? zapNote(stage, item) : undefined,
    disabled: item.bagged,
  });
  const rows = items.map(rowOf);
  if (command === "engrave")
    rows.unshift({ key: "-", label: "a finger, in the dust", run: () => engrave(stage, null) });
  if (rows.length === 0) {
    stage.say(lack);
    return;
  }
  const refill = showItems(stage.app, rows, { title: question });
  const isAimable = (wand: SeenItem) => command === "zap" && !wand.bagged && !needsReadying(wand);
  const unsurveyed = items
    .filter(isAimable)
    .map((wand) => glanceAt(stage, wand))
    .filter(({ result }) => result === undefined);
  if (unsurveyed.length > 0) stage.think(findingShots(stage, unsurveyed, () => refill(items.map(rowOf))));
}

function choicesFor(stage: Stage, item: SeenItem): MenuItem[] {
  const letters = [item.letter];
  if (item.bagged)
    return [{ key: "o", label: "Take out of the bag", run: () => stage.act({ verb: "unstash", letters }) }];
  const choices: MenuItem[] = (Object.keys(USES) as ItemCommand[])
    .filter((command) => USES[command].suits(item, stage.view))
    .map((command) => ({
      key: stage.app.settings.keymap.binding(command).keys[0],
      label: USES[command].label(item),
      run: () => USES[command].run(stage, item),
    }));
  if (canStash(item) && stage.view.hero.inventory.some(({ kind }) => kind.use === "bag")) {
    choices.push({ key: "b", label: "Put in the bag", run: () => stage.act({ verb: "stash", letters }) });
  }
  return choices;
}

export function showItem(stage: Stage, item: SeenItem, onCancel?: () => void): void {
  const detail = describeItem(item).join(" ");
  const rows = choicesFor(stage, item).map((choice) => ({ ...choice, detail }));
  showItems(stage.app, rows, { title: capitalised(itemName(item)), onCancel });
}

export function showInventory(stage: Stage): void {
  const { view } = stage;
  const rows = view.hero.inventory
    .toSorted((a, b) => ITEM_CLASSES.indexOf(a.kind.itemClass) - ITEM_CLASSES.indexOf(b.kind.itemClass))
    .map((item) => {
      const perils = perilsOf(item);
      return {
        ...itemRow(item, () => showItem(stage, item, () => showInventory(stage))),
        note: [
          { text: perils.length > 0 ? `fears ${perils.join(", ")}` : "", ...INK.warning },
          `${weightOf([item])}`.padStart(5),
        ],
      };
    });
  if (rows.length === 0) stage.say("You are carrying nothing.");
  else showItems(stage.app, rows, { title: `Inventory: weight ${loadText(view)}` });
}

export function pickUp(stage: Stage): void {
  const { items, hero } = stage.view;
  const take = (number: number | null) => () => stage.act({ verb: "pickup", number });
  const rows = items
    .filter(({ square }) => square === hero.square)
    .map(({ item }, index) => ({ ...itemRow(item, take(index + 1), index), note: `${weightOf([item])}` }));
  const title = `Pick up what? Weight ${loadText(stage.view)}`;
  if (rows.length < 2) take(null)();
  else showItems(stage.app, [{ key: ",", label: "everything", run: take(null) }, ...rows], { title });
}
