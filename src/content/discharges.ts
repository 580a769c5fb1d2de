import { between, d, type Roll } from "../core/dice.js";
import type { Element, Missile, Ray } from "../engine/discharge.js";

/** A wand's ray. Zapping yourself rolls twice the dice unless `selfRoll` says otherwise. */
export function ray(name: string, element: Element, roll: Roll, details: Partial<Ray> = {}): Ray {
  const selfRoll = d(2 * roll.count, roll.sides);
  return {
    shape: "ray",
    name,
    element,
    roll,
    extraDice: 0,
    fromWand: true,
    isBreath: false,
    isWild: false,
    selfRoll,
    breakSides: 4,
    burstSides: 8,
    rune: null,
    ...details,
  };
}

export function bolt(name: string, element: Element, highest: number, hitRating: number | null = null): Missile {
  const roll = between(0, highest);
  return { shape: "bolt", name, element, roll, hitRating, isLobbed: false, isStampede: false, isHarpoon: false };
}

export function ball(name: string, element: Element, highest: number): Missile {
  return { ...bolt(name, element, highest), shape: "ball" };
}
