import type { Action, Aim } from "../../engine/action.js";
import { type HeroSpell, isStick } from "../../engine/items/item.js";
import type { SeenItem, View } from "../../engine/view.js";
import { dischargeText } from "../../text/describe/item.js";
import { capitalised, itemName, withoutArticle } from "../../text/names.js";
import { isSpent } from "./spent.js";

/** Something to aim. */
export interface Aimable {
  /** Tells it from the hero's other weapons, from one turn to the next. */
  readonly name: string;
  readonly title: string;
  readonly effect: string;
  readonly action: (aim: Aim) => Action;
  /** Its letter in the belt. */
  readonly letter?: string | undefined;
  /** Whether it is a heavy stick, whose charges are hard to come by. */
  readonly isScarce?: boolean;
  readonly isRuned?: boolean;
  /** Whether it is a stick that is known to go off at its user. */
  readonly backfires?: boolean;
  /** Whether it is one of the wands and spells that one key aims, and one key fires again. */
  readonly repeats?: boolean;
  /** Said under the map for as long as the aiming lasts. */
  readonly remark?: string | undefined;
  /** What cancelling plays, where the charge is already spent. */
  readonly onCancel?: Action | undefined;
}

export function effectOf({ kind, appearance }: SeenItem): string {
  if (appearance !== null) return "unidentified";
  return kind.discharge === null ? "acts on whoever it hits" : dischargeText(kind.discharge);
}

export function wandWeapon(wand: SeenItem): Aimable {
  return {
    name: `${wand.letter} ${wand.kind.name}`,
    title: capitalised(withoutArticle(itemName(wand))),
    effect: effectOf(wand),
    action: (aim) => ({ verb: "zap", wand: wand.letter, aim }),
    letter: wand.letter,
    isScarce: isStick(wand.kind),
    isRuned: wand.kind.plain !== null,
    backfires: isStick(wand.kind) && wand.blessing < 0,
    repeats: true,
  };
}

export function spellWeapon(spell: HeroSpell): Aimable {
  const effect = `${spell.discharge === null ? "heals" : dischargeText(spell.discharge)}, ${spell.mana} mana`;
  const action = (aim: Aim): Action => ({ verb: "cast", spell, aim });
  return { name: spell.name, title: `Cast ${spell.name}`, effect, action, repeats: true };
}

/** A stick whose kind is unknown shows what it is only once its charge is spent, so it cannot be aimed first. */
export function needsReadying({ kind, appearance }: SeenItem): boolean {
  return isStick(kind) && appearance !== null;
}

/** The wands and spells that can be aimed now, at no cost. */
export function beltOf({ hero, sheet }: View): Aimable[] {
  const isReady = (item: SeenItem) =>
    item.kind.charges !== null && !item.bagged && !isSpent(item) && !needsReadying(item);
  const spells = sheet.spells.filter(({ discharge, mana }) => discharge !== null && mana <= sheet.mana);
  return [...hero.inventory.filter(isReady).map(wandWeapon), ...spells.map(spellWeapon)];
}
