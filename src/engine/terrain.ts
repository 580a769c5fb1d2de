/** Hashes hold these numbers, so a new terrain goes at the end. */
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
  MineWall,
  SecretDoor,
  RaisedDrawbridge,
  LoweredDrawbridge,
  Boulder,
  Cloud,
  Fountain,
  Sink,
  Altar,
  Throne,
  Grave,
  Statue,
  Trap,
  Web,
  RisingVane,
  FallingVane,
  Prism,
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
  Optic = 256,
}

const SOLID = Flag.Solid | Flag.BlocksMissiles | Flag.Opaque;
const BARRIER = Flag.Barrier | Flag.BlocksMissiles | Flag.Opaque;
const PATH = Flag.Walkable | Flag.Flyable;
const ROOM = Flag.Room | PATH;
const OPTIC = Flag.Optic | Flag.Room | Flag.BlocksMissiles;

/** How a terrain is drawn. `glyphs` is the usual character, and then the ASCII one if that differs. */
export interface TerrainLook {
  readonly glyphs: string;
  /** Palette numbers. Walls, stone and bare ground have none, and take the area's colours. */
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
  /** Whether it covers both cells of a wide square. */
  readonly fills?: boolean;
}

export interface TerrainRecord {
  readonly name: string;
  readonly flags: number;
  /** Its glyphs in a map's grid, of which we write the first. With none, only a legend can give it. */
  readonly map: string;
  /** Its ASCII character in saves, which no other terrain has. */
  readonly stored: string;
  /** Its character in a scene's rows, if that is not `stored`. It then has the look of that character's owner. */
  readonly scene?: string;
  readonly look?: TerrainLook;
  /** A diagonal ray that could glance off it comes straight back one time in so many. */
  readonly throwsBackOneIn?: number;
  /** What digging leaves, and the range that this costs besides the step. */
  readonly dug?: readonly [Terrain, number];
  /** Whether it is one of the things in NetHack that a map's legend or a pasted screen can hold. */
  readonly furniture?: boolean;
  /** What the hero takes it for. */
  readonly disguise?: Terrain;
}

const FURNITURE = { map: "", furniture: true };

