import type { Roll } from "../core/dice.js";
import { burnableLimbPieces } from "../engine/effects/armour.js";
import { DESTRUCTION_CHANCE, type Exposure, isVulnerable, itemDamage, timesHurt } from "../engine/effects/exposure.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Creature } from "../engine/state.js";
import { ALWAYS_ZERO, binomial, type Distribution, diceDistribution, mixture, sumOf, zeros } from "./distribution.js";

/** The chance that one hit gets as far as the classes of an exposure. */
export function reachChance(carrier: Creature, exposure: Exposure): number {
  return exposure.armour === "guards" ? exposure.chance / (burnableLimbPieces(carrier).length + 1) : exposure.chance;
}

type Hurts = (lost: number) => number;

/** How often a stack of `count` hurts its carrier over this many exposures. */
function timesDistribution(count: number, exposures: number, hurts: Hurts): Distribution {
  const losses = Array.from({ length: count + 1 }, (_, left) => binomial(left, DESTRUCTION_CHANCE));
  let byItemsLeft: Distribution[] = losses.map(() => ALWAYS_ZERO);
  for (let exposure = 0; exposure < exposures; exposure++) {
    const later = byItemsLeft;
    byItemsLeft = losses.map((lossesFrom, left) =>
      mixture(lossesFrom, (lost) => [...zeros(hurts(lost)), ...(later[left - lost] ?? ALWAYS_ZERO)]),
    );
  }
  return byItemsLeft[count] ?? ALWAYS_ZERO;
}

interface ExposedClass {
  readonly chance: number;
  readonly damage: Roll;
  readonly counts: readonly number[];
}

function classDamage({ damage, counts }: ExposedClass, exposures: number, hurts: Hurts): Distribution {
  const times = counts.reduce((all, count) => sumOf(all, timesDistribution(count, exposures, hurts)), ALWAYS_ZERO);
  const once = diceDistribution(damage.count, damage.sides, damage.bonus);
  const repeated = [ALWAYS_ZERO];
  while (repeated.length < times.length) repeated.push(sumOf(repeated.at(-1) ?? ALWAYS_ZERO, once));
  return mixture(times, (count) => repeated[count] ?? ALWAYS_ZERO);
}

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, Distribution>();

/** All the damage that a carrier's own items deal over this many hits, had it HP enough to take them all. */
export function itemDamageOver(rules: Ruleset, carrier: Creature, exposure: Exposure, hits: number): Distribution {
  const hurts: Hurts = (lost) => timesHurt(rules, carrier, lost);
  if (carrier.inventory.length === 0 || hurts(1) === 0) return ALWAYS_ZERO;
  const reach = reachChance(carrier, exposure);
  const classes: ExposedClass[] = [];
  let key = `${hits} ${reach} ${hurts(2)}`;
  for (const [itemClass, chance] of exposure.classes) {
    const damage = itemDamage(carrier, itemClass, exposure.element);
    const counts = carrier.inventory
      .filter((item) => isVulnerable(item, itemClass, exposure.element))
      .map(({ count }) => count);
    if (damage === null || counts.length === 0) continue;
    classes.push({ chance, damage, counts });
    key += ` ${chance}/${damage.sides}/${counts}`;
  }
  let total = classes.length === 0 ? ALWAYS_ZERO : remembered.get(key);
  if (total === undefined) {
    const byExposures = classes.map((each) =>
      Array.from({ length: hits + 1 }, (_, times) => classDamage(each, times, hurts)),
    );
    total = mixture(binomial(hits, reach), (reached) =>
      classes
        .map(({ chance }, index) =>
          mixture(binomial(reached, chance), (times) => byExposures[index]?.[times] ?? ALWAYS_ZERO),
        )
        .reduce(sumOf),
    );
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, total);
  }
  return total;
}
