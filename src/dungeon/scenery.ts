import type { FightingArea } from "../content/areas.js";
import { Terrain } from "../engine/terrain.js";
import { growBlobs } from "./blobs.js";
import { type Box, inset, type Sketch } from "./sketch.js";

/** What an area's chambers are made of. */
export interface Scenery {
  readonly furnish: (sketch: Sketch, chamber: Box) => void;
  readonly wall?: Terrain;
  /** How deep a chamber's corners are cut off. A square corner sends a ray straight back. 1 if left out. */
  readonly corners?: number;
  /** What stands between two chambers, if not the wall. */
  readonly partition?: Terrain;
  /** What fills the ways between chambers, if they are not open. */
  readonly gate?: Terrain;
  readonly plan?: readonly Box[];
  /** A twist's vanes or prisms, which are stood first so that there is room for them. */
  readonly optics?: readonly Terrain[] | undefined;
}

/** A flat wall turns a ray one way only, and a pillar in either of two. */
function backstops(sketch: Sketch, box: Box, terrain = Terrain.Wall, pillars = 1): void {
  sketch.stand(box, 1, terrain, 3);
  sketch.stand(box, pillars, terrain);
}

function patches(sketch: Sketch, box: Box, share: number, terrain: Terrain): void {
  growBlobs(sketch.dice, box, share, (x, y) => {
    if (sketch.isFloor(sketch.at(x, y))) sketch.terrain[sketch.at(x, y)] = terrain;
  });
}

function crowded(sketch: Sketch, box: Box): void {
  backstops(sketch, box, Terrain.Wall, 3);
}

function hollow(sketch: Sketch, box: Box): void {
  const inner = new Set(sketch.squaresIn(inset(box, 1)));
  growBlobs(sketch.dice, box, 0.46, (x, y) => {
    if (!inner.has(sketch.at(x, y))) sketch.terrain[sketch.at(x, y)] = Terrain.Stone;
  });
  sketch.stand(box, 1, Terrain.Stone, 2);
  sketch.stand(box, 1, Terrain.Stone);
}

function barracks(sketch: Sketch, box: Box): void {
  sketch.stand(box, 2, Terrain.Wall, 4);
}

function lawn(sketch: Sketch, box: Box): void {
  sketch.stand(box, 1, Terrain.Hedge, 4);
  sketch.stand(box, 1, Terrain.Hedge, 2);
  sketch.stand(box, 1, Terrain.Tree);
  sketch.stand(box, 1, Terrain.Trifid);
}

function ponds(sketch: Sketch, box: Box): void {
  sketch.stand(inset(box, 2), 1, Terrain.Pool, 2);
  sketch.stand(box, 1, Terrain.Wall, 2);
  sketch.stand(box, 2, Terrain.Pool);
}

function rink(sketch: Sketch, box: Box): void {
  sketch.stand(box, 1, Terrain.Wall, 2);
  patches(sketch, inset(box, 1), 0.72, Terrain.Ice);
}

function gallery(sketch: Sketch, box: Box): void {
  sketch.mirrors.push(...sketch.stand(box, 4, Terrain.Wall));
}

function snowfield(sketch: Sketch, box: Box): void {
  backstops(sketch, box, Terrain.Wall, 2);
  patches(sketch, inset(box, 1), 0.45, Terrain.Ice);
}

function crust(sketch: Sketch, box: Box): void {
  sketch.stand(box, 1, Terrain.Wall, 3);
  patches(sketch, inset(box, 1), 0.36, Terrain.Lava);
}

function cells(sketch: Sketch, box: Box): void {
  sketch.stand(box, 1, Terrain.Bars, 4);
  sketch.stand(box, 1, Terrain.Bars, 3);
  sketch.stand(box, 1, Terrain.Wall);
}

function ring(sketch: Sketch, box: Box): void {
  sketch.paint(sketch.squaresIn(inset(box, 1), 1), Terrain.FrozenMoat);
  sketch.paint(sketch.squaresIn(inset(box, 2)), Terrain.Floor);
  sketch.stand(box, 1, Terrain.Wall);
}

function throneRoom(sketch: Sketch, box: Box): void {
  sketch.stand(box, 5, Terrain.Wall, 3);
  sketch.stand(box, 3, Terrain.Wall);
}

export const SCENERY: Readonly<Record<FightingArea, Scenery>> = {
  "the Dungeons": { furnish: backstops },
  "the Caves": { furnish: hollow, wall: Terrain.MineWall },
  "the Zoo": { furnish: backstops, corners: 0, gate: Terrain.ClosedDoor },
  "the Hedge Garden": { furnish: lawn, wall: Terrain.Tree, partition: Terrain.Hedge },
  "Grund's Stronghold": { furnish: barracks, corners: 0, gate: Terrain.OpenDoor },
  "the Flooded Isle": { furnish: ponds, partition: Terrain.Moat },
  "the Catacombs": { furnish: crowded, corners: 2 },
  "the Ice Queen's Realm": { furnish: rink, corners: 2, partition: Terrain.Ice },
  "the Hall of Mirrors": { furnish: gallery },
  Sheol: { furnish: snowfield },
  Gehennom: { furnish: crust, partition: Terrain.Lava },
  "the Iron City of Dis": { furnish: cells, corners: 0, partition: Terrain.Bars },
  "Asmodeus's Rings": { furnish: ring, corners: 2 },
  "Demogorgon's Lair": { furnish: throneRoom, corners: 3, plan: [[6, 3, 21, 14]] },
};

/** In the order of the first level's tribes: sewers, a pillared crypt, a barracks and a wood. */
export const TRIBAL_SCENERY: readonly Scenery[] = [
  { furnish: ponds },
  { furnish: crowded, corners: 2 },
  { furnish: barracks, corners: 0, gate: Terrain.OpenDoor },
  { furnish: (sketch, box) => backstops(sketch, box, Terrain.Tree, 2), wall: Terrain.Tree },
];

export function freeze(sketch: Sketch, box: Box): void {
  patches(sketch, inset(box, 1), 0.4, Terrain.Ice);
}
