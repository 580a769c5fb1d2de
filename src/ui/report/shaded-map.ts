import { allSquares, labelOf, type Point, pointOf, type Square, xOf, yOf } from "../../core/grid.js";
import { creatureAt } from "../../engine/creature.js";
import type { Creature, Game } from "../../engine/state.js";
import { isSolid, terrainAt } from "../../engine/terrain.js";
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

/** The whole map with rulers, and on each open square the chance given for its `x,y`. */
export function shadedMap(game: Game, chances: Readonly<Record<string, number>>, look: Look): string[] {
  const { level } = game;
  const rows = terrainRows(level);
  const canvas = Canvas.blank(level.width + MARGIN + 3, level.height + 1);
  for (let x = 0; x < level.width; x += 5) canvas.text(MARGIN + x, 0, `${x}`, INK.frame);
  for (let y = 0; y < level.height; y++) canvas.text(0, y + 1, `${y}`.padStart(MARGIN - 1), INK.frame);
  for (const square of allSquares(level)) {
    canvas.put(
      MARGIN + xOf(level, square),
      yOf(level, square) + 1,
      ...cellOf(game, rows, square, chances[labelOf(level, square)] ?? 0),
    );
  }
  return ansiRows(canvas, look);
}
