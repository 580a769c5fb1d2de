import { rulesets } from "../../content/rulesets.js";
import { allSquares, areaOf, type Point, pointOf, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { quote } from "../../core/safe-text.js";
import { NO_STATUSES } from "../../engine/status.js";
import { Terrain } from "../../engine/terrain.js";
import { MAP_LIMITS, type MapFile, type MapMonster } from "../maps/map-file.js";
import { HERO_KEYS, readHero } from "../maps/read-fields.js";
import { tomlValueOf } from "../toml/read.js";
import { readCells } from "./cells.js";
import { beneath, groundOf } from "./ground.js";
import { type Holding, holdingText } from "./holding.js";
import { findLayout, MAP_COLUMNS, MAP_ROWS } from "./layout.js";
import { speciesFor } from "./monsters.js";
import { readStatusLines } from "./status.js";
import { type ScreenFacts, Spot } from "./surroundings.js";
import { type SignAt, signsOf } from "./symbols.js";

/** A square that can be read in more than one way. */
export interface Doubt {
  readonly point: Point;
  /** The character in the file. */
  readonly shown: string;
  readonly assumed: Holding;
  /** The likeliest first. */
  readonly others: readonly Holding[];
}

export interface ReadScreen {
  readonly map: MapFile;
  readonly doubts: readonly Doubt[];
  /** Whether the walls may be those of the Mines. */
  readonly mayBeMines: boolean;
  /** What could not be read at all, in sentences. */
  readonly notes: readonly string[];
  /** The squares that show this character. */
  readonly showing: (character: string) => Point[];
}

const USUAL_RULES = "nethack-3.6.7";
const MINES_DEPTHS = { least: 3, most: 13 };
const NO_HERO = "No @ on this screen can be you. Put the cursor on your square, and press @.";
const NO_STATUS = "There are no status lines, so you have 50 HP and AC 10.";
const DEC_LETTERS =
  "Walls and corridors are letters in this copy, so a monster among the same letters is missed. Colour codes tell them apart.";

function holdingsOf(spot: Spot): Holding[] {
  const grounds = groundOf(spot);
  if (grounds !== undefined) return grounds.map((terrain) => ({ terrain }));
  const { x, y } = spot.point;
  const found = speciesFor(spot);
  if (found === undefined) {
    throw new InputError(`${quote(spot.sign.shown)} at ${x},${y} is not one of NetHack's symbols`, { line: y + 1 });
  }
  const [who, ...others] = found.species;
  const statue = found.mayBeStatue ? [{ terrain: Terrain.Statue }] : [];
  const standing = who === undefined ? [] : beneath(spot, who).map((terrain) => ({ who, terrain }));
  return [...standing.slice(0, 1), ...others.map((other) => ({ who: other })), ...standing.slice(1), ...statue];
}

/** Every reading of a square, the likeliest first. */
function readingsOf(spot: Spot): Holding[] {
  const { screen, point, sign } = spot;
  if (sign.rival === undefined) return holdingsOf(spot);
  const signAt: SignAt = (x, y) =>
    x === point.x && y === point.y ? { ...sign, glyph: sign.rival ?? sign.glyph } : screen.signAt(x, y);
  return [...holdingsOf(spot), ...holdingsOf(new Spot({ ...screen, signAt }, point))];
}

/** Everyone who may be the hero, the likeliest first. Other people keep company, or a shop full of goods. */
function findHeroes(spots: readonly Spot[], screen: ScreenFacts): Spot[] {
  const inColour = (colour: string | undefined): Spot[] =>
    spots.filter((spot) => spot.is("@") && spot.sign.colour === colour && !screen.status.isPolymorphed);
  // A copy that has lost its bold shows the hero in gray.
  const people = [undefined, "white", "gray"].map(inColour).find(({ length }) => length > 0) ?? [];
  const company = (spot: Spot): number => spot.around.filter((near) => near.isCovered).length;
  return people.sort((a, b) => company(a) - company(b));
}

function hasPlusCorners(points: readonly Point[], signAt: SignAt): boolean {
  const isBeside = (glyph: string, ...offsets: Point[]) => offsets.some(({ x, y }) => signAt(x, y).glyph === glyph);
  const isCorner = ({ x, y }: Point): boolean =>
    signAt(x, y).glyph === "+" &&
    isBeside("-", { x: x - 1, y }, { x: x + 1, y }) &&
    isBeside("|", { x, y: y - 1 }, { x, y: y + 1 });
  return points.filter(isCorner).length >= 3;
}

function isEngulfed({ x, y }: Point, signAt: SignAt): boolean {
  return [-1, 1].every((down) =>
    [-1, 1].every((across) => signAt(x + across, y + down).shown === (across === down ? "/" : "\\")),
  );
}

/** Ordinary rooms are rectangles, so that no wall of theirs has floor on two sides that meet. */
function hasJuttingWall(spots: readonly Spot[]): boolean {
  return spots.some((spot) => {
    const [east, west, south, north] = spot.isWallLike ? spot.sides.map((side) => side.isRoomFloor) : [];
    return (east || west) && (south || north);
  });
}

/** Reads a copy of NetHack's screen, or a dumplog. Squares count from the top left of the text. */
export function readScreen(text: string, heroAt?: Point, mayLackHero = false): ReadScreen {
  // A dumplog goes on for long after its map.
  const cells = readCells(text.split("\n", MAP_LIMITS.side - 1).join("\n"));
  const layout = findLayout(cells.map((row) => row.map(({ shown }) => (shown.length > 1 ? "?" : shown)).join("")));
  const { signAt, width, hasLines, isDecLetters } = signsOf(cells, layout.window);
  if (width <= layout.window.left) throw new InputError("there is no map on this screen");
  if (width >= MAP_LIMITS.side) throw new InputError(`a screen is at most ${MAP_LIMITS.side - 1} columns wide`);
  const { left, top, bottom } = layout.window;
  // Blanks on the right and below may be unexplored, so they are on the map too.
  const size = {
    width: Math.max(width, Math.min(left + MAP_COLUMNS - 1, MAP_LIMITS.side)),
    height: Math.min(Math.max(bottom, top + MAP_ROWS), MAP_LIMITS.side),
  };
  const points = allSquares(size).map((square) => pointOf(size, square));
  const status = readStatusLines(layout.status);
  const screen = { signAt, status, hasLines, hasPlusCorners: !hasLines && hasPlusCorners(points, signAt) };
  const spots = points.filter(({ x, y }) => x >= left && y >= top).map((point) => new Spot(screen, point));
  const given = heroAt && spots.find(({ point }) => point.x === heroAt.x && point.y === heroAt.y);
  if (heroAt !== undefined && given === undefined) throw new InputError(`${heroAt.x},${heroAt.y} is off the map`);
  const [found, ...rivals] = given ? [given] : findHeroes(spots, screen);
  const hero = found ?? (mayLackHero ? spots.find((spot) => spot.is(".")) : undefined);
  if (hero === undefined) {
    const why = status.isPolymorphed ? "you are polymorphed" : "no @ on this screen can be you";
    throw new InputError(`${why}; say where you stand, as in --at 40,10=you`);
  }

  if (isEngulfed(hero.point, signAt)) throw new InputError("you are engulfed, so a ray hits the engulfer alone");

  const terrain = new Uint8Array(areaOf(size)).fill(Terrain.Stone);
  const monsters: MapMonster[] = [];
  const doubts: Doubt[] = [];
  let start = 0;
  for (const spot of spots) {
    const { point, sign } = spot;
    const square = squareAt(size, point.x, point.y);
    const readings: Holding[] =
      spot === hero ? beneath(spot, "you").map((ground) => ({ who: "you", terrain: ground })) : readingsOf(spot);
    if (rivals.includes(spot)) readings.splice(1, 0, { who: "you" });
    const [assumed = {}, ...others] = new Map(readings.map((reading) => [holdingText(reading), reading])).values();
    terrain[square] = assumed.terrain ?? Terrain.Floor;
    if (assumed.who === "you") start = square;
    else if (assumed.who !== undefined) {
      monsters.push({ square, species: assumed.who, properties: 0, statuses: NO_STATUSES, alertness: "awake" });
    }
    if (others.length > 0) doubts.push({ point, shown: sign.shown, assumed, others });
  }
  if (monsters.length > MAP_LIMITS.monsters)
    throw new InputError(`a map holds at most ${MAP_LIMITS.monsters} monsters`);
  const { depth = MINES_DEPTHS.least, place } = status;
  return {
    map: {
      ...size,
      terrain,
      rules: rulesets.get(USUAL_RULES),
      gehennom: false,
      revealed: true,
      hero: { ...readHero(tomlValueOf(status.hero).table(HERO_KEYS)), square: start },
      monsters,
      items: [],
      engravings: [],
      sites: [],
    },
    doubts,
    mayBeMines: !place && depth >= MINES_DEPTHS.least && depth <= MINES_DEPTHS.most && hasJuttingWall(spots),
    notes: [
      ...(found ? [] : [NO_HERO]),
      ...(layout.status === "" ? [NO_STATUS] : []),
      ...(isDecLetters ? [DEC_LETTERS] : []),
    ],
    showing: (character) => points.filter(({ x, y }) => signAt(x, y).shown === character),
  };
}
