import { refreshGear } from "../creature.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { changed } from "./item.js";
import { replaceItem, useUp } from "./pack.js";

/** An amulet or shield that wears out cracks with each ray that it turns, and shatters on its last. */
export function wearReflection(game: Game, who: Creature): void {
  const mirrors = who.inventory.filter(
    ({ worn, kind }) => worn && has(kind.gear ?? { properties: 0 }, Property.Reflection),
  );
  const [item] = mirrors;
  if (item === undefined || who.innate & Property.Reflection || mirrors.some(({ reflections }) => reflections === 0))
    return;
  const isLast = item.reflections === 1;
  game.onEvent?.({ type: isLast ? "shattered" : "cracked", who, kind: item.kind });
  if (!isLast) replaceItem(game, who, item, changed(item, { reflections: item.reflections - 1 }));
  else {
    useUp(game, who, item, 1);
    if (mirrors.length === 1) who.properties &= ~Property.Reflection;
    game.aftermath.push(() => refreshGear(who));
  }
}
