import type { Dice } from "../../core/dice.js";
import { has, Property } from "../property.js";
import type { Ruleset } from "../ruleset.js";
import type { Creature } from "../state.js";

export const MAGE_SPELLS = [
  "psi bolt",
  "heal self",
  "haste self",
  "stun",
  "turn invisible",
  "drain strength",
  "destroy armour",
  "curse items",
  "wake the level",
  "summon",
  "touch of death",
] as const;

export type MageSpell = (typeof MAGE_SPELLS)[number];

const HIGHEST_PLAIN_ROLL = 24;
const WARDED_PSI_BOLT_FROM = 23;

/** Each spell with the highest roll that gives it. Null is a spell that this game does not have. */
const SPELL_TABLE: readonly (readonly [number, MageSpell | null])[] = [
  [0, "psi bolt"],
  [1, "heal self"],
  [2, "haste self"],
  [3, "stun"],
  [5, "turn invisible"],
  [7, "drain strength"],
  [9, "destroy armour"],
  [12, "curse items"],
  [14, "wake the level"],
  [17, "summon"],
  [19, null],
  [HIGHEST_PLAIN_ROLL, "touch of death"],
];

export function isDeathProof(hero: Pick<Creature, "properties" | "statuses">): boolean {
  return has(hero, Property.MagicResistance) || hero.statuses.hallucinating > 0;
}

function spellFor(rules: Ruleset, roll: number, deathProof: boolean): MageSpell | null {
  if (roll >= rules.psiBoltFrom || (deathProof && roll >= WARDED_PSI_BOLT_FROM)) return "psi bolt";
  return SPELL_TABLE.find(([highest]) => roll <= highest)?.[1] ?? null;
}

export function rollSpell(dice: Dice, rules: Ruleset, level: number, deathProof: boolean): MageSpell | null {
  let roll = dice.below(Math.max(1, level));
  while (roll > HIGHEST_PLAIN_ROLL && !dice.chance(rules.highSpellRollStays)) roll = dice.below(roll);
  return spellFor(rules, roll, deathProof);
}

/** A spell's share of `rollSpell`, before pointless spells are rolled again. */
export function spellShare(rules: Ruleset, level: number, deathProof: boolean, spell: MageSpell): number {
  let share = 0;
  // The chance that each lower roll has received from the rolls above it.
  let each = 1 / Math.max(1, level);
  for (let roll = Math.max(1, level) - 1; roll >= 0; roll--) {
    const stays = roll > HIGHEST_PLAIN_ROLL ? rules.highSpellRollStays : 1;
    if (spellFor(rules, roll, deathProof) === spell) share += each * stays;
    if (stays < 1) each += (each * (1 - stays)) / roll;
  }
  return share;
}

export function fumbleChance(rules: Ruleset, level: number): number {
  if (!rules.fumbles) return 0;
  return Math.min(1, 2 / Math.max(1, level));
}

export function turnsBetweenSpells(level: number): number {
  return Math.max(2, 10 - level);
}
