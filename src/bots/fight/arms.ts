import { ray } from "../../content/discharges.js";
import { kind as itemKind } from "../../content/item-kind.js";
import { items } from "../../content/items.js";
import { between, d } from "../../core/dice.js";
import type { Action, Aim } from "../../engine/action.js";
import { isMissile } from "../../engine/discharge.js";
import { type HeroSpell, type ItemKind, isLightWand, isStick } from "../../engine/items/item.js";
import { cursedOneIn } from "../../engine/items/loot.js";
import { shotOf } from "../../engine/shot.js";
import type { SeenItem, View } from "../../engine/view.js";
import { powerOf, priceOf, prospectsOf, rateOf } from "../items/power.js";
import { eachWorth, runeWorth } from "../items/worth.js";
import type { Situation } from "../situation.js";

/** The stairs give mana back, so it is cheaper than a charge. */
const MANA_DISCOUNT = 0.35;
/** Trying an unknown wand is how it becomes known. */
const TRIAL_DISCOUNT = 0.5;

/** The preview of an unknown wand is harmless, so a bot asks about a middling one of the same weight. */
export const MIDDLING_WAND = itemKind("wand", "middling wand", "", {
  charges: between(2, 2),
  discharge: ray("middling ray", "physical", d(4, 6)),
});
const MIDDLING_STICK = items.get("staff of missiles");

/** One way of attacking with something in the pack, or with a spell. */
export interface Arm {
  /** Arms with the same source and way do the same. */
  readonly source: ItemKind | HeroSpell;
  /** A ray goes in a direction, and a missile to a square. A break takes no aim. */
  readonly way: "ray" | "missile" | "break";
  /** What one use costs. */
  readonly price: number;
  /** The chance that an unknown curse turns it on the hero. */
  readonly curse: number;
  readonly isThrown: boolean;
  /** Whether it is a missile that nothing in the way can stop. */
  readonly isLobbed: boolean;
  readonly use: (aim: Aim) => Action;
  /** The action whose odds stand for it. */
  readonly ask: (aim: Aim) => Action;
}

function armOf(view: View, source: Arm["source"], way: Arm["way"], price: number, use: Arm["use"]): Arm {
  const { discharge } = source;
  const isThrown = way === "missile" && "itemClass" in source && !isStick(source);
  const isLobbed =
    way === "missile" && discharge !== null && shotOf(view, view.hero, discharge).flies !== "until blocked";
  return { source, way, price, curse: 0, isThrown, isLobbed, use, ask: use };
}

function zapOf({ view, duds }: Situation, item: SeenItem, rate: number): Arm | undefined {
  const { kind, letter } = item;
  const isUnknown = item.appearance !== null;
  const isPaid = view.sheet.pending?.type === "aim";
  const isHeavy = isStick(kind);
  if ((!isPaid && (isUnknown ? duds.has(letter) : item.charges === 0)) || (isHeavy && item.blessing < 0))
    return undefined;
  const price = isPaid ? 0 : rate * powerOf(kind) * (isUnknown ? TRIAL_DISCOUNT : 1);
  const zap = (aim: Aim): Action => ({ verb: "zap", wand: letter, aim });
  const standIn = isHeavy ? MIDDLING_STICK : MIDDLING_WAND;
  const arm = armOf(view, isUnknown ? standIn : kind, isHeavy ? "missile" : "ray", price, zap);
  return Object.assign(arm, {
    curse: isHeavy && !item.blessingKnown ? 1 / cursedOneIn(kind) : 0,
    use: isHeavy && isUnknown ? (): Action => ({ verb: "ready", letter }) : zap,
    ask: isUnknown ? (aim: Aim): Action => ({ verb: "zap", wand: standIn, aim }) : zap,
  });
}

function armsFrom(situation: Situation, item: SeenItem, rate: number, arms: Arm[]): void {
  const { view, style } = situation;
  const { kind, letter } = item;
  const toss = (aim: Aim): Action => ({ verb: "throw", letter, aim });
  const isFree = view.sheet.pending === null;
  if (kind.itemClass === "potion") {
    const isHarmful = kind.discharge !== null || (kind.dose?.gives !== undefined && kind.dose.gives[0] !== "fast");
    if (isHarmful && isFree) arms.push(armOf(view, kind, "missile", eachWorth(situation, item), toss));
    return;
  }
  if (!style.zaps || kind.discharge === null || kind.discharge.shape === "dig") return;
  // Of two wands of a kind the emptier is used up first, which frees its place.
  const isBefore = (other: SeenItem): boolean =>
    other.kind === kind &&
    !other.bagged &&
    other.charges > 0 &&
    other.blessing >= item.blessing &&
    (other.charges < item.charges || (other.charges === item.charges && other.letter < letter));
  const zap = isFree && !isStick(kind) && view.hero.inventory.some(isBefore) ? undefined : zapOf(situation, item, rate);
  if (zap !== undefined) arms.push(zap);
  if (!isFree || !isLightWand(kind) || item.appearance !== null) return;
  const price =
    1 + runeWorth(situation, kind) + priceOf(situation, prospectsOf(situation, kind) * powerOf(kind) * item.charges);
  arms.push(armOf(view, kind, "break", price, () => ({ verb: "break", wand: letter })));
  if (shotOf(view, view.hero, kind.discharge).canBeThrown) arms.push(armOf(view, kind, "missile", price, toss));
}

/** Every way that the hero has of attacking now, but for a blow. */
export function armsOf(situation: Situation): Arm[] {
  const { view, style } = situation;
  const { pending, spells, mana } = view.sheet;
  const rate = rateOf(situation);
  const arms: Arm[] = [];
  for (const item of view.hero.inventory)
    if (!item.bagged && (pending?.type !== "aim" || item.letter === pending.letter))
      armsFrom(situation, item, rate * prospectsOf(situation, item.kind), arms);
  for (const spell of style.zaps && pending === null ? spells : []) {
    if (spell.discharge === null || spell.mana > mana) continue;
    const cast = (aim: Aim): Action => ({ verb: "cast", spell, aim });
    const way = isMissile(spell.discharge) ? "missile" : "ray";
    arms.push(armOf(view, spell, way, MANA_DISCOUNT * rate * powerOf(spell), cast));
  }
  return arms;
}
