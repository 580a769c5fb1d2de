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

/** Each spell with the least roll that gives it, from the highest. */
const RANKS: readonly (readonly [number, MageSpell])[] = [
  [20, "touch of death"],
  [15, "summon"],
  [13, "wake the level"],
  [10, "curse items"],
  [8, "destroy armour"],
  [6, "drain strength"],
  [4, "turn invisible"],
  [3, "stun"],
  [2, "haste self"],
  [1, "heal self"],
  [0, "psi bolt"],
];
/** These give a spell that this game does not have. Where spells fall down, they give the next one. */
const EMPTY_ROLLS = [18, 19];

export function isDeathProof(hero: Pick<Creature, "properties" | "statuses">): boolean {
  return has(hero, Property.MagicResistance) || hero.statuses.hallucinating > 0;
}

function spellFor(rules: Ruleset, roll: number, deathProof: boolean): MageSpell | null {
  if (roll >= rules.psiBoltFrom || (deathProof && roll >= WARDED_PSI_BOLT_FROM)) return "psi bolt";
  if (roll > HIGHEST_PLAIN_ROLL || EMPTY_ROLLS.includes(roll)) return null;
  return RANKS.find(([rank]) => rank <= roll)?.[1] ?? null;
}

export function rollSpell(dice: Dice, rules: Ruleset, level: number, deathProof: boolean): MageSpell | null {
  let roll = dice.below(Math.max(1, level));
  while (roll > HIGHEST_PLAIN_ROLL && !dice.chance(rules.highSpellRollStays)) roll = dice.below(roll);
  return spellFor(rules, roll, deathProof);
}

const HIGHEST_RANK = 20;
const HIGH_ROLL_IS_REPLACED = 19 / 20;

/** The highest useful spell that a roll reaches. Against a death-proof hero the touch is useless half the time. */
export function fallToUseful(
  dice: Dice,
  level: number,
  deathProof: boolean,
  isUseless: (spell: MageSpell) => boolean,
): MageSpell {
  let roll = dice.below(Math.max(1, level));
  if (roll > HIGHEST_RANK && dice.chance(HIGH_ROLL_IS_REPLACED)) roll = dice.below(HIGHEST_RANK);
  if (roll >= HIGHEST_RANK && deathProof && dice.chance(1 / 2)) roll = HIGHEST_RANK - 1;
  return RANKS.find(([rank, spell]) => rank <= roll && !isUseless(spell))?.[1] ?? "psi bolt";
}

function fallingShare(level: number, deathProof: boolean, spell: MageSpell): number {
  const rolls = Math.max(1, level);
  const replaced = Math.max(0, rolls - HIGHEST_RANK - 1) * HIGH_ROLL_IS_REPLACED;
  const reachesTouch = Math.max(0, rolls - HIGHEST_RANK) - replaced;
  const declined = deathProof ? reachesTouch / 2 : 0;
  if (spell === "touch of death") return (reachesTouch - declined) / rolls;
  let share = spell === "summon" ? declined : 0;
  for (let roll = 0; roll < Math.min(rolls, HIGHEST_RANK); roll++)
    if (RANKS.find(([rank]) => rank <= roll)?.[1] === spell) share += 1 + replaced / HIGHEST_RANK;
  return share / rolls;
}

/** A spell's share of the roll itself, before any pointless spell gives way to another. */
export function spellShare(rules: Ruleset, level: number, deathProof: boolean, spell: MageSpell): number {
  if (rules.spellsFallDown) return fallingShare(level, deathProof, spell);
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

/** The chance that each spell is the one chosen, once the useless ones have given way. */
export function spellChances(
  rules: Ruleset,
  level: number,
  deathProof: boolean,
  isUseless: (spell: MageSpell) => boolean,
): Map<MageSpell, number> {
  const chances = new Map<MageSpell, number>();
  let [falling, total] = [0, 0];
  for (const [, spell] of RANKS) {
    const chance = spellShare(rules, level, deathProof, spell) + falling;
    const isKept = chance > 0 && !isUseless(spell);
    falling = rules.spellsFallDown && !isKept ? chance : 0;
    if (!isKept) continue;
    chances.set(spell, chance);
    total += chance;
  }
  return new Map([...chances].reverse().map(([spell, chance]) => [spell, chance / total]));
}

export function fumbleChance(rules: Ruleset, level: number): number {
  if (!rules.fumbles) return 0;
  return Math.min(1, 2 / Math.max(1, level));
}

export function turnsBetweenSpells(level: number): number {
  return Math.max(2, 10 - level);
}
