import type { Direction } from "../core/direction.js";
import type { Point } from "../core/grid.js";
import type { HeroSpell, ItemClass, ItemKind } from "./items/item.js";
import type { Knack } from "./knack.js";
import type { MageSpell } from "./monsters/spell-choice.js";

export type Aim =
  | { readonly type: "direction"; readonly direction: Direction }
  | { readonly type: "square"; readonly x: number; readonly y: number }
  | { readonly type: "self" }
  | { readonly type: "cancel" };

/** An inventory letter or, on a map, a kind of wand that nobody carries. */
export type WandRef = string | ItemKind;

/** The answer to a scroll's question, or the pick of a knack. */
export type Choice =
  | { readonly type: "letter"; readonly letter: string }
  | { readonly type: "kind"; readonly kind: ItemKind }
  | { readonly type: "class"; readonly itemClass: ItemClass }
  | { readonly type: "knack"; readonly knack: Knack }
  | { readonly type: "cancel" };

export const ITEM_VERBS = ["ready", "apply", "drop", "wear", "remove", "quaff", "sell", "transform"] as const;

/** What any creature can be told to do. */
export type SharedAction =
  | { readonly verb: "zap"; readonly wand: WandRef; readonly aim: Aim }
  | { readonly verb: "break"; readonly wand: WandRef };

export type MonsterAction =
  /** With no spell named, the monster chooses one and may fumble it. */
  | { readonly verb: "mage spell"; readonly spell: MageSpell | null }
  /** What the monster has committed to. */
  | { readonly verb: "unleash" }
  | { readonly verb: "breathe" | "hurl"; readonly aim: Aim };

export type HeroAction =
  | { readonly verb: "wait" | "descend" }
  | { readonly verb: "move" | "close"; readonly direction: Direction }
  | { readonly verb: (typeof ITEM_VERBS)[number]; readonly letter: string }
  | { readonly verb: "throw"; readonly letter: string; readonly aim: Aim }
  | { readonly verb: "cast"; readonly spell: HeroSpell; readonly aim: Aim }
  /** A null wand is a finger in the dust. Empty text is a cancel at the prompt. */
  | { readonly verb: "engrave"; readonly wand: WandRef | null; readonly text: string }
  | { readonly verb: "read"; readonly letter: string; readonly choice: Choice | null }
  | { readonly verb: "choose"; readonly choice: Choice }
  /** Counted from 1. A null `number` picks up all that can be carried. */
  | { readonly verb: "pickup"; readonly number: number | null }
  | { readonly verb: "buy"; readonly number: number }
  | { readonly verb: "stash" | "unstash" | "forge"; readonly letters: readonly string[] };

export type BareAction = SharedAction | MonsterAction | HeroAction;

/** An action of the hero's or, on a map, of whoever stands on the `actor` square. */
export type Action = BareAction & { readonly actor?: Point };

/** Why an action cannot be taken. A refused action changes nothing. */
export type Refusal =
  | "game over"
  | "no odds"
  | "maps only"
  | "nobody there"
  | "not for monsters"
  | "not for the hero"
  | "cannot do that"
  | "not next to the hero"
  | "aim first"
  | "choose first"
  | "nothing to choose"
  | "bad choice"
  | "off the map"
  | "not in line"
  | "blocked"
  | "no open door"
  | "door obstructed"
  | "no stairs"
  | "stuck"
  | "no such item"
  | "in the bag"
  | "not a wand"
  | "not a stick"
  | "no charges"
  | "too weak"
  | "too sturdy"
  | "not a potion"
  | "not readable"
  | "blind"
  | "no use"
  | "not wearable"
  | "already worn"
  | "not worn"
  | "is worn"
  | "cursed"
  | "nothing here"
  | "too heavy"
  | "pack full"
  | "belt full"
  | "no bag"
  | "bag not empty"
  | "not in the bag"
  | "cannot stash"
  | "cannot engrave here"
  | "nothing to write"
  | "spell unknown"
  | "spell known"
  | "no mana"
  | "no shop"
  | "not in stock"
  | "too dear"
  | "not wanted"
  | "no recipe";

/** The inventory letter of what an action uses, if it uses anything carried. */
export function letterUsed(action: BareAction): string | undefined {
  const used = "wand" in action ? action.wand : "letter" in action ? action.letter : undefined;
  return typeof used === "string" ? used : undefined;
}
