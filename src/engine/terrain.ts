export enum Terrain {
  /** Only in the hero's memory. In a preview, a ray or bolt ends where it meets this. */
  Unknown,
  Stone,
  Wall,
  Tree,
  Floor,
  Corridor,
  Doorway,
  OpenDoor,
  ClosedDoor,
  Bars,
  Pool,
  Moat,
  Lava,
  Ice,
  FrozenMoat,
  Pit,
  StairsUp,
  StairsDown,
  Hedge,
  Trifid,
}

enum Flag {
  Solid = 1,
  Barrier = 2,
  Room = 4,
  BlocksMissiles = 8,
  Opaque = 16,
  Walkable = 32,
  Water = 64,
  Flyable = 128,
}

const SOLID = Flag.Solid | Flag.BlocksMissiles | Flag.Opaque;
const BARRIER = Flag.Barrier | Flag.BlocksMissiles | Flag.Opaque;
const PATH = Flag.Walkable | Flag.Flyable;
const ROOM = Flag.Room | PATH;

const TABLE: Readonly<Record<Terrain, readonly [name: string, flags: number]>> = {
  [Terrain.Unknown]: ["unknown", BARRIER],
  [Terrain.Stone]: ["stone", SOLID],
  [Terrain.Wall]: ["wall", SOLID],
  [Terrain.Tree]: ["tree", SOLID],
  [Terrain.Floor]: ["floor", ROOM],
  [Terrain.Corridor]: ["corridor", PATH],
  [Terrain.Doorway]: ["doorway", PATH],
  [Terrain.OpenDoor]: ["open door", PATH],
  [Terrain.ClosedDoor]: ["closed door", BARRIER],
  [Terrain.Bars]: ["iron bars", Flag.BlocksMissiles],
  [Terrain.Pool]: ["pool", Flag.Water | Flag.Flyable],
  [Terrain.Moat]: ["moat", Flag.Water | Flag.Flyable],
  [Terrain.Lava]: ["lava", Flag.Flyable],
  [Terrain.Ice]: ["ice", ROOM],
  [Terrain.FrozenMoat]: ["frozen moat", ROOM],
  [Terrain.Pit]: ["pit", ROOM],
  [Terrain.StairsUp]: ["stairs up", ROOM],
  [Terrain.StairsDown]: ["stairs down", ROOM],
  [Terrain.Hedge]: ["hedge", BARRIER],
  [Terrain.Trifid]: ["trifid", BARRIER],
};

const FLAGS = Uint8Array.from(Object.values(TABLE), ([, flags]) => flags);

/** Every terrain that a level can hold. */
export const TERRAINS: readonly Terrain[] = Object.keys(TABLE).map(Number).slice(1);

/** A name of its own for each terrain, as maps and saves write it. */
export function terrainName(terrain: Terrain): string {
  return TABLE[terrain][0];
}

/** What the terrain is called from above, where a frozen moat is just ice. */
export function surfaceName(terrain: Terrain): string {
  return terrainName(terrain === Terrain.FrozenMoat ? Terrain.Ice : terrain);
}

const is = (terrain: Terrain, flag: Flag): boolean => ((FLAGS[terrain] ?? 0) & flag) !== 0;

export const isSolid = (terrain: Terrain): boolean => is(terrain, Flag.Solid);
/** Open to a ray, which ends on it. */
export const isBarrier = (terrain: Terrain): boolean => is(terrain, Flag.Barrier);
/** A ray can always glance off a wall that has room beside it. */
export const isRoom = (terrain: Terrain): boolean => is(terrain, Flag.Room);
export const blocksMissiles = (terrain: Terrain): boolean => is(terrain, Flag.BlocksMissiles);
export const isOpaque = (terrain: Terrain): boolean => is(terrain, Flag.Opaque);
export const isWalkable = (terrain: Terrain): boolean => is(terrain, Flag.Walkable);
export const isFlyable = (terrain: Terrain): boolean => is(terrain, Flag.Flyable);
export const isWater = (terrain: Terrain): boolean => is(terrain, Flag.Water);
export const isIce = (terrain: Terrain): boolean => terrain === Terrain.Ice || terrain === Terrain.FrozenMoat;

export function terrainAt(map: { readonly terrain: Uint8Array }, square: number): Terrain {
  return map.terrain[square] ?? Terrain.Stone;
}
