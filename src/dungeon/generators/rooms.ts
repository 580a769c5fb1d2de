import { Terrain } from "../../engine/terrain.js";
import { type Box, SIDES, type Sketch } from "./sketch.js";

// rot-js's Digger takes twice a level's time budget at this density, and winds long corridors round the rim.

const ROOM_TRIES = 250;
const MOST_ROOMS = 15;
/** Between two rooms' floors: one shared wall, or two walls with a corridor between them. */
const GAPS = [1, 1, 3, 4, 5];
const WIDEST_GAP = Math.max(...GAPS);

/** The squares between two boxes along each axis. Where it is negative, they overlap on that axis. */
function gapsBetween(one: Box, other: Box): [across: number, down: number] {
  return [Math.max(one[0] - other[2], other[0] - one[2]) - 1, Math.max(one[1] - other[3], other[1] - one[3]) - 1];
}

function roomBeside({ dice }: Sketch, [left, top, right, bottom]: Box): Box {
  const [width, height, gap] = [dice.between(4, 8), dice.between(3, 5), dice.pick(GAPS)];
  const isAcross = !dice.oneIn(3);
  const x = isAcross ? dice.pick([left - gap - width, right + gap + 1]) : dice.between(left - width + 3, right - 2);
  const y = isAcross ? dice.between(top - height + 2, bottom - 1) : dice.pick([top - gap - height, bottom + gap + 1]);
  return [x, y, x + width - 1, y + height - 1];
}

function placeRooms(sketch: Sketch): Box[] {
  const top = sketch.dice.between(1, sketch.bottom - 4);
  const rooms: Box[] = [[1, top, 6, top + 3]];
  for (let tries = 0; tries < ROOM_TRIES && rooms.length < MOST_ROOMS; tries++) {
    // Growing from the newest rooms carries the level across the screen.
    const room = roomBeside(sketch, sketch.dice.pick(tries < ROOM_TRIES / 2 ? rooms.slice(-3) : rooms));
    const fits = room[0] > 0 && room[1] > 0 && room[2] < sketch.right && room[3] < sketch.bottom;
    if (fits && rooms.every((other) => Math.max(...gapsBetween(room, other)) > 0)) rooms.push(room);
  }
  return rooms;
}

/** Digs a straight way between two rooms, if they face each other across a little stone. */
function link(sketch: Sketch, one: Box, other: Box): void {
  const { dice } = sketch;
  const [across, down] = gapsBetween(one, other);
  if (Math.min(across, down) > -2 || Math.max(across, down) > WIDEST_GAP) return;
  const [left, top] = [Math.max(one[0], other[0]), Math.max(one[1], other[1])];
  const [right, bottom] = [Math.min(one[2], other[2]), Math.min(one[3], other[3])];
  const lane = across > 0 ? dice.between(top, bottom) : dice.between(left, right);
  const way = sketch.squaresIn(across > 0 ? [right + 1, lane, left - 1, lane] : [lane, bottom + 1, lane, top - 1]);
  if (way.some((square) => sketch.terrain[square] !== Terrain.Stone)) return;
  for (const [index, square] of way.entries()) {
    const door = dice.oneIn(4) ? Terrain.ClosedDoor : Terrain.Doorway;
    sketch.terrain[square] = index === 0 || index === way.length - 1 ? door : Terrain.Corridor;
  }
}

/** Small rooms close together, with cut corners and pillars. */
export function drawDungeons(sketch: Sketch): void {
  const rooms = placeRooms(sketch);
  for (const room of rooms) sketch.fill(room, Terrain.Floor);
  for (const [index, room] of rooms.entries()) for (const other of rooms.slice(0, index)) link(sketch, room, other);
  for (const room of rooms) {
    const [left, top, right, bottom] = room;
    sketch.scatter(room, 4, Terrain.Wall);
    if (bottom - top < 3) continue;
    for (const corner of [left, right].flatMap((x) => [sketch.at(x, top), sketch.at(x, bottom)])) {
      const isPlain = SIDES.filter((side) => sketch.terrain[corner + side] === Terrain.Stone).length === 2;
      if (isPlain) sketch.terrain[corner] = Terrain.Wall;
    }
  }
}
