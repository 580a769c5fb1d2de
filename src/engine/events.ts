import type { Heading } from "../core/direction.js";
import type { Square } from "../core/grid.js";
import type { Discharge, Element } from "./discharge.js";
import type { HeroSpell, Item, ItemKind } from "./items/item.js";
import type { Knack } from "./knack.js";
import type { MageSpell } from "./monsters/spell-choice.js";
import type { Ward } from "./monsters/wards.js";
import type { Creature, Place, Threat } from "./state.js";
import type { Status } from "./status.js";
import type { Terrain } from "./terrain.js";

/** Something that happens to, or is done by, one creature. */
export type Happening =
  | "resisted"
  | "spared"
  | "veiled"
  | "sheltered"
  | "caught-in-blast"
  | "shrugged"
  | "flash-blinded"
  | "tingled"
  | "died"
  | "exploded"
  | "drowned"
  | "stranded"
  | "fell-in-water"
  | "crawled-out"
  | "fell-in-lava"
  | "fell-in-pit"
  | "struggled"
  | "broke-free"
  | "scratched"
  | "chopped-hedge"
  | "trifid-grip"
  | "set-in-rock"
  | "ice-cracking"
  | "woke"
  | "staggered"
  | "reeled"
  | "warped"
  | "hunted"
  | "wand-drained"
  | "leapt"
  | "followed"
  | "flung-friend"
  | "raised-dead"
  | "divided"
  | "calling"
  | "called-twin"
  | "lent-veils"
  | "unveiled"
  | "stood-mirror"
  | "hauled"
  | "fell-to-dust"
  | "traded-places"
  | "hurried"
  | "thrown-back"
  | "opened-door"
  | "closed-door"
  | "healed"
  | "teleported"
  | "dug-away"
  | "gripped"
  | "gazed"
  | "cast-frost"
  | "fumbled"
  | "summoned"
  | "weakened"
  | "drained"
  | "lost-constitution"
  | "gained-skill"
  | "warded"
  | "aim-cancelled"
  | "nothing-happened"
  | "elbereth-worn"
  | "elbereth-erased"
  | "mapped"
  | "uncursed";

/** Something that a creature does with one kind of item, or that befalls it. */
export type ItemHappening =
  | "zapped"
  | "broke"
  | "backfired"
  | "curse-felt"
  | "emptied"
  | "wrested"
  | "turned-to-dust"
  | "burnt"
  | "soaked"
  | "diluted"
  | "crumbled"
  | "cracked"
  | "shattered"
  | "cursed"
  | "drank"
  | "read"
  | "threw"
  | "vapour"
  | "recharged"
  | "overcharged"
  | "trifid-killed";

/** Something done with one stack, described in full. */
export type StackHappening =
  | "took"
  | "dropped"
  | "wore"
  | "removed"
  | "stashed"
  | "unstashed"
  | "appraised"
  | "received"
  | "underfoot"
  | "discarded"
  | "robbed"
  | "left-behind";

/**
 * What the engine reports as it goes. A listener is called at once, while the state is as the event found it, so it
 * can ask what the hero sees. It must not change the state or keep a creature for later.
 */
