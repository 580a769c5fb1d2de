import { resists } from "../creature.js";
import type { Element } from "../discharge.js";
import { note, recall } from "../notes.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";

function isWatching(game: Game, { hp, alertness, statuses, square }: Creature): boolean {
  return hp > 0 && alertness === "awake" && !isHelpless(statuses) && statuses.blind === 0 && game.sight.reaches(square);
}

/** Call when a ray hits the hero. Those who see it learn what protects the hero, and forget what does not. */
export function teachOnlookers(game: Game, element: Element): void {
  // No figure of the odds depends on a lesson, and every onlooker would otherwise be listed among them.
  if (!game.rules.monstersJudge || game.probe !== null) return;
  const reflects = has(game.hero, Property.Reflection);
  for (const monster of game.level.monsters) {
    if (!isWatching(game, monster)) continue;
    note(game, monster, "reflects", Number(reflects));
    if (!reflects) note(game, monster, `resists ${element}`, Number(resists(game.hero, element)));
  }
}

/** Whether a monster has seen that rays of this element are wasted on the hero. */
export function knowsFutile(monster: Creature, element: Element): boolean {
  return recall(monster, "reflects") + recall(monster, `resists ${element}`) > 0;
}
