import type { Ruleset } from "../engine/ruleset.js";
import type { Creature, Game } from "../engine/state.js";
import { HitDamage } from "./damage.js";
import { ALWAYS_ZERO, type Distribution, massOf, sumOf } from "./distribution.js";
import { type Hit, hitOf, isSameHit, OWN_ROLL, type Totals } from "./hit.js";
import { Pack } from "./packs/pack.js";
import { exposing, soaking, type Touch } from "./packs/touch.js";

/**
 * A creature after a series of hits and soakings. Damage only adds up, so being alive after the last hit implies being
 * alive after each earlier one, and the odds need never branch on a damage value.
 */
export class Wounds {
  /** The creature as it was before the first of them. */
  readonly victim: Pick<Creature, "hp" | "inventory">;
  /** Null for a soaking, and at the start. */
  readonly hit: Hit | null;
  /** Null until something touches the pack. */
  readonly pack: Pack | null;
  readonly touches: readonly Touch[];
  /** The chance of being alive after all of them. */
  readonly alive: number;
  /** The mean HP lost, if alive. */
  readonly meanLoss: number;
  /** How much of the action's probability has come here, had the creature lived through what came before. */
  weight = 0;
  /** Likewise, how much of it has gone on from here to a death by other means, such as drowning. */
  slain = 0;
  private readonly damage: HitDamage;
  private readonly itemDamage: Distribution;
  private readonly isSureToLive: boolean;
  private readonly sequels: Wounds[] = [];

  private constructor(
    victim: Wounds["victim"],
    readonly before: Wounds | null,
    hit: Hit | null,
    pack: Pack | null,
    touch: Touch | null,
  ) {
    this.victim = victim;
    this.hit = hit;
    this.pack = pack;
    const earlier = before?.damage ?? HitDamage.NONE;
    const isInPacksDamage = touch !== null && pack?.rules.damageLimitsLosses;
    this.damage = hit === null || isInPacksDamage ? earlier : earlier.followedBy(hit);
    this.touches = touch === null ? (before?.touches ?? []) : [...(before?.touches ?? []), touch];
    this.itemDamage = (touch === null ? before?.itemDamage : pack?.damageOver(this.touches)) ?? ALWAYS_ZERO;
    this.isSureToLive = this.damage.distribution.length + this.itemDamage.length - 2 < victim.hp;
    const { chance, mean } = this.damage.below(victim.hp, this.itemDamage);
    this.alive = this.isSureToLive ? 1 : chance;
    this.meanLoss = mean;
  }

  static none({ hp, inventory }: Creature): Wounds {
    return new Wounds({ hp, inventory }, null, null, null, null);
  }

  /** The last touch, if it came with the last hit or soaking. */
  get touch(): Touch | undefined {
    return this.touches === this.before?.touches ? undefined : this.touches.at(-1);
  }

  afterHit({ rules }: Game, victim: Creature, hit: Hit): Wounds {
    for (const sequel of this.sequels) if (sequel.hit !== null && isSameHit(sequel.hit, hit)) return sequel;
    const { exposure } = hit.harm;
    if (exposure === null || this.victim.inventory.length === 0) return this.add(hit, this.pack, null);
    return this.add(hit, this.packOf(rules, victim), exposing(hit, exposure, rules.damageLimitsLosses));
  }

  afterSoaking(game: Game, victim: Creature): Wounds {
    return (
      this.sequels.find(({ hit }) => hit === null) ??
      this.add(null, this.packOf(game.rules, victim), soaking(game, this.victim.inventory))
    );
  }

  /** The same series, with the rolls for all narrowed to these totals. */
  narrowedTo(game: Game, victim: Creature, rolls: readonly Totals[]): Wounds {
    const { hit } = this;
    const before = this.before?.narrowedTo(game, victim, rolls);
    if (before === undefined) return this;
    return hit === null
      ? before.afterSoaking(game, victim)
      : before.afterHit(game, victim, hit.roll === OWN_ROLL ? hit : hitOf(hit.harm, hit.roll, rolls[hit.roll]));
  }

  /** The earliest hit whose roll for all could still have more than one total. */
  firstOpenRoll(): Hit | null {
    const { hit } = this;
    return this.before?.firstOpenRoll() ?? (hit && hit.roll !== OWN_ROLL && hit.lowest < hit.highest ? hit : null);
  }

  /** The answer to the questions among its own touches, restated. */
  answer(touches: readonly Touch[]): number {
    return this.weigh(this.damage, touches);
  }

  /** The same, where the last question stops before the last hit's own damage. */
  answerBeforeHit(touches: readonly Touch[]): number {
    return this.weigh(this.before?.damage ?? HitDamage.NONE, touches);
  }

  /** The total damage, had the creature HP enough to take it all. */
  total(): Distribution {
    return sumOf(this.damage.distribution, this.itemDamage);
  }

  /** Every series that has been tried from here on, this one first. */
  all(found: Wounds[] = []): Wounds[] {
    found.push(this);
    for (const sequel of this.sequels) sequel.all(found);
    return found;
  }

  /** Stacks are told by their places at the start, whatever has left the inventory since. */
  private packOf(rules: Ruleset, victim: Creature): Pack {
    return this.pack ?? Pack.of(rules, victim, this.victim.inventory);
  }

  private weigh(damage: HitDamage, touches: readonly Touch[]): number {
    if (this.pack === null || touches.length === 0) return damage.below(this.victim.hp, ALWAYS_ZERO).chance;
    if (this.isSureToLive) return massOf(this.pack.harmless.damageOver(touches));
    return damage.below(this.victim.hp, this.pack.damageOver(touches)).chance;
  }

  private add(hit: Hit | null, pack: Pack | null, touch: Touch | null): Wounds {
    const wounds = new Wounds(this.victim, this, hit, pack, touch);
    this.sequels.push(wounds);
    return wounds;
  }
}
