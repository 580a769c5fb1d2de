import { ROUTE, TOWN, TOWNS_BELOW } from "../content/areas.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Place } from "../engine/state.js";

export function placesAt(depth: number): Place[] {
  return ROUTE[depth - 1]?.map((area) => ({ depth, area })) ?? [];
}

/** Where a place's stairs lead. */
export function placesBelow({ depth, area }: Place, rules: Ruleset): Place[] {
  if (TOWNS_BELOW.includes(depth) && area !== TOWN) return [{ depth, area: TOWN }];
  const places = placesAt(depth + 1);
  const dis = places.filter((place) => place.area === "the Iron City of Dis");
  return rules.dispaterOnEveryRoute && dis.length > 0 ? dis : places;
}

/** Every place of every route, from the top down. */
export const ALL_PLACES: readonly Place[] = ROUTE.flatMap((_, index) => [
  ...placesAt(index + 1),
  ...(TOWNS_BELOW.includes(index + 1) ? [{ depth: index + 1, area: TOWN }] : []),
]);
