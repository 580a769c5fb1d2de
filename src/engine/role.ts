import type { Dice } from "../core/dice.js";
import type { HeroSpell, Item, ItemClass } from "./items/item.js";
import type { Knack } from "./knack.js";
import type { Properties } from "./property.js";

export interface Role {
  readonly name: string;
  readonly summary: string;
  readonly hp: number;
  readonly strength: number;
  readonly dexterity: number;
  /** Also the HP gained with each depth. */
  readonly constitution: number;
  readonly mana: number;
  readonly gold: number;
  readonly properties: Properties;
  readonly spells: readonly HeroSpell[];
  readonly knacks: readonly Knack[];
  /** The role starts out knowing every item of these classes on sight. */
  readonly knows: readonly ItemClass[];
  /** Where a ruleset fixes a broken wand's damage, the role takes that divided by this. */
  readonly blastDivisor: number;
  readonly kit: (dice: Dice) => readonly Item[];
}
