import { ROUTE } from "../content/areas.js";
import type { Band, Drop, Rank } from "../content/band.js";
import { BANDS } from "../content/bands.js";
import { hoardsOf } from "../content/loot.js";

/** Somewhere that one kind of item is put by name, and not drawn from several. */
export interface Placement {
  readonly item: string;
  readonly area: string;
  readonly where: string;
  readonly count: number;
  readonly chance: number;
}

function placed(area: string, where: string, drops: readonly Drop[] = [], odds = 1): Placement[] {
  return drops.flatMap(({ of: [item, other], count = 1, chance = 1 }) =>
    item === undefined || other !== undefined ? [] : { item, area, where, count, chance: chance * odds },
  );
}

/** The ranks that a chamber has whichever of its bands is drawn. */
function alwaysThere([first = [], ...others]: readonly Band[]): Rank[] {
  return first.filter((rank) => others.every((band) => band.includes(rank)));
}

export function placements(): Placement[] {
  const all = ROUTE.flatMap((areas, above) =>
    areas.flatMap((area) => [
      ...hoardsOf({ area, depth: above + 1 }).flatMap((drops, hall) => placed(area, `hall ${hall + 1}`, drops)),
      ...BANDS[area]
        .flatMap(alwaysThere)
        .flatMap(({ species, pack, packChance, underfoot }) => [
          ...placed(area, `with ${species}`, pack, packChance),
          ...placed(area, `under ${species}`, underfoot),
        ]),
    ]),
  );
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}
