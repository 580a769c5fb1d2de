import { labelOf } from "../../core/grid.js";
import { printable } from "../../core/safe-text.js";
import type { Creature, Game } from "../../engine/state.js";
import type { Figures } from "../../odds/figures.js";
import { meanText, percentText } from "./numbers.js";
import { table } from "./table.js";

/** The damage that one creature may take. */
export interface DamageSpread {
  /** "soldier 7,2" */
  readonly name: string;
  readonly hp: number;
  readonly mean: number;
  /** Each possible total with its chance, lowest first. */
  readonly chances: readonly (readonly [number, number])[];
}

export function placedName({ level }: Game, who: Creature): string {
  return `${who.isHero ? "you" : printable(who.species.name)} ${labelOf(level, who.square)}`;
}

/** Of those that can be hurt. */
export function damageSpreads(game: Game, { creatures }: Figures): DamageSpread[] {
  return [game.hero, ...game.level.monsters].flatMap((who) => {
    const { histogram = {}, damage = 0 } = creatures[labelOf(game.level, who.square)] ?? {};
    const chances = Object.entries(histogram).map(([total, chance]) => [Number(total), chance] as const);
    return damage > 0 ? { name: placedName(game, who), hp: who.hp, mean: damage, chances } : [];
  });
}

export function spreadTitle({ name, hp, mean, chances }: DamageSpread): string {
  return `Damage to ${name} (${hp} HP): ${chances[0]?.[0]} to ${chances.at(-1)?.[0]}, mean ${meanText(mean, 2)}`;
}

const LONGEST_BAR = 40;

export function histogramReport(spreads: readonly DamageSpread[]): string[] {
  if (spreads.length === 0) return ["", "Nobody can take damage."];
  return spreads.flatMap((spread) => {
    const tallest = spread.chances.reduce((most, [, chance]) => Math.max(most, chance), 0);
    let below = 0;
    const rows = spread.chances.map(([total, chance]) => {
      const orMore = below === 0 ? 1 : Math.min(1 - Number.EPSILON, Math.max(chance, 1 - below));
      below += chance;
      const bar = "#".repeat(Math.round((LONGEST_BAR * chance) / tallest));
      return [
        `${total}`,
        percentText(chance, 3),
        percentText(orMore, 3),
        total === spread.hp ? `${bar} dies`.trim() : bar,
      ];
    });
    return ["", spreadTitle(spread), ...table([["HP", "Chance", "Or more"], ...rows], [3]).map((line) => `  ${line}`)];
  });
}
