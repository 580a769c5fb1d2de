import type { Creature, Game } from "../state.js";
import { changed, type Item, type ItemKind, isPaper } from "./item.js";
import { replaceItem } from "./pack.js";

/** The chance that water gets at each stack of someone who falls in. */
export const SOAK_CHANCE = 3 / 4;

const isBlank = ({ scroll, spell }: ItemKind): boolean => (scroll ?? "blank") === "blank" && spell === null;

/** What water makes of a stack, or null if it does nothing. A bag does not keep it out. */
export function soaked({ world }: Pick<Game, "world">, item: Item): Item | null {
  const { itemClass } = item.kind;
  const washed = isPaper(item.kind)
    ? world.items.find((kind) => kind.itemClass === itemClass && isBlank(kind))
    : world.items.find((kind) => kind.itemClass === itemClass && kind.use === "weedkiller");
  if (washed === undefined || washed === item.kind) return null;
  if (itemClass !== "potion") return changed(item, { kind: washed });
  return changed(item, item.diluted ? { kind: washed, diluted: false, blessing: 0 } : { diluted: true });
}

export function soakPack(game: Game, who: Creature): void {
  for (const item of who.inventory) {
    const wet = soaked(game, item);
    if (wet === null || !game.dice.chance(SOAK_CHANCE)) continue;
    game.onEvent?.({ type: isPaper(item.kind) ? "soaked" : "diluted", who, kind: item.kind });
    replaceItem(game, who, item, wet);
  }
}
