import type { Point } from "../../../core/grid.js";
import type { Aim } from "../../../engine/action.js";
import type { HeroSpell } from "../../../engine/items/item.js";
import type { SeenItem } from "../../../engine/view.js";
import { readyingWarning } from "../../../play/aiming/preview.js";
import { bestWeapon } from "../../../play/aiming/shots.js";
import { isUseless } from "../../../play/aiming/spent.js";
import {
  type Aimable,
  beltOf,
  effectOf,
  needsReadying,
  spellWeapon,
  wandWeapon,
} from "../../../play/aiming/weapons.js";
import { itemNoun } from "../../../text/names.js";
import { REFUSALS } from "../../../text/refusals.js";
import { showMenu } from "../../widgets/dialogs.js";
import { AimScreen } from "./aim-screen.js";
import { askIfRisky } from "./danger.js";
import type { Stage } from "./stage.js";

function aim(stage: Stage, weapon: Aimable, start?: Aim | Point): AimScreen {
  const screen = new AimScreen(stage, weapon, start);
  stage.app.push(screen);
  return screen;
}

export function aimBest(stage: Stage): void {
  const weapon = bestWeapon(stage.view, stage.lastShot?.name);
  if (weapon === undefined)
    stage.say(beltOf(stage.view).length > 0 ? "All that you could aim is cursed." : "You have nothing ready to aim.");
  else aim(stage, weapon);
}

/** The same weapon and the same aim. It asks first whatever any shot would. */
export function fireAgain(stage: Stage): void {
  const { lastShot } = stage;
  const weapon = beltOf(stage.view).find(({ name }) => name === lastShot?.name);
  if (weapon !== undefined) aim(stage, weapon, lastShot?.aim).fire();
  else stage.say(lastShot === undefined ? "You have not fired yet." : "What you last fired is spent or gone.");
}

export function zap(stage: Stage, wand: SeenItem, at?: Point): void {
  const onYes = () => stage.act({ verb: "ready", letter: wand.letter });
  if (isUseless(stage.view, wand)) stage.say(REFUSALS["no charges"]);
  else if (!needsReadying(wand) || at !== undefined) aim(stage, wandWeapon(wand), at);
  else askIfRisky(stage, readyingWarning(stage.view, wand.letter), onYes);
}

/** The second half of zapping a heavy stick that was unidentified. */
export function aimReadiedStick(stage: Stage, stick: SeenItem): void {
  const remark =
    stick.blessing < 0 ? "Cursed: it goes off at you, even if you cancel." : "The charge is spent already.";
  const weapon = wandWeapon(stick);
  aim(stage, { ...weapon, remark, repeats: false, onCancel: weapon.action({ type: "cancel" }) });
}

export function breakWand(stage: Stage, wand: SeenItem): void {
  const title = `Break the ${itemNoun(wand)}`;
  const action = () => ({ verb: "break", wand: wand.letter }) as const;
  aim(stage, {
    name: title,
    title,
    effect: "a 3x3 blast",
    action,
    letter: wand.letter,
    remark: "The wand is destroyed.",
  });
}

export function throwItem(stage: Stage, item: SeenItem): void {
  const { letter, kind } = item;
  const title = `Throw the ${itemNoun(item)}`;
  const effect = kind.itemClass === "wand" ? "it breaks where it lands" : effectOf(item);
  aim(stage, { name: `${title} ${letter}`, title, effect, letter, action: (aim) => ({ verb: "throw", letter, aim }) });
}

function cast(stage: Stage, spell: HeroSpell, at?: Point): void {
  if (spell.mana > stage.view.sheet.mana) stage.say(REFUSALS["no mana"]);
  else if (spell.discharge === null) stage.act({ verb: "cast", spell, aim: { type: "self" } });
  else aim(stage, spellWeapon(spell), at);
}

export function chooseSpell(stage: Stage, at?: Point, before?: () => void): void {
  const { spells, mana, maxMana } = stage.view.sheet;
  const items = spells.map((spell, index) => ({
    key: String.fromCharCode(97 + index),
    label: spell.name,
    note: spellWeapon(spell).effect,
    run: () => {
      before?.();
      cast(stage, spell, at);
    },
  }));
  if (items.length === 0) stage.say("You know no spells.");
  else showMenu(stage.app, { title: `Cast which spell? (${mana}/${maxMana} mana)`, items });
}
