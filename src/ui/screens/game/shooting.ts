import type { Point } from "../../../core/grid.js";
import { type HeroSpell, isStick } from "../../../engine/items/item.js";
import type { SeenItem } from "../../../engine/view.js";
import { readyingWarning } from "../../../play/aiming/shot.js";
import { isSpent } from "../../../play/aiming/spent.js";
import { dischargeText } from "../../../text/describe/item.js";
import { capitalised, itemName, itemNoun, withoutArticle } from "../../../text/names.js";
import { REFUSALS } from "../../../text/refusals.js";
import { showMenu } from "../../widgets/dialogs.js";
import { AimScreen, type Weapon } from "./aim-screen.js";
import { askDanger } from "./danger.js";
import type { Stage } from "./stage.js";

export function effectOf({ kind, appearance }: SeenItem): string {
  if (appearance !== null) return "unidentified";
  return kind.discharge === null ? "acts on whoever it hits" : dischargeText(kind.discharge);
}

function aim(stage: Stage, weapon: Weapon, at?: Point): void {
  stage.app.push(new AimScreen(stage, weapon, at));
}

function wandWeapon(wand: SeenItem, remark?: string): Weapon {
  return {
    title: capitalised(withoutArticle(itemName(wand))),
    effect: effectOf(wand),
    action: (aim) => ({ verb: "zap", wand: wand.letter, aim }),
    remark,
  };
}

function isEmpty(stage: Stage, wand: SeenItem): boolean {
  if (isSpent(wand)) stage.say(REFUSALS["no charges"]);
  return isSpent(wand);
}

/** A preview that costs nothing, even for a heavy stick. */
export function planShot(stage: Stage, wand: SeenItem, at?: Point): void {
  const remark = isStick(wand.kind) ? "Planning is free: the charge is spent only if you fire." : undefined;
  if (!isEmpty(stage, wand)) aim(stage, wandWeapon(wand, remark), at);
}

function readyStick(stage: Stage, stick: SeenItem): void {
  const onYes = () => stage.act({ verb: "ready", letter: stick.letter });
  const warning = readyingWarning(stage.view, stick.letter);
  if (warning === null) onYes();
  else askDanger(stage, { question: warning, onYes });
}

export function zap(stage: Stage, wand: SeenItem): void {
  if (!isStick(wand.kind)) planShot(stage, wand);
  else if (!isEmpty(stage, wand)) readyStick(stage, wand);
}

/** The second half of zapping a heavy stick. */
export function aimReadiedStick(stage: Stage, stick: SeenItem): void {
  const remark =
    stick.blessing < 0 ? "Cursed: it goes off at you, even if you cancel." : "The charge is spent already.";
  const weapon = wandWeapon(stick, remark);
  aim(stage, { ...weapon, onCancel: weapon.action({ type: "cancel" }) });
}

export function breakWand(stage: Stage, wand: SeenItem): void {
  aim(stage, {
    title: `Break the ${itemNoun(wand)}`,
    effect: "a 3x3 blast",
    action: () => ({ verb: "break", wand: wand.letter }),
    remark: "The wand is destroyed.",
  });
}

export function throwPotion(stage: Stage, potion: SeenItem): void {
  aim(stage, {
    title: `Throw the ${itemNoun(potion)}`,
    effect: effectOf(potion),
    action: (aim) => ({ verb: "throw", letter: potion.letter, aim }),
  });
}

function cast(stage: Stage, spell: HeroSpell, at?: Point): void {
  const { discharge } = spell;
  const action: Weapon["action"] = (aim) => ({ verb: "cast", spell, aim });
  if (spell.mana > stage.view.sheet.mana) stage.say(REFUSALS["no mana"]);
  else if (discharge === null) stage.act(action({ type: "self" }));
  else aim(stage, { title: `Cast ${spell.name}`, effect: dischargeText(discharge), action }, at);
}

export function chooseSpell(stage: Stage, at?: Point, before?: () => void): void {
  const { spells, mana, maxMana } = stage.view.sheet;
  const items = spells.map((spell, index) => ({
    key: String.fromCharCode(97 + index),
    label: spell.name,
    note: `${spell.discharge === null ? "heals" : dischargeText(spell.discharge)}, ${spell.mana} mana`,
    run: () => {
      before?.();
      cast(stage, spell, at);
    },
  }));
  if (items.length === 0) stage.say("You know no spells.");
  else showMenu(stage.app, { title: `Cast which spell? (${mana}/${maxMana} mana)`, items });
}
