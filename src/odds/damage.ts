import { ALWAYS_ZERO, type Distribution, sumOf } from "./distribution.js";
import { damageFrom, type Hit, isSameDamage, rolledOf } from "./hit.js";

const MOST_REMEMBERED = 2000;
let remembered = 0;

/** The total damage of a series of hits. It does not depend on the victim's HP, so all victims share it. */
export class HitDamage {
  static readonly NONE = new HitDamage(ALWAYS_ZERO);

  /** Filed by a number that few hits share, as spelling out a whole key would cost more than the search. */
  private readonly sequels = new Map<number, { readonly hit: Hit; readonly total: HitDamage }[]>();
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
    const file = (1000 * (hit.lowest + 100 * hit.harm.bonus + hit.harm.save)) | 0;
    const filed = this.sequels.get(file) ?? [];
    for (const sequel of filed) if (isSameDamage(sequel.hit, hit)) return sequel.total;
    // Every series grows from the empty one, so starting that afresh keeps memory flat.
    if (++remembered % MOST_REMEMBERED === 0) HitDamage.NONE.sequels.clear();
    const total = new HitDamage(sumOf(damageFrom(hit.harm, rolledOf(hit)), this.distribution));
    this.sequels.set(file, [...filed, { hit, total }]);
    return total;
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
