import { memo } from "../../core/memo.js";
import type { Action, Aim } from "../../engine/action.js";
import { type HeroSpell, isStick } from "../../engine/items/item.js";
import type { SeenItem, View } from "../../engine/view.js";
import { type Oddsmaker, PATIENCE } from "../../odds/exact.js";
import { previewer } from "../../odds/preview.js";
import { dischargeText } from "../../text/describe/item.js";
import { capitalised, itemName, withoutArticle } from "../../text/names.js";
import { isSpent } from "./spent.js";
import { type AimOption, harmsEnemy, shotsThatHit, surveyAims } from "./survey.js";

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
    isScarce: isStick(wand.kind),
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

const surveys = memo((view: View) => ({
  maker: previewer(view),
  full: new Map<string, Survey>(),
  rough: new Map<string, Survey>(),
}));

/** Every aim of a weapon, worked out once a turn. A rough survey estimates more, and is enough to choose a weapon by. */
export function surveyOf(view: View, weapon: Aimable, depth: "full" | "rough" = "full"): Survey {
  const known = surveys(view);
  const { maker } = known;
  let survey = known.full.get(weapon.name) ?? known[depth].get(weapon.name);
  if (survey === undefined) {
    const patience = depth === "full" ? PATIENCE.survey : PATIENCE.glance;
    const options = surveyAims(view, weapon.action, maker, patience, known.rough.get(weapon.name)?.options);
    survey = { maker, options, hits: shotsThatHit(options) };
    known[depth].set(weapon.name, survey);
  }
  return survey;
}

/** A weapon must be this much better to be taken up in place of the one last used, or the first in the belt. */
const CLEARLY_BETTER = 1.25;

/** A stick's shot counts for this share of its worth. */
const SCARCE_SHARE = 0.6;
/** A shot that costs more than it gains comes after all that pay, but before one that harms no enemy. */
const LEAST_WORTH = 1e-3;

function worthOf(view: View, weapon: Aimable): number {
  const [best] = surveyOf(view, weapon, "rough").hits;
  if (best === undefined || !harmsEnemy(best)) return 0;
  return best.worth > LEAST_WORTH
    ? best.worth * (weapon.isScarce ? SCARCE_SHARE : 1)
    : LEAST_WORTH * Math.exp(best.worth);
}

/** The weapon with the best shot. */
export function bestWeapon(view: View, last: string | undefined): Aimable | undefined {
  const belt = beltOf(view);
  const light = belt.filter(({ isScarce }) => !isScarce);
  const usual = light.find(({ name }) => name === last) ?? light[0] ?? belt[0];
  if (usual === undefined) return undefined;
  const unlike = [usual, ...belt].filter(
    ({ effect }, at, all) => all.findIndex((other) => other.effect === effect) === at,
  );
  const worth = (weapon: Aimable) => worthOf(view, weapon) * (weapon === usual ? CLEARLY_BETTER : 1);
  return unlike.toSorted((a, b) => worth(b) - worth(a))[0];
}
