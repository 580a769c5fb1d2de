import { allSquares, labelOf, type Point, pointOf, type Square, xOf, yOf } from "../../core/grid.js";
import { creatureAt } from "../../engine/creature.js";
import type { Creature, Game } from "../../engine/state.js";
import { isSolid, terrainAt } from "../../engine/terrain.js";
import type { Figures } from "../../odds/figures.js";
import { monsterGlyph } from "../../play/scene/picture.js";
import { terrainRows } from "../../play/scene/rows.js";
import { COLOURS, INK } from "../palette.js";
import { chanceGlyph } from "../scene/odds.js";
import { wallGlyph, wallSides } from "../scene/walls.js";
import { Canvas } from "../terminal/canvas.js";
import type { Look } from "../terminal/look.js";
import { ansiRows } from "../terminal/print.js";
import type { Style } from "../terminal/style.js";

export const SHADING_KEY = "Chance of reaching a square: * 90% or more, 9 to 1 in tenths, a comma under 5%.";

/** Backgrounds from faint to bright. */
const SHADES = [236, 52, 88, 124, 160, 166];
const MARGIN = 4;
const WIDEST_WHOLE = 60;

/** In the glyphs of map files, so that a report can be compared with its map. */
function terrainGlyph(rows: readonly string[], { x, y }: Point): string {
  const glyph = rows[y]?.[x] ?? " ";
  return glyph === "-" ? wallGlyph(wallSides(rows, x, y), true) : glyph;
}

export function creatureGlyph({ isHero, species }: Creature): string {
  return isHero ? "@" : monsterGlyph(species);
}

function cellOf(game: Game, rows: readonly string[], square: Square, chance: number): [string, Style] {
  const who = creatureAt(game, square);
  const isReached = chance > 0 && !isSolid(terrainAt(game.level, square));
  const shade = isReached ? { bg: SHADES[Math.round(chance * (SHADES.length - 1))] } : {};
  if (who !== null)
    return [creatureGlyph(who), { ...shade, fg: COLOURS[isReached ? "white" : who.species.colour], bold: true }];
  return isReached
    ? [chanceGlyph(chance), { ...shade, fg: COLOURS.yellow }]
    : [terrainGlyph(rows, pointOf(game.level, square)), INK.muted];
}

/** For each square, the best chance that any of these actions reaches it. */
export function bestChances(all: readonly Figures[]): Record<string, number> {
  const best: Record<string, number> = {};
  for (const [square, chance] of all.flatMap(({ squares }) => Object.entries(squares)))
    best[square] = Math.max(best[square] ?? 0, chance);
  return best;
}

/** All of a small map. Of one that would not fit a terminal, the part around the hero and the squares reached. */
function partShown({ level, hero }: Game, chances: Readonly<Record<string, number>>): Square[] {
  const all = allSquares(level);
  if (level.width <= WIDEST_WHOLE) return all;
  const reached = all.filter((square) => square === hero.square || labelOf(level, square) in chances);
  const nearTo = (measure: typeof xOf, slack: number) => {
    const places = reached.map((square) => measure(level, square));
    const [least, most] = [Math.min(...places) - slack, Math.max(...places) + slack];
    return (square: Square): boolean => measure(level, square) >= least && measure(level, square) <= most;
  };
  return all.filter(nearTo(xOf, 6)).filter(nearTo(yOf, 1));
}

/** The map with rulers, and on each open square the chance given for its `x,y`. */
export function shadedMap(game: Game, chances: Readonly<Record<string, number>>, look: Look): string[] {
  const { level } = game;
  const rows = terrainRows(level);
  const squares = partShown(game, chances);
  const [first, last] = [pointOf(level, squares[0] ?? 0), pointOf(level, squares.at(-1) ?? 0)];
  const [left, top] = [MARGIN - first.x, 1 - first.y];
  const canvas = Canvas.blank(left + last.x + 4, top + last.y + 1);
  for (let x = 5 * Math.ceil(first.x / 5); x <= last.x; x += 5) canvas.text(left + x, 0, `${x}`, INK.frame);
  for (let y = first.y; y <= last.y; y++) canvas.text(0, top + y, `${y}`.padStart(MARGIN - 1), INK.frame);
  for (const square of squares) {
    const chance = chances[labelOf(level, square)] ?? 0;
    canvas.put(left + xOf(level, square), top + yOf(level, square), ...cellOf(game, rows, square, chance));
  }
  return ansiRows(canvas, look);
}
