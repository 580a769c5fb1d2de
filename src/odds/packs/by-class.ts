import type { Element } from "../../engine/discharge.js";
import { DESTRUCTION_CHANCE, isVulnerable } from "../../engine/effects/exposure.js";
import type { Item, ItemClass } from "../../engine/items/item.js";
import type { Creature } from "../../engine/state.js";
import { ALWAYS_ZERO, accumulate, binomial, type Distribution, mixture, NEVER, sumOf } from "../distribution.js";
import { keyOf, type Touch } from "./touch.js";

/** What the sums need to know of a pack. */
export interface Load {
  readonly carrier: Creature;
  readonly hurtsPerStack: boolean;
  /** Whether all damage counts as none, which is all that a carrier who is sure to live needs. */
  readonly isHarmless: boolean;
  /** The damage that the loss of an item deals. */
  damageOf(item: Item, element: Element): Distribution;
  remember(key: string, work: () => Distribution): Distribution;
}

/** The damage from a stack that hurts once on each risk at which it loses any. `weigh` is told how many are left. */
function hurtingOnce(count: number, risks: readonly Distribution[], weigh: (left: number) => number): Distribution {
  const losses = Array.from({ length: count + 1 }, (_, left) => binomial(left, DESTRUCTION_CHANCE));
  const byItemsLeft = risks.reduceRight<Distribution[]>(
    (later, risk) => {
      const hurt = later.map((rest) => sumOf(risk, rest));
      return losses.map((from, left) => mixture(from, (lost) => (lost > 0 ? hurt : later)[left - lost] ?? NEVER));
    },
    losses.map((_, left) => [weigh(left)]),
  );
  return byItemsLeft[count] ?? NEVER;
}

/** With `countsLosses`, each case is weighted by the mean number that one more exposure would destroy. */
function damageOver(load: Load, count: number, risks: readonly Distribution[], countsLosses: boolean): Distribution {
  // Where each item hurts, the items are independent, and each is a stack of one.
  const [size, copies] = load.hurtsPerStack ? [count, 1] : [1, count];
  let total = hurtingOnce(size, risks, (left) => (countsLosses ? copies * left * DESTRUCTION_CHANCE : 1));
  const other = copies > 1 ? hurtingOnce(size, risks, () => 1) : ALWAYS_ZERO;
  for (let copy = 1; copy < copies; copy++) total = sumOf(other, total);
  return total;
}

function stackDamage(load: Load, stack: number, first: Item, touches: readonly Touch[]): Distribution {
  const follow = (item: Item, from: number, risks: readonly Distribution[]): Distribution => {
    const touch = touches[from];
    if (touch === undefined) return damageOver(load, item.count, risks, false);
    if (touch.type === "soak") {
      const wet = touch.soaked(item);
      const chances = wet === null ? [1] : [1 - touch.chance, touch.chance];
      return mixture(chances, (isWet) => follow((isWet && wet) || item, from + 1, risks));
    }
    const { question, exposure } = touch;
    const isAtRisk = isVulnerable(item, item.kind.itemClass, exposure.element);
    if (question?.type === "lost" && question.kind.itemClass === item.kind.itemClass && stack >= question.stack) {
      if (stack > question.stack) return follow(item, from + 1, risks);
      return isAtRisk && item.kind === question.kind ? damageOver(load, item.count, risks, true) : NEVER;
    }
    if (!isAtRisk) return follow(item, from + 1, risks);
    const isSpared = question?.type === "spared" && question.kinds.includes(item.kind);
    return follow(item, from + 1, [...risks, isSpared ? NEVER : load.damageOf(item, exposure.element)]);
  };
  return load.remember(`stack ${stack} ${keyOf(touches)}`, () => follow(first, 0, []));
}

/** The chances that a touch leaves a class alone, and that it exposes it. */
function chancesOf(touch: Touch, itemClass: ItemClass): readonly [number, number] {
  if (touch.type === "soak") return [0, 1];
  const { question, exposure } = touch;
  const placeOf = (wanted: ItemClass): number => exposure.classes.findIndex(([each]) => each === wanted);
  const chance = exposure.classes[placeOf(itemClass)]?.[1] ?? 0;
  if (question?.type !== "lost") return [1 - chance, chance];
  if (question.kind.itemClass === itemClass) return [0, chance];
  return placeOf(itemClass) < placeOf(question.kind.itemClass) ? [1 - chance, chance] : [1, 0];
}

function classDamage(load: Load, itemClass: ItemClass, touches: readonly Touch[]): Distribution {
  let series = new Map([["", { weight: 1, exposed: [] as readonly Touch[] }]]);
  for (const touch of touches) {
    const next: typeof series = new Map();
    for (const { weight, exposed: before } of series.values()) {
      chancesOf(touch, itemClass).forEach((chance, isExposed) => {
        const exposed = isExposed ? [...before, touch] : before;
        const key = keyOf(exposed);
        if (chance > 0) next.set(key, { weight: weight * chance + (next.get(key)?.weight ?? 0), exposed });
      });
    }
    series = next;
  }
  const total = [0];
  for (const { weight, exposed } of series.values()) {
    const damage = load.carrier.inventory.reduce(
      (all, item, stack) =>
        item.kind.itemClass === itemClass ? sumOf(stackDamage(load, stack, item, exposed), all) : all,
      ALWAYS_ZERO,
    );
    accumulate(total, damage, weight);
  }
  return total;
}

/**
 * The damage from a pack that all of these touches reach, and in which whole classes are exposed. Its classes are then
 * independent, and so are the stacks of a class once it is known which touches expose it.
 */
export function damageByClass(load: Load, touches: readonly Touch[]): Distribution {
  const classes = new Set(
    touches.flatMap((touch) => (touch.type === "soak" ? [] : touch.exposure.classes.map(([itemClass]) => itemClass))),
  );
  return [...classes]
    .filter((itemClass) => load.carrier.inventory.some(({ kind }) => kind.itemClass === itemClass))
    .reduce((all, itemClass) => sumOf(classDamage(load, itemClass, touches), all), ALWAYS_ZERO);
}
