import { allSquares, type Point } from "../../core/grid.js";
import { InputError, withOrigin } from "../../core/input-error.js";
import { quote } from "../../core/safe-text.js";
import { Property } from "../../engine/property.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import { withTerrain } from "../maps/edit-map.js";
import { isLevelFile, levelNames } from "../maps/level-file.js";
import type { MapFile } from "../maps/map-file.js";
import { properties } from "../maps/read-fields.js";
import { isBareGrid, readMap } from "../maps/read-map.js";
import { unixText } from "../toml/read.js";
import { type Holding, readHolding, withHolding } from "./holding.js";
import { type Doubt, type ReadScreen, readScreen } from "./read-screen.js";
import { hasStatusLines } from "./status.js";

/** What a user can say of a position that its file does not. */
export interface PositionOptions {
  /** It is a screen, even with no status lines. */
  readonly nethack?: boolean | undefined;
  readonly level?: string | undefined;
  readonly at?: readonly string[] | undefined;
  readonly reflection?: boolean | undefined;
  readonly resist?: readonly string[] | undefined;
  readonly has?: readonly string[] | undefined;
  /** A screen that does not show the hero opens all the same, since the hero can be moved afterwards. */
  readonly mayLackHero?: boolean | undefined;
  readonly mines?: boolean | undefined;
}

/** A map from any kind of file, with what is not certain about it. */
export interface Position extends Omit<ReadScreen, "showing"> {
  readonly isScreen: boolean;
}

interface Correction {
  readonly holding: Holding;
  readonly points: (screen: ReadScreen | undefined) => Point[];
}

const CUT_SCREEN =
  "This was read as a map's grid, where # is a corridor and a letter is terrain. If it is a NetHack screen, copy its status lines too, or add --nethack.";

/** `47,10=tree`, `40,3-45,7=floor`, or `#=tree` for every square of a screen that shows that character. */
function readCorrection(text: string): Correction {
  const [, x, y, toX = x, toY = y, character, name] =
    /^(?:\s*(\d{1,3})\s*,\s*(\d{1,3})(?:-(\d{1,3}),(\d{1,3}))?\s*|(.))=\s*["']?(.*?)["']?\s*$/u.exec(text) ?? [];
  if (name === undefined) throw new InputError(`${quote(text)} should be a square and what it holds, as in 47,10=tree`);
  const holding = readHolding(name);
  const span = (from = "", to = ""): number[] =>
    Array.from({ length: Math.abs(+to - +from) + 1 }, (_, index) => Math.min(+from, +to) + index);
  const box = span(y, toY).flatMap((row) => span(x, toX).map((column) => ({ x: column, y: row })));
  if (holding.who === "you" && (character !== undefined || box.length > 1))
    throw new InputError("you stand on one square");
  return {
    holding,
    points(screen) {
      if (character === undefined) return box;
      const found = screen?.showing(character) ?? [];
      if (found.length > 0) return found;
      throw new InputError(
        screen ? `the screen shows no ${quote(character)}` : "only on a screen can a character be named",
      );
    },
  };
}

/** A screen's map sits at any distance from the left, and fills much of 80 columns or is set in from them. */
function looksLikeCutScreen(text: string): boolean {
  const rows = text.split("\n").filter((row) => row.trim() !== "");
  const width = Math.max(...rows.map((row) => row.trimEnd().length));
  const isSetIn = rows.every((row) => row.startsWith("  "));
  return text.includes("@") && /[-|}]/.test(text) && rows.length <= 22 && width <= 80 && (width > 40 || isSetIn);
}

function readPlainMap(text: string, file: string | undefined, level: string | undefined): Position {
  const unix = unixText(text);
  const isCut = isBareGrid(unix, file) && !isLevelFile(file) && text.length < 10_000 && looksLikeCutScreen(unix);
  const map = readMap(text, file, level);
  const names = level === undefined && isLevelFile(file) ? levelNames(unix) : [];
  const choice = `This is the grid ${quote(names[0] ?? "")}. --level chooses from ${names.slice(0, 40).map(quote).join(", ")}.`;
  const notes = isCut ? [CUT_SCREEN] : names.length > 1 ? [choice] : [];
  return { map, isScreen: false, doubts: [], mayBeMines: false, notes };
}

export function withMineWalls(map: MapFile): MapFile {
  const walls = allSquares(map).filter((square) => terrainAt(map, square) === Terrain.Wall);
  return withTerrain(map, walls, Terrain.MineWall);
}

export function withProperties(map: MapFile, { reflection, resist = [], has = [] }: PositionOptions): MapFile {
  const listed = (flag: string, lists: readonly string[], suffix: string): number[] =>
    lists
      .flatMap((list) => list.split(","))
      .map((name) => withOrigin({ file: flag }, () => properties.find(name) ?? properties.get(name + suffix)));
  const given = [...listed("--resist", resist, " resistance"), ...listed("--has", has, "")];
  const added = given.reduce((all, property) => all | property, reflection ? Property.Reflection : 0);
  return added === 0 ? map : { ...map, hero: { ...map.hero, properties: map.hero.properties | added } };
}

/** Naming only a monster leaves any doubt about its ground. */
export function unsettled(doubts: readonly Doubt[], points: readonly Point[], holding: Holding): Doubt[] {
  const named = new Set(points.map(({ x, y }) => `${x},${y}`));
  return doubts.flatMap((doubt) => {
    const { who } = holding;
    if (!named.has(`${doubt.point.x},${doubt.point.y}`)) {
      if (who !== "you") return [doubt];
      // There is only one hero, so no other square can be.
      return doubt.assumed.who === "you"
        ? []
        : [{ ...doubt, others: doubt.others.filter((other) => other.who !== "you") }];
    }
    const grounds = doubt.others.filter((other) => other.who === doubt.assumed.who && other.who !== undefined);
    if (holding.terrain !== undefined || grounds.length === 0) return [];
    return [{ ...doubt, assumed: { ...doubt.assumed, who }, others: grounds.map((other) => ({ ...other, who })) }];
  });
}

/** Reads a map, a level file or a NetHack screen. `file` is undefined for text that has no name. */
export function readPosition(text: string, file: string | undefined, options: PositionOptions = {}): Position {
  const inFlag = <T>(read: () => T): T => withOrigin({ file: "--at" }, read);
  const corrections = inFlag(() => (options.at ?? []).map(readCorrection));
  const heroAt = corrections.findLast(({ holding }) => holding.who === "you")?.points(undefined)[0];
  const isScreen = options.nethack || hasStatusLines(text);
  if (isScreen && options.level !== undefined)
    throw new InputError("--level is for a level file, and this is a screen", { file });
  const screen = isScreen ? withOrigin({ file }, () => readScreen(text, heroAt, options.mayLackHero)) : undefined;
  const read = screen ? { ...screen, isScreen } : readPlainMap(text, file, options.level);
  let { map, doubts } = read;
  for (const { holding, points } of corrections) {
    const named = inFlag(() => points(screen));
    map = inFlag(() => withHolding(map, named, holding));
    doubts = unsettled(doubts, named, holding);
  }
  map = withProperties(options.mines ? withMineWalls(map) : map, options);
  return { map, doubts, isScreen, notes: read.notes, mayBeMines: read.mayBeMines && options.mines === undefined };
}
