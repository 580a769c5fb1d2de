import type { Species } from "../../engine/species.js";
import { Terrain } from "../../engine/terrain.js";
import type { Spot } from "./surroundings.js";
import { BARS, CORRIDOR, OPEN_DOOR, TREE, WALL } from "./symbols.js";

// Each of these gives the terrains that a square may be, the likeliest first.

const { Stone, Wall, Floor, Corridor, Doorway, OpenDoor, ClosedDoor, Pool, Moat, Lava, Ice, Tree, Bars } = Terrain;

const CERTAIN: Readonly<Record<string, Terrain>> = {
  [CORRIDOR]: Corridor,
  [OPEN_DOOR]: OpenDoor,
  [TREE]: Tree,
  [BARS]: Bars,
  "<": Terrain.StairsUp,
  ">": Terrain.StairsDown,
  "{": Terrain.Fountain,
  _: Terrain.Altar,
  "\\": Terrain.Throne,
};

const only = (condition: boolean, ...terrains: Terrain[]): Terrain[] => (condition ? terrains : []);
const isHero = (spot: Spot): boolean => spot.is("@");

function liquid(spot: Spot): Terrain[] {
  const { colour } = spot.sign;
  if (colour === "red" || colour === "orange") return [Lava];
  // Pools come singly or in small groups.
  const isWide = spot.around.some((near) => near.around.filter((next) => next.is("}")).length >= 4);
  const water = isWide || spot.sides.filter((side) => side.is("}")).length >= 2 ? [Moat, Pool] : [Pool, Moat];
  if (colour !== undefined) return water;
  return spot.screen.status.place === "fire" ? [Lava, ...water] : [...water, Lava];
}

function liquidBy(spot: Spot): Terrain[] {
  const shore = spot.around.find((near) => near.is("}"));
  return shore === undefined ? [] : liquid(shore);
}

function blank(spot: Spot): Terrain[] {
  const { status } = spot.screen;
  const { around } = spot;
  if (status.place === "air" || status.place === "water") return [Floor, status.place === "air" ? Terrain.Cloud : Moat];
  // The hero sees every adjacent square, and so has seen all around a corridor that was walked. But a room's wall is
  // as blank as stone until it is seen from inside.
  const isByHero = around.some(isHero);
  if (isByHero && !("blind" in Object(status.hero.statuses))) return [Stone, Wall];
  const isByRoom = around.some((near) => near.isRoomFloor || near.is("}"));
  if (isByRoom || !around.some((near) => near.isCorridorLike)) return [Stone, Floor, Wall, Corridor];
  // Floor also stands for a corridor that goes on, which one square of corridor would not show.
  return [Stone, Wall, ...only(isByHero || around.some((near) => near.isDeadEnd), Corridor, Floor)];
}

function dot(spot: Spot): Terrain[] {
  const { colour } = spot.sign;
  if (colour === "cyan") return [Ice];
  if (colour === "brown") return [Terrain.LoweredDrawbridge];
  if (spot.isEntrance) return [Doorway];
  // Ice is the same dot, and lies about only in a quest.
  return [Floor, ...only(colour === undefined && spot.screen.status.place === "home", Ice)];
}

function wall(spot: Spot): Terrain[] {
  const isCorridorEnd = (side: Spot): boolean => side.isCorridorLike && side.isDeadEnd;
  return [Wall, ...only(spot.passage?.some(isCorridorEnd) ?? false, Terrain.SecretDoor)];
}

/** `-` and `|` are walls, but an open door lies across its wall, and a grave stands alone. */
function dash(spot: Spot): Terrain[] {
  const { colour, glyph } = spot.sign;
  const [row, column] = [spot.sides.slice(0, 2), spot.sides.slice(2)];
  const [along, across] = glyph === "-" ? [row, column] : [column, row];
  const walls = (spots: Spot[]): number => spots.filter((near) => near.isWallLike).length;
  if (colour === "brown") return [OpenDoor];
  if (glyph === "|" && colour === "white") return [Terrain.Grave];
  if (spot.screen.hasLines) {
    if (glyph === "-" || spot.isEntrance) return [OpenDoor];
    return spot.passage ? [OpenDoor, Terrain.Grave] : [Terrain.Grave, OpenDoor];
  }
  if (colour === undefined && walls(along) === 0 && walls(across) === 2)
    return [OpenDoor, ...only(glyph === "|" && !spot.isEntrance, Terrain.Grave)];
  // A wall joins on to other walls sooner or later.
  const isLoose = along.every((near) => !near.isWallLike || (near.is("|") && walls(near.sides) === 1));
  if (colour === undefined && glyph === "|" && isLoose && across.every((near) => !near.is(" #"))) {
    return along.some((near) => near.is(" +")) ? [Wall, Terrain.Grave] : [Terrain.Grave, Wall];
  }
  const mayBeDoor = colour === undefined && walls(along) === 0 && along.some((near) => !near.is(" "));
  return [...wall(spot), ...only(mayBeDoor, OpenDoor)];
}

