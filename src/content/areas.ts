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
