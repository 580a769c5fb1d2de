import type { Dice, Roll } from "../../core/dice.js";
import type { Creature } from "../state.js";
import type { Exposure } from "./exposure.js";

export interface Cause {
  readonly by: Creature | null;
  /** For the tombstone: "bolt of lightning", "drowning". */
  readonly means: string;
  /** For a ray, whether it has bounced or been reflected yet. */
  readonly path: "none" | "direct" | "banked";
}

export function causeOf(by: Creature | null, means: string, path: Cause["path"] = "none"): Cause {
  return { by, means, path };
}

export const WEAKNESS_SIDES = 3;
const NO_CAP = 1 << 29;

/** One hit's damage, as data: live play rolls it, and exact odds turn it into a distribution. */
export interface Harm {
  count: number;
  sides: number;
  bonus: number;
  /** The part of `bonus` that belongs to the roll itself, and not to the victim's weakness. */
  rollBonus: number;
  /** Whether the dice are a blast's one roll for all. */
  isShared: boolean;
  /** More dice, of `WEAKNESS_SIDES` sides. */
  weaknessDice: number;
  /** The chance of a save, which halves the roll. */
  save: number;
  saveRoundsUp: boolean;
  multiplier: number;
  /** Rounds up. */
  divisor: number;
  /** Added after all of the above. */
  surcharge: number;
  cap: number;
  /** What the hit does to the victim's items, before its own damage. */
  exposure: Exposure | null;
}

export function harmOf({ count, sides, bonus }: Roll): Harm {
  return {
    count,
    sides,
    bonus,
    rollBonus: bonus,
    isShared: false,
    weaknessDice: 0,
    save: 0,
    saveRoundsUp: false,
    multiplier: 1,
    divisor: 1,
    surcharge: 0,
    cap: NO_CAP,
    exposure: null,
  };
}

export function rollHarm(dice: Dice, harm: Harm): number {
  return dice.sum(harm.count, harm.sides);
}

/** The damage when the harm's dice total `rolled`. */
export function damageOf(harm: Harm, rolled: number, saved: boolean): number {
  let damage = rolled + harm.bonus;
  if (saved) damage = (damage + (harm.saveRoundsUp ? 1 : 0)) >> 1;
  damage *= harm.multiplier;
  if (harm.divisor > 1) damage = Math.ceil(damage / harm.divisor);
  return Math.min(damage + harm.surcharge, harm.cap);
}

/** A monster's chance to save against a ray or blast. A wand's attack level is 12. */
export function saveChance(monster: Pick<Creature, "species" | "level">, attackLevel = 12): number {
  return Math.min(1, monster.species.mr / (100 + attackLevel - Math.max(1, Math.min(50, monster.level))));
}
