import { ROUTE, TOWN, TOWNS_BELOW } from "../content/areas.js";
import type { Place } from "../engine/state.js";

export function placesAt(depth: number): Place[] {
  return ROUTE[depth - 1]?.map((area) => ({ depth, area })) ?? [];
}

/** Where a place's stairs lead. */
export function placesBelow({ depth, area }: Place): Place[] {
  return TOWNS_BELOW.includes(depth) && area !== TOWN ? [{ depth, area: TOWN }] : placesAt(depth + 1);
}

/** Every place of every route, from the top down. */
export const ALL_PLACES: readonly Place[] = ROUTE.flatMap((_, index) => [
  ...placesAt(index + 1),
  ...(TOWNS_BELOW.includes(index + 1) ? [{ depth: index + 1, area: TOWN }] : []),
]);
