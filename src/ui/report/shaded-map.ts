import { allSquares, labelOf, type Square, xOf, yOf } from "../../core/grid.js";
import { creatureAt } from "../../engine/creature.js";
import type { Creature, Game, Level } from "../../engine/state.js";
import { isSolid, Terrain, terrainAt } from "../../engine/terrain.js";
import { glyphOfTerrain } from "../../levels/glyphs.js";
import { COLOURS, INK } from "../palette.js";
import { Canvas } from "../terminal/canvas.js";
import type { Look } from "../terminal/look.js";
import { ansiRows } from "../terminal/print.js";
import type { Style } from "../terminal/style.js";

export const SHADING_KEY = "Chance of reaching a square: * 95% or more, 9 to 1 in tenths, ~ under 5%.";

/** Backgrounds from faint to bright. */
const SHADES = [236, 52, 88, 124, 160, 166];
const MARGIN = 4;

function chanceGlyph(chance: number): string {
  return "~123456789*".charAt(Math.round(chance * 10));
}

function terrainGlyph(level: Level, square: Square): string {
  const terrain = terrainAt(level, square);
  if (terrain === Terrain.Doorway) return ":";
  if (terrain !== Terrain.Wall) return glyphOfTerrain(terrain) ?? "I";
  const isWall = (near: Square): boolean => terrainAt(level, near) === Terrain.Wall;
  return isWall(square - 1) || isWall(square + 1) ? "-" : "|";
}

/** `@` is kept for the hero, so a soldier goes by its initial. */
export function creatureGlyph({ isHero, species }: Creature): string {
  return species.glyph === "@" && !isHero ? species.name.charAt(0) : species.glyph;
}

function cellOf(game: Game, square: Square, chance: number): [string, Style] {
  const who = creatureAt(game, square);
  const isReached = chance > 0 && !isSolid(terrainAt(game.level, square));
  const shade = isReached ? { bg: SHADES[Math.round(chance * (SHADES.length - 1))] } : {};
  if (who !== null)
    return [creatureGlyph(who), { ...shade, fg: COLOURS[isReached ? "white" : who.species.colour], bold: true }];
  return isReached
    ? [chanceGlyph(chance), { ...shade, fg: COLOURS.yellow }]
    : [terrainGlyph(game.level, square), INK.muted];
}

/** The whole map with rulers, and on each open square the chance given for its `x,y`. */
export function shadedMap(game: Game, chances: Readonly<Record<string, number>>, look: Look): string[] {
  const { level } = game;
  const canvas = Canvas.blank(level.width + MARGIN + 3, level.height + 1);
  for (let x = 0; x < level.width; x += 5) canvas.text(MARGIN + x, 0, `${x}`, INK.frame);
  for (let y = 0; y < level.height; y++) canvas.text(0, y + 1, `${y}`.padStart(MARGIN - 1), INK.frame);
  for (const square of allSquares(level)) {
    canvas.put(
      MARGIN + xOf(level, square),
      yOf(level, square) + 1,
      ...cellOf(game, square, chances[labelOf(level, square)] ?? 0),
    );
  }
  return ansiRows(canvas, look);
}
