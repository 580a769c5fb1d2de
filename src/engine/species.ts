import type { Roll } from "../core/dice.js";
import type { Missile, Ray } from "./discharge.js";
import type { ItemKind } from "./items/item.js";
import type { MoveName } from "./monsters/moves.js";
import type { Properties } from "./property.js";

// biome-ignore format: a list
export const COLOUR_NAMES = [
  "black", "red", "green", "brown", "blue", "magenta", "cyan", "gray",
  "orange", "bright-green", "yellow", "bright-blue", "bright-magenta", "bright-cyan", "white",
] as const;

export type Colour = (typeof COLOUR_NAMES)[number];

export type BlowEffect = "plain" | "fire" | "cold" | "shock" | "blind" | "paralyse" | "slime" | "wrap";

export const isElemental = (effect: BlowEffect) => effect === "fire" || effect === "cold" || effect === "shock";

export type Attack =
  | {
      readonly type: "blow";
      readonly verb: string;
      readonly roll: Roll;
      readonly effect: BlowEffect;
      /** The ray that it is cast as from afar, where `blowsAreCast`. */
      readonly spell?: Ray;
      /** One of Omega's blows, whose element never reaches a pack. */
      readonly sparesPack?: boolean;
    }
  | { readonly type: "gaze"; readonly roll: Roll }
  /** `roll` is what the caster's psi bolt adds to half its level in dice. */
  | { readonly type: "spell"; readonly roll: Roll }
  | { readonly type: "breath"; readonly ray: Ray }
  /** Omega's aimed attack, which is a ball or a bolt by the missile's shape. */
  | { readonly type: "ball"; readonly ball: Missile; readonly nearest: number; readonly farthest: number };

export const TRAITS = [
  "flies",
  "swims",
  /** Walks, and does not drown. */
  "amphibious",
  "regenerates",
  "uses items",
  "eyeless",
  "flash-proof",
  "demon",
  "undead",
  /** Neither alive nor undead, as a golem is. */
  "nonliving",
  /** Ignores Elbereth. */
  "fearless",
  /** Cannot step while the hero sees it. */
  "weeping",
  /** Never takes a step. Once awake it is known wherever it is, so that the hero can go after it. */
  "rooted",
  /** A thing that stands in the way. It is no enemy, and has none of the usual moves. */
  "inert",
  /** Leaps to the hero's side to cast a spell, once one of its pack is near. */
  "shaman",
  /** When hurt, it trades places with another monster, or warps off if it is alone. */
  "elusive",
  /** One with the property shelter cannot be hurt while it lives. */
  "keeper",
  "unique",
  /** Its death wins the game. */
  "final",
] as const;

export type Trait = (typeof TRAITS)[number];

export interface Species {
  readonly name: string;
  readonly glyph: string;
  readonly colour: Colour;
  readonly level: number;
  /** Null for d8 per level. */
  readonly hp: number | null;
  readonly speed: number;
  readonly ac: number;
  /** What an Omega bolt must beat. */
  readonly defence: number;
  /** The chance to save, not the property magic resistance. */
  readonly mr: number;
  readonly properties: Properties;
  readonly traits: Readonly<Record<Trait, boolean>>;
  readonly attacks: readonly Attack[];
  /** Its attacks of these three types, which every action asks about. `spell` is the roll of its psi bolt. */
  readonly spell: Roll | undefined;
  readonly breath: Ray | undefined;
  readonly missile: Extract<Attack, { type: "ball" }> | undefined;
  /** What it tries on each action, in this order, until one of them takes the action. */
  readonly moves: readonly MoveName[];
  /** The damage of the 3×3 blast that its death sets off. */
  readonly burst: Roll | null;
  /** Left behind at death. */
  readonly remains: ItemKind | null;
}

export const isEmber = ({ moves }: Species): boolean => moves.includes("smoulder");
