import { d, meanOf } from "../../core/dice.js";
import { heatOf } from "../heat.js";
import { changed, isLightWand } from "../items/item.js";
import { replaceItem } from "../items/pack.js";
import { has, Property } from "../property.js";
import type { Ruleset } from "../ruleset.js";
import type { Creature, Game } from "../state.js";
import { causeOf, damageOf, type Harm, harmOf, rollHarm } from "./harm.js";
import { suffer } from "./strike.js";

/** The most damage that gives each message but the last. */
const SEVERITY_LIMITS = [5, 10, 20];
/** The severity that reads "Your brain is on fire!". */
export const BRAIN_ON_FIRE = 1;
const DRAINED_CHARGES = 2;
const PLAIN_SPELL = d(1, 6);

export function psiBoltHarm(
  rules: Ruleset,
  caster: Pick<Creature, "species" | "level">,
  hero: Pick<Creature, "properties">,
): Harm {
  const { count, sides } = caster.species.spell ?? PLAIN_SPELL;
  const harm = harmOf(d((caster.level >> 1) + count, sides));
  if (has(hero, Property.HalfSpellDamage)) harm.divisor *= 2;
  if (has(hero, Property.MagicResistance)) {
    if (rules.resistedPsiBoltIsOne) harm.cap = 1;
    else harm.divisor *= 2;
  }
  return harm;
}

/** About what one psi bolt costs the hero. */
export function meanPsiBolt(rules: Ruleset, caster: Creature, hero: Creature): number {
  const harm = psiBoltHarm(rules, caster, hero);
  return Math.min(harm.cap, meanOf(harm) / harm.divisor);
}

/** Which of the four messages goes with this damage. */
export function psiSeverity(damage: number): number {
  return SEVERITY_LIMITS.filter((most) => damage > most).length;
}

function drainWand(game: Game): void {
  const { hero } = game;
  const [fullest] = hero.inventory
    .filter(({ kind, charges, bagged }) => isLightWand(kind) && charges > 0 && !bagged)
    .sort((one, other) => other.charges - one.charges);
  if (fullest === undefined) return;
  replaceItem(game, hero, fullest, changed(fullest, { charges: Math.max(0, fullest.charges - DRAINED_CHARGES) }));
  game.onEvent?.({ type: "wand-drained", who: hero });
}

export function psiBolt(game: Game, caster: Creature): void {
  const { hero } = game;
  const harm = psiBoltHarm(game.rules, caster, hero);
  const rolled = rollHarm(game.dice, harm);
  const damage = damageOf(harm, rolled, false);
  game.probe?.struck(hero);
  game.onEvent?.({ type: "psi-bolt", who: caster, severity: psiSeverity(damage) });
  suffer(game, hero, harm, causeOf(caster, "psi bolt"), rolled);
  if (hero.hp > 0 && heatOf(game).psiBoltsDrain && psiSeverity(damage) === BRAIN_ON_FIRE) drainWand(game);
  for (const knack of game.sheet.knacks) if (hero.hp > 0) knack.afterPsiBolt?.(game, damage);
}
