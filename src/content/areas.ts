export const TOWN = "the Town";

/** The areas that each depth offers, from depth 1 down. */
export const ROUTE = [
  ["the Dungeons"],
  ["the Caves", "the Zoo"],
  ["the Hedge Garden", "Grund's Stronghold"],
  ["the Flooded Isle", "the Catacombs"],
  ["the Ice Queen's Realm", "the Hall of Mirrors"],
  ["Sheol", "Gehennom"],
  ["the Iron City of Dis", "Asmodeus's Rings"],
  ["Demogorgon's Lair"],
] as const;

/** The depths whose stairs lead to the town. */
export const TOWNS_BELOW: readonly number[] = [3, 6];

export type AreaName = (typeof ROUTE)[number][number] | typeof TOWN;

export const AREA_NAMES: readonly AreaName[] = [...ROUTE.flat(), TOWN];

export const IN_GEHENNOM: readonly AreaName[] = [
  "Gehennom",
  "the Iron City of Dis",
  "Asmodeus's Rings",
  "Demogorgon's Lair",
];

export type FightingArea = Exclude<AreaName, typeof TOWN>;

/** Each area has one idea that changes which shot is best. Its stairs say it. */
export const AREA_IDEAS: Readonly<Record<AreaName, string>> = {
  "the Dungeons": "Bank a ray off a wall, and whatever it hurts reels.",
  "the Caves": "Gas spores burst over 3x3 when killed, and set off others.",
  "the Zoo": "The cages sleep. A door creaks, but burns in silence.",
  "the Hedge Garden": "Hedges swallow rays, but a ball bursts through them.",
  "Grund's Stronghold": "They have wands. Put one of them in another's way.",
  "the Flooded Isle": "Fire dries a pool and strands its eel. Cold makes a bridge.",
  "the Catacombs": "Fire hurts the dead most, and burns slime off you.",
  "the Ice Queen's Realm": "Fire melts the ice, and drowns whatever stands on it.",
  "the Hall of Mirrors": "Mirrors send rays back. Bolts and balls ignore them.",
  Sheol: "Archangels step only while unseen, so beware the flash.",
  Gehennom: "Orcus has a wand of death, and keeps raising the dead.",
  "the Iron City of Dis": "Bars stop all but rays. Dispater strikes, then hides there.",
  "Asmodeus's Rings": "Hurt Asmodeus, and he trades places with a guard.",
  "Demogorgon's Lair": "He has three wards, and each needs a different shot.",
  "the Town": "Shops, and nothing hostile.",
};

/** For a map, or an area from another release's recording, there is none. */
export function ideaOf(area: string): string | undefined {
  return AREA_NAMES.flatMap((name) => (name === area ? AREA_IDEAS[name] : []))[0];
}
