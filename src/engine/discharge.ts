import type { Roll } from "../core/dice.js";
import type { Knack } from "./knack.js";

export type Element = "fire" | "cold" | "shock" | "magic" | "sleep" | "death" | "physical";

/** NetHack's bouncing ray. For sleep, each roll gives turns instead of damage. */
export interface Ray {
  readonly shape: "ray";
  readonly name: string;
  readonly element: Element;
  readonly roll: Roll;
  /** Up to this many more dice, drawn once per ray. */
  readonly extraDice: number;
  /** Wand skill applies to wands alone. */
  readonly fromWand: boolean;
  /** Half spell damage halves every ray but breath. */
  readonly isBreath: boolean;
  /** Whether it fails every hit roll. */
  readonly isWild: boolean;
  readonly selfRoll: Roll;
  /** The die that each charge adds to the blast when the wand is broken. */
  readonly breakSides: number;
  /** The die that the wand explodes with when it is recharged or, being cursed, engraved with. */
  readonly burstSides: number;
  /** A knack that the hero has with this ray alone. */
  readonly rune: Knack | null;
}

/** Omega's aimed bolt, or its 3×3 ball. */
export interface Missile {
  readonly shape: "bolt" | "ball";
  readonly name: string;
  readonly element: Element;
  readonly roll: Roll;
  /** A monster's own bolt has this in place of its shooter's Dexterity and level, against a monster in the way. */
  readonly hitRating: number | null;
  /** Whether it flies over whatever is in the way. */
  readonly isLobbed: boolean;
  /** Whether it is the monster itself that runs to the square, over everyone in the way. */
  readonly isStampede: boolean;
  /** Whether it drags whoever it hits to its shooter. */
  readonly isHarpoon: boolean;
}

export interface Digging {
  readonly shape: "dig";
  readonly name: string;
}

/** What comes out of a wand, a horn, a spell or a dragon. */
export type Discharge = Ray | Missile | Digging;

/** Bolts and balls go to a square; the rest go in a direction. */
export function isMissile(discharge: Discharge): discharge is Missile {
  return discharge.shape === "bolt" || discharge.shape === "ball";
}

export function runeOf(discharge: Discharge | null): Knack | null {
  return discharge?.shape === "ray" ? discharge.rune : null;
}

export function elementOf(discharge: Discharge): Element | "dig" {
  return discharge.shape === "dig" ? "dig" : discharge.element;
}
