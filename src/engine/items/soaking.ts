import type { Creature, Game } from "../state.js";
import { changed, type Item } from "./item.js";
import { replaceItem } from "./pack.js";

/** The chance that water gets at each stack of someone who falls in. */
export function soakChance(_game: Pick<Game, "rules">): number {
  return 1 / 3;
}

/** What water makes of a stack, or null if it does nothing. */
export function soaked({ world }: Pick<Game, "world" | "rules">, item: Item): Item | null {
  if (item.kind.itemClass !== "scroll" || item.bagged) return null;
  const blank = world.items.find((kind) => kind.scroll === "blank");
  return blank === undefined || item.kind === blank ? null : changed(item, { kind: blank });
}

export function soakPack(game: Game, who: Creature): void {
  for (const item of who.inventory) {
    const wet = soaked(game, item);
    if (wet === null || !game.dice.chance(soakChance(game))) continue;
    game.onEvent?.({ type: "soaked", who, kind: item.kind });
    replaceItem(game, who, item, wet);
  }
}
