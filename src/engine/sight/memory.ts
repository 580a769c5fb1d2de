import { distance, type Square } from "../../core/grid.js";
import type { FloorItem, Level } from "../state.js";
import { type Field, type Scenery, terrainIn } from "./field.js";

/** All that decides what the hero saw at one moment. */
export interface Glimpse {
  readonly origin: Square;
  readonly isBlind: boolean;
  readonly scenery: Scenery;
  /** Null in the middle of a turn, when the hero takes in only the terrain. */
  items: readonly FloorItem[] | null;
}

function rememberItems(
  level: Level,
  items: readonly FloorItem[],
  { origin, isBlind }: Glimpse,
  { lines }: Field,
): void {
  const { rememberedItems } = level;
  const isNoticed = ({ square }: FloorItem): boolean => (isBlind ? square === origin : lines[square] === 1);
  const isNew = (lying: FloorItem): boolean => isNoticed(lying) && !rememberedItems.includes(lying);
  const isGone = (lying: FloorItem): boolean => isNoticed(lying) && !items.includes(lying);
  if (!items.some(isNew) && !rememberedItems.some(isGone)) return;
  level.rememberedItems = rememberedItems.filter((lying) => !isNoticed(lying)).concat(items.filter(isNoticed));
}

/** Adds a glimpse to the hero's memory of the level. A blind hero learns only what is in reach. */
export function remember(level: Level, glimpse: Glimpse, field: Field): void {
  const { origin, isBlind, scenery, items } = glimpse;
  const { memory } = level;
  field.moveTo(origin, scenery);
  field.castAll();
  const { squares, count } = field;
  for (let index = 0; index < count; index++) {
    const square = squares[index] ?? origin;
    if (!isBlind || distance(level, origin, square) <= 1) memory[square] = terrainIn(scenery, square);
  }
  if (items !== null) rememberItems(level, items, glimpse, field);
}

export function revealMap(level: Level): void {
  level.memory.set(level.terrain);
}