export type GameEvent =
  | { readonly type: Happening; readonly who: Creature }
  | { readonly type: ItemHappening; readonly who: Creature; readonly kind: ItemKind }
  | { readonly type: StackHappening; readonly who: Creature; readonly item: Item }
  | {
      readonly type: "hit" | "missed" | "reflected" | "deflected" | "breathed" | "hurled" | "charged" | "cast-ray";
      readonly who: Creature;
      readonly by: Discharge;
    }
  | { readonly type: "status-began" | "status-ended"; readonly who: Creature; readonly status: Status }
  | {
      readonly type: "destroyed";
      readonly who: Creature;
      readonly kind: ItemKind;
      readonly count: number;
      readonly element: Element;
    }
  | { readonly type: "floor-item-burnt"; readonly square: Square; readonly kind: ItemKind; readonly count: number }
  | { readonly type: "terrain-changed"; readonly square: Square; readonly from: Terrain; readonly to: Terrain }
  | { readonly type: "steamed"; readonly square: Square }
  | {
      readonly type: "blow";
      readonly who: Creature;
      readonly target: Creature;
      readonly verb: string;
      readonly landed: boolean;
    }
  | { readonly type: "knack-learned"; readonly knack: Knack }
  | { readonly type: "ward-raised"; readonly who: Creature; readonly ward: Ward }
  | { readonly type: "dare-won"; readonly prize: string }
  | { readonly type: "fed"; readonly hp: number }
  | { readonly type: "absconding"; readonly who: Creature; readonly turnsLeft: number }
  | { readonly type: "poured"; readonly kind: ItemKind; readonly charges: number }
  | { readonly type: "decanted"; readonly from: Item; readonly into: Item; readonly charges: number }
  | { readonly type: "won"; readonly who: Creature }
  | { readonly type: "threatened"; readonly who: Creature; readonly threat: Threat }
  | { readonly type: "mage-spell"; readonly who: Creature; readonly spell: MageSpell }
  /** `severity` runs from 0 to 3. */
  | { readonly type: "psi-bolt"; readonly who: Creature; readonly severity: number }
  | { readonly type: "psi-toll"; readonly who: Creature; readonly damage: number }
  | { readonly type: "sliming"; readonly turnsLeft: number }
  | { readonly type: "identified"; readonly kind: ItemKind }
  | { readonly type: "spell-cast" | "spell-learned"; readonly spell: HeroSpell }
  | { readonly type: "wand-engraved"; readonly element: Element | "dig" }
  | {
      readonly type: "engraved" | "engraving-found";
      readonly text: string;
      readonly burned: boolean;
      readonly carved: boolean;
    }
  | { readonly type: "bought" | "sold"; readonly item: Item; readonly gold: number }
  | { readonly type: "arrived"; readonly place: Place; readonly hpGained: number };

/** Why a ray left a solid square as it did. */
export type BounceReason = "straight" | "thrown back" | "no side" | "one side" | "two sides";

/** The workings of an effect, for animation and the lab. None of these has a message. */
export type Detail =
  | { readonly type: "launch"; readonly who: Creature; readonly by: Discharge; readonly range: number }
  | {
      readonly type: "step";
      readonly square: Square;
      readonly dx: number;
      readonly dy: number;
      /** What is left after the step, and 0 for a bolt or ball. */
      readonly range: number;
      /** How often a ray has turned on its way here. Each branch of a split ray has its own count. */
      readonly bounces?: number;
    }
  | {
      readonly type: "bounce";
      readonly square: Square;
      readonly reason: BounceReason;
      readonly usableSides: readonly Square[];
      readonly dx: number;
      readonly dy: number;
      readonly range: number;
    }
  /** A vane or a prism has sent a ray on in these ways. */
  | { readonly type: "refracted"; readonly ways: readonly Heading[] }
  /** A knack has carried the shot to this square, over whatever lies between. */
  | { readonly type: "leap"; readonly square: Square }
  /** The ground has cost a ray this much range. */
  | { readonly type: "slowed"; readonly cost: number }
  | { readonly type: "blast"; readonly centre: Square; readonly element: Element }
  /** A ray's roll of 0–19 hits if `value` is less than `ac`. `value` is 3 − roll, or on a roll of 0 a d10. */
  | { readonly type: "ray-roll"; readonly roll: number; readonly value: number; readonly ac: number }
  /** A bolt's roll of 0–19 hits if it is less than `needed`. */
  | { readonly type: "bolt-roll"; readonly roll: number; readonly needed: number }
  | { readonly type: "saved"; readonly who: Creature; readonly chance: number }
  | { readonly type: "hurt"; readonly who: Creature; readonly amount: number }
  | { readonly type: "effect-over" };
