import { memo } from "../../core/memo.js";
import type { Action, Aim } from "../../engine/action.js";
import { type HeroSpell, isStick } from "../../engine/items/item.js";
import type { SeenItem, View } from "../../engine/view.js";
import type { Oddsmaker } from "../../odds/exact.js";
import { previewer } from "../../odds/preview.js";
import { dischargeText } from "../../text/describe/item.js";
import { capitalised, itemName, withoutArticle } from "../../text/names.js";
import { isSpent } from "./spent.js";
import { type AimOption, shotsThatHit, surveyAims } from "./survey.js";

/** Something to aim. */
export interface Aimable {
  /** Tells it from the hero's other weapons, from one turn to the next. */
  readonly name: string;
  readonly title: string;
  readonly effect: string;
  readonly action: (aim: Aim) => Action;
  /** Its letter in the belt. */
  readonly letter?: string | undefined;
  /** Whether it is one of the wands and spells that one key aims, and one key fires again. */
  readonly repeats?: boolean;
  /** Said under the map for as long as the aiming lasts. */
  readonly remark?: string | undefined;
  /** What cancelling plays, where the charge is already spent. */
  readonly onCancel?: Action | undefined;
}

export interface Survey {
  readonly maker: Oddsmaker;
  readonly options: readonly AimOption[];
  /** The options that hit, best first. */
  readonly hits: readonly AimOption[];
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

const surveys = memo((view: View) => ({ maker: previewer(view), known: new Map<string, Survey>() }));

/** Every aim of a weapon, worked out once a turn. */
export function surveyOf(view: View, weapon: Aimable): Survey {
  const { maker, known } = surveys(view);
  let survey = known.get(weapon.name);
  if (survey === undefined) {
    const options = surveyAims(view, weapon.action, maker);
    survey = { maker, options, hits: shotsThatHit(options) };
    known.set(weapon.name, survey);
  }
  return survey;
}

/** A weapon must be this much better to be taken up in place of the one last used, or the first in the belt. */
const CLEARLY_BETTER = 1.25;

/** The weapon with the best shot. */
export function bestWeapon(view: View, last: string | undefined): Aimable | undefined {
  const worth = (weapon: Aimable) => surveyOf(view, weapon).hits[0]?.worth ?? 0;
  const belt = beltOf(view);
  const usual = belt.find(({ name }) => name === last) ?? belt[0];
  const unlike = belt.filter(({ effect }, index) => belt.findIndex((other) => other.effect === effect) === index);
  const [best] = unlike.toSorted((a, b) => worth(b) - worth(a));
  return best && usual && worth(best) > Math.max(0, worth(usual)) * CLEARLY_BETTER ? best : usual;
}