/** `+` is a door in a wall, and a spellbook anywhere else. */
function plus(spot: Spot): Terrain[] {
  const { colour } = spot.sign;
  const walls = spot.sides.map((side) => side.isWallLike);
  const isCorner = (walls[0] || walls[1]) && (walls[2] || walls[3]) && spot.screen.hasPlusCorners;
  if (colour === "gray" ? spot.screen.hasPlusCorners : colour === undefined && isCorner) return [Wall];
  if (colour !== undefined && colour !== "brown") return beneath(spot);
  const mayBeCorner = spot.screen.hasPlusCorners && colour === undefined;
  if (mayBeCorner && spot.passage === undefined && walls.includes(true)) return [Wall, ClosedDoor, Floor];
  if (mayBeCorner && spot.passage?.some((way) => way.is(".") && way.passage)) return [ClosedDoor, Wall];
  if (spot.isEntrance) return [ClosedDoor];
  if (spot.passage !== undefined) return [ClosedDoor, ...only(colour === undefined, Floor)];
  if (spot.sides.every((side) => side.isRoomFloor || side.isCovered || side.isWallLike || side.is("+"))) return [Floor];
  return [ClosedDoor, ...beneath(spot)];
}

function hash(spot: Spot): Terrain[] {
  const { colour } = spot.sign;
  const { sides, around, passage } = spot;
  const { Cloud, Sink, RaisedDrawbridge } = Terrain;
  if (colour === "green") return [Tree];
  if (colour === "cyan") return [Bars];
  if (colour === "brown") return [RaisedDrawbridge];
  const { place } = spot.screen.status;
  // A cloud of gas hides the ground.
  if (colour === "bright-green" || place === "air" || place === "fire")
    return [Cloud, ...liquidBy(spot), ...only(place === "fire", Lava)];
  const unlessColoured = (...terrains: Terrain[]) => only(colour === undefined, ...terrains);
  if (passage?.some((way) => way.is("}"))) return [...unlessColoured(RaisedDrawbridge, Bars), Corridor];
  const byRock = sides.filter((side) => side.is(" ")).length;
  const byRoom = around.filter((near) => near.isRoomFloor || near.is("}")).length;
  const isWalledIn = !around.some((near) => near.is(" "));
  if (passage !== undefined && isWalledIn) return [...unlessColoured(Bars, Tree), Corridor, Sink];
  if (byRoom === 0 && (!isWalledIn || around.some((near) => near.isWallLike))) return [Corridor];
  if (byRock >= 2 || byRoom === 0) return [Corridor, ...unlessColoured(Tree), Cloud];
  const isAlone = !around.some((near) => near.is("#"));
  return [...unlessColoured(Tree), ...only(isAlone, Sink), Cloud, Corridor, ...unlessColoured(Bars)];
}

/** What a creature or an object is on, which a screen never shows. */
export function beneath(spot: Spot, who?: Species | "you"): Terrain[] {
  const { sides, around } = spot;
  const traits = who === "you" ? undefined : who?.traits;
  const floats = who === "you" ? spot.screen.status.isAloft : traits?.flies || traits?.amphibious || traits?.swims;
  // An object that falls in is not shown.
  const wet = floats || traits !== undefined ? liquidBy(spot) : [];
  const isAtSea = floats && (traits?.swims || !sides.some((side) => side.isRoomFloor));
  const floors = sides.filter((side) => side.isRoomFloor);
  const isByCorridor = sides.some((side) => side.isCorridorLike && groundOf(side)?.[0] === Corridor);
  const isByRoom = floors.length > 0 || around.some((near) => near.isRoomFloor);
  const iced = floors.flatMap(dot).filter((terrain) => terrain === Ice).length;
  const room =
    iced * 2 > floors.length && spot.sign.colour !== undefined ? [Ice, Floor] : [Floor, ...only(iced > 0, Ice)];
  let dry = [...room, ...only(isByCorridor || !isByRoom, Corridor)];
  if (spot.isEntrance) dry = [Doorway];
  else if (isByCorridor && floors.length === 0)
    dry = [Corridor, ...only(isByRoom && !sides.some((side) => side.is(" ")), Floor)];
  return isAtSea ? [...wet, ...dry] : [...dry, ...wet];
}

/** Furniture counts as room, so in a corridor it is the corridor that matters to a ray. */
function furnished(spot: Spot, furniture: Terrain): Terrain[] {
  const grounds = beneath(spot).map((ground) => (ground === Floor ? furniture : ground));
  return furniture === Terrain.Boulder ? [...grounds, furniture] : grounds;
}

/** Undefined for a glyph that is not terrain, an object or a trap. */
export function groundOf(spot: Spot): Terrain[] | undefined {
  const { glyph, colour } = spot.sign;
  const certain = CERTAIN[glyph];
  if (certain !== undefined) return [certain];
  if (glyph === " ") return blank(spot);
  if (glyph === ".") return dot(spot);
  if (glyph === WALL) return wall(spot);
  if (spot.is("-|")) return dash(spot);
  if (glyph === "+") return plus(spot);
  if (glyph === "#") return hash(spot);
  if (glyph === "}") return liquid(spot);
  if (glyph === "^") return furnished(spot, Terrain.Trap);
  if (spot.is("`0")) return [...furnished(spot, Terrain.Boulder), ...beneath(spot)];
  if (glyph === '"' && colour === "gray") return furnished(spot, Terrain.Web);
  if (glyph === '"') return [...beneath(spot), ...only(colour === undefined, Terrain.Web)];
  return spot.is(")[%!?/=*($,") ? beneath(spot) : undefined;
}
