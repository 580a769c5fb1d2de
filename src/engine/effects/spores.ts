import { isAlive } from "../creature.js";
import { isEmber } from "../species.js";
import type { Creature, Game, Sheet } from "../state.js";
import { beginBlast, victimsOn } from "./blast.js";
import { type Cause, causeOf, type Harm } from "./harm.js";
import { beginHit, sufferBlast } from "./strike.js";

/** Whether the hero is proof against this one's burst. */
export function isSparedBy({ knacks }: Pick<Sheet, "knacks">, { species }: Pick<Creature, "species">): boolean {
  return isEmber(species) && knacks.some((knack) => knack.sparesFromEmbers);
}

/**
 * Bursts each spore that has died, and those that die of it. Whoever killed the first has the credit for it all. The
 * hero takes the blasts last, because the hero's death ends an effect.
 */
export function burstSpores(game: Game): void {
  const { hero, fuses, sheet } = game;
  const onHero: { readonly harm: Harm; readonly cause: Cause; readonly rolled: number }[] = [];
  // The list grows as the chain goes on.
  for (const { spore, roll, by } of isAlive(game, hero) ? fuses : []) {
    game.onEvent?.({ type: "exploded", who: spore });
    const rolled = game.fate.rollForAll(roll);
    for (const who of victimsOn(game, beginBlast(game, spore.square, "physical", rolled))) {
      if (who.isHero && isSparedBy(sheet, spore)) continue;
      game.onEvent?.({ type: "caught-in-blast", who });
      const harm = beginHit(game, who, "physical", roll);
      if (who.isHero) onHero.push({ harm, cause: causeOf(spore, "explosion"), rolled });
      else sufferBlast(game, who, harm, causeOf(by, "explosion"), rolled);
    }
  }
  fuses.length = 0;
  for (const { harm, cause, rolled } of onHero) if (hero.hp > 0) sufferBlast(game, hero, harm, cause, rolled);
}