// biome-ignore format: a table
const TABLE: Readonly<Record<Terrain, TerrainRecord>> = {
  [Terrain.Unknown]: { name: "unknown", flags: BARRIER, map: "", stored: "?" },
  [Terrain.Stone]: { name: "stone", flags: SOLID, map: " x", stored: " ", look: { glyphs: "░ ", fills: true },
    throwsBackOneIn: 10, dug: [Terrain.Corridor, 1] },
  [Terrain.Wall]: { name: "wall", flags: SOLID, map: "-|", stored: "-", look: { glyphs: "─-" },
    dug: [Terrain.Doorway, 2] },
  [Terrain.Tree]: { name: "tree", flags: SOLID, map: "T", stored: "T", look: { glyphs: "♣%", fg: 34 },
    dug: [Terrain.Floor, 2] },
  [Terrain.Floor]: { name: "floor", flags: ROOM, map: ".{\\_BKAC", stored: ".", look: { glyphs: "·." } },
  [Terrain.Corridor]: { name: "corridor", flags: PATH, map: "#H", stored: "#", look: { glyphs: "#" } },
  [Terrain.Doorway]: { name: "doorway", flags: PATH, map: "", stored: ":", look: { glyphs: "∙." } },
  [Terrain.OpenDoor]: { name: "open door", flags: PATH, map: "'", stored: "'",
    look: { glyphs: "'", fg: 172, bold: true } },
  [Terrain.ClosedDoor]: { name: "closed door", flags: BARRIER, map: "+S", stored: "+",
    look: { glyphs: "+", fg: 172, bold: true }, dug: [Terrain.Doorway, 2] },
  [Terrain.Bars]: { name: "iron bars", flags: Flag.BlocksMissiles, map: "F", stored: "F",
    look: { glyphs: "≡]", fg: 110, fills: true } },
  [Terrain.Pool]: { name: "pool", flags: Flag.Water | Flag.Flyable, map: "P", stored: "P",
    look: { glyphs: "~", fg: 75, bg: 18, fills: true } },
  [Terrain.Moat]: { name: "moat", flags: Flag.Water | Flag.Flyable, map: "}W", stored: "}",
    look: { glyphs: "≈}", fg: 33, bg: 17, fills: true } },
  [Terrain.Lava]: { name: "lava", flags: Flag.Flyable, map: "L", stored: "L",
    look: { glyphs: "▒{", fg: 208, bg: 88, fills: true } },
  [Terrain.Ice]: { name: "ice", flags: ROOM, map: "I", stored: "I", look: { glyphs: ":", fg: 159, bg: 23 } },
  [Terrain.FrozenMoat]: { name: "frozen moat", flags: ROOM, map: "", stored: "i", scene: "I" },
  [Terrain.Pit]: { name: "pit", flags: ROOM, map: "^", stored: "^", look: { glyphs: "^", fg: 173 } },
  [Terrain.StairsUp]: { name: "stairs up", flags: ROOM, map: "<", stored: "<", look: { glyphs: "<", fg: 246 } },
  [Terrain.StairsDown]: { name: "stairs down", flags: ROOM, map: ">", stored: ">",
    look: { glyphs: ">", fg: 226, bold: true } },
  [Terrain.Hedge]: { name: "hedge", flags: BARRIER, map: '"', stored: '"',
    look: { glyphs: '"', fg: 76, bg: 22, fills: true }, dug: [Terrain.Floor, 2] },
  [Terrain.Trifid]: { name: "trifid", flags: BARRIER, map: "&", stored: "&",
    look: { glyphs: "¥&", fg: 148, inverse: true } },
  [Terrain.MineWall]: { name: "mine wall", flags: SOLID, ...FURNITURE, stored: "M", scene: "-",
    throwsBackOneIn: 20, dug: [Terrain.Doorway, 2] },
  [Terrain.SecretDoor]: { name: "secret door", flags: BARRIER, ...FURNITURE, stored: "S",
    look: { glyphs: "+", fg: 172, inverse: true }, dug: [Terrain.Doorway, 2], disguise: Terrain.Wall },
  [Terrain.RaisedDrawbridge]: { name: "raised drawbridge", flags: SOLID, ...FURNITURE, stored: "D",
    look: { glyphs: "#", fg: 172, inverse: true } },
  [Terrain.LoweredDrawbridge]: { name: "lowered drawbridge", flags: ROOM, ...FURNITURE, stored: "=",
    look: { glyphs: "#", fg: 172, underline: true } },
  [Terrain.Boulder]: { name: "boulder", flags: Flag.Room | Flag.BlocksMissiles | Flag.Opaque, ...FURNITURE, stored: "`",
    look: { glyphs: "`", fg: 250, inverse: true } },
  [Terrain.Cloud]: { name: "cloud", flags: ROOM | Flag.Opaque, ...FURNITURE, stored: "C",
    look: { glyphs: "§*", fg: 250, underline: true, fills: true } },
  [Terrain.Fountain]: { name: "fountain", flags: ROOM, ...FURNITURE, stored: "{",
    look: { glyphs: "{", fg: 75, underline: true } },
  [Terrain.Sink]: { name: "sink", flags: ROOM, ...FURNITURE, stored: "K", look: { glyphs: "}", fg: 250, underline: true } },
  [Terrain.Altar]: { name: "altar", flags: ROOM, ...FURNITURE, stored: "_", look: { glyphs: "_", fg: 250, inverse: true } },
  [Terrain.Throne]: { name: "throne", flags: ROOM, ...FURNITURE, stored: "Y", look: { glyphs: "\\", fg: 220, inverse: true } },
  [Terrain.Grave]: { name: "grave", flags: ROOM, ...FURNITURE, stored: "G", look: { glyphs: "|", fg: 250, inverse: true } },
  [Terrain.Statue]: { name: "statue", flags: ROOM, ...FURNITURE, stored: "U", look: { glyphs: "`", fg: 250, underline: true } },
  [Terrain.Trap]: { name: "trap", flags: ROOM, ...FURNITURE, stored: "X", look: { glyphs: "^", fg: 176, underline: true } },
  [Terrain.Web]: { name: "web", flags: ROOM, ...FURNITURE, stored: "W", look: { glyphs: '"', fg: 250, underline: true } },
  [Terrain.RisingVane]: { name: "rising vane", flags: OPTIC, map: "", stored: "/",
    look: { glyphs: "╱/", fg: 123, inverse: true, underline: true } },
  [Terrain.FallingVane]: { name: "falling vane", flags: OPTIC, map: "", stored: "\\",
    look: { glyphs: "╲\\", fg: 123, inverse: true, underline: true } },
  [Terrain.Prism]: { name: "prism", flags: OPTIC, map: "", stored: "%",
    look: { glyphs: "Δ^", fg: 219, bold: true, inverse: true } },
};

/** By `Terrain`. */
export const TERRAIN_RECORDS: readonly TerrainRecord[] = Object.values(TABLE);

const FLAGS = Uint16Array.from(TERRAIN_RECORDS, ({ flags }) => flags);

/** By `Terrain`: what the hero takes each for. */
export const APPARENT_TERRAIN = Uint8Array.from(TERRAIN_RECORDS, ({ disguise }, terrain) => disguise ?? terrain);

/** Every terrain that a level can hold. */
export const TERRAINS: readonly Terrain[] = Object.keys(TABLE).map(Number).slice(1);

export function terrainRecord(terrain: Terrain): TerrainRecord {
  return TABLE[terrain];
}

/** A name of its own for each terrain, as maps write it. */
export function terrainName(terrain: Terrain): string {
  return TABLE[terrain].name;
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
/** A vane or a prism, which sends a ray on in another way. */
export const isOptic = (terrain: Terrain): boolean => is(terrain, Flag.Optic);
export const blocksMissiles = (terrain: Terrain): boolean => is(terrain, Flag.BlocksMissiles);
export const isOpaque = (terrain: Terrain): boolean => is(terrain, Flag.Opaque);
export const isWalkable = (terrain: Terrain): boolean => is(terrain, Flag.Walkable);
export const isFlyable = (terrain: Terrain): boolean => is(terrain, Flag.Flyable);
export const isWater = (terrain: Terrain): boolean => is(terrain, Flag.Water);
export const isIce = (terrain: Terrain): boolean => terrain === Terrain.Ice || terrain === Terrain.FrozenMoat;

export function terrainAt(map: { readonly terrain: Uint8Array }, square: number): Terrain {
  return map.terrain[square] ?? Terrain.Stone;
}
