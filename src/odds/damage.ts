import { Cache } from "./cache.js";
import { ALWAYS_ZERO, type Distribution, sumOf } from "./distribution.js";
import { damageFrom, damageKey, type Hit, rolledOf } from "./hit.js";

const MOST_REMEMBERED = 2000;
const remembered = new Cache<HitDamage>(MOST_REMEMBERED);
let made = 0;

/** The total damage of a series of hits. It does not depend on the victim's HP, so all victims share it. */
export class HitDamage {
  static readonly NONE = new HitDamage(ALWAYS_ZERO);

  private readonly id = made++;
  /** At each n, the chance of a total below n, and the sum of those totals times their chances. */
  private readonly chanceBelow = [0];
  private readonly momentBelow = [0];

  private constructor(readonly distribution: Distribution) {
    distribution.forEach((chance, total) => {
      this.chanceBelow.push((this.chanceBelow[total] ?? 0) + chance);
      this.momentBelow.push((this.momentBelow[total] ?? 0) + chance * total);
    });
  }

  followedBy(hit: Hit): HitDamage {
    return remembered.get(
      `${this.id} ${damageKey(hit)}`,
      () => new HitDamage(sumOf(damageFrom(hit.harm, rolledOf(hit)), this.distribution)),
    );
  }

  /** With `extra` added: the chance that the total stays below `hp`, and its mean if it does. */
  below(hp: number, extra: Distribution): { readonly chance: number; readonly mean: number } {
    const { length } = this.distribution;
    let chance = 0;
    let moment = 0;
    for (let added = 0; added < extra.length && added < hp; added++) {
      const weight = extra[added] ?? 0;
      const room = Math.min(hp - added, length);
      chance += weight * (this.chanceBelow[room] ?? 0);
      moment += weight * ((this.momentBelow[room] ?? 0) + added * (this.chanceBelow[room] ?? 0));
    }
    return { chance, mean: chance > 0 ? moment / chance : 0 };
  }
}
