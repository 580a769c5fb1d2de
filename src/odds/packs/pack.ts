import { cloneCreature, resists } from "../../engine/creature.js";
import type { Element } from "../../engine/discharge.js";
import { isHurtByLosses, itemDamage } from "../../engine/effects/exposure.js";
import type { Item } from "../../engine/items/item.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { Creature } from "../../engine/state.js";
import { TooManyCases } from "../branches.js";
import { Cache } from "../cache.js";
import { ALWAYS_ZERO, accumulate, type Distribution, diceDistribution, sumOf } from "../distribution.js";
import { damageFrom, rolledOf } from "../hit.js";
import { damageByClass, type Load } from "./by-class.js";
import { damageByDraw } from "./by-draw.js";
import { entriesOf } from "./gates.js";
import { idOf, keyOf, stopsBeforeHit, type Touch } from "./touch.js";

const MOST_PACKS = 200;
const MOST_SUMS = 400;
const packs = new Cache<Pack>(MOST_PACKS);

/** Whether any element would do the same to one inventory as to the other. */
export function isSameLoad(one: readonly Item[], other: readonly Item[]): boolean {
  return one === other || (one.length === other.length && one.every((item, stack) => isAlike(item, other[stack])));
}

function isAlike(one: Item, other: Item | undefined): boolean {
  return (
    one.kind === other?.kind &&
    one.count === other.count &&
    one.burns === other.burns &&
    one.worn === other.worn &&
    one.bagged === other.bagged &&
    one.diluted === other.diluted
  );
}

/** What a series of touches does to one inventory. It does not depend on HP, so all who carry the same share it. */
export class Pack implements Load {
  readonly hurtsPerStack: boolean;
  /** Null where the sum has too many cases. */
  private readonly sums = new Cache<Distribution | null>(MOST_SUMS);
  private harmlessTwin: Pack | undefined;

  private constructor(
    readonly rules: Ruleset,
    readonly carrier: Creature,
    readonly isHarmless: boolean,
  ) {
    this.hurtsPerStack = rules.hurtPerStack;
  }

  static of(rules: Ruleset, carrier: Creature, inventory: readonly Item[]): Pack {
    let key = `${idOf(rules)} ${carrier.isHero} ${resists(carrier, "fire")} ${resists(carrier, "shock")}`;
    for (const { kind, count, burns, worn, bagged, diluted } of inventory)
      key += ` ${idOf(kind)}x${count}${bagged ? "b" : ""}${diluted ? "d" : ""}${worn ? "w" : "-"}${burns}`;
    return packs.get(key, () => new Pack(rules, Object.assign(cloneCreature(carrier), { inventory }), false));
  }

  get harmless(): Pack {
    this.harmlessTwin ??= new Pack(this.rules, this.carrier, true);
    return this.harmlessTwin;
  }

  /**
   * All the damage that the items deal, had the carrier HP enough to take it. Where the rules make the losses depend on
   * a hit's damage, it includes that.
   */
  damageOver(touches: readonly Touch[]): Distribution {
    return this.remember(keyOf(touches), () => {
      const total = [0];
      for (const { weight, reached, missed } of entriesOf(this.carrier, touches)) {
        const work = this.rules.damageLimitsLosses ? damageByDraw : damageByClass;
        let damage = this.remember(`reached ${keyOf(reached)}`, () => work(this, reached));
        for (const touch of this.rules.damageLimitsLosses && !this.isHarmless ? missed : [])
          if (!stopsBeforeHit(touch)) damage = sumOf(damageFrom(touch.hit.harm, rolledOf(touch.hit)), damage);
        accumulate(total, damage, weight);
      }
      return total;
    });
  }

  damageOf({ kind }: Item, element: Element): Distribution {
    const isHurt = !this.isHarmless && isHurtByLosses(this.rules, this.carrier);
    const roll = isHurt ? itemDamage(this.carrier, kind.itemClass, element) : null;
    return roll === null ? ALWAYS_ZERO : diceDistribution(roll.count, roll.sides, roll.bonus);
  }

  remember(key: string, work: () => Distribution): Distribution {
    const sum = this.sums.get(key, () => TooManyCases.orNull(work));
    if (sum === null) throw new TooManyCases();
    return sum;
  }
}
