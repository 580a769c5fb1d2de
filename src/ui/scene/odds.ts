import { isOnGrid, pointOf, squareAt } from "../../core/grid.js";
import { isOptic, TERRAINS, terrainRecord } from "../../engine/terrain.js";
import type { Odds } from "../../odds/odds.js";
import { pathGlyphs } from "../../play/scene/flashes.js";
import { RARE } from "../../play/scene/intents.js";
import type { Scene } from "../../play/scene/scene.js";
import { INK } from "../palette.js";
import type { Text } from "../terminal/text.js";
import { glowOf } from "./element-colours.js";
import type { Viewport } from "./viewport.js";
import { wallFiller, wallSides } from "./walls.js";

const NEARLY_SURE = 0.9;
/** In the glyphs of a scene. They are never drawn over, as the path makes no sense without them. */
export const OPTICS = TERRAINS.filter(isOptic).map((terrain) => terrainRecord(terrain).stored);
const STRUCK = { fg: 196, bg: 231, inverse: true } as const;
const GRAZED = { fg: 217, underline: true } as const;

/** What the marks of `drawOdds` mean, in one line of 78 columns. */
export const ODDS_KEY: Text = [
  ["/", " 90% or more  "],
  ["7", " 70%  "],
  [",", " under 5%  "],
  ["♦", " bounce  "],
  ["☼", " blast  "],
  ["?", " unseen"],
].flatMap(([mark = "", meaning = ""]) => [
  { text: mark, ...INK.strong },
  { text: meaning, ...INK.muted },
]);

/** `line` marks a square that is nearly sure to be reached. */
export function chanceGlyph(chance: number, line = "*"): string {
  if (chance >= NEARLY_SURE) return line;
  return chance < RARE ? "," : `${Math.max(1, Math.round(chance * 10))}`;
}

/**
 * Shades each square by its chance, over a map that is already drawn. Creatures and terrain that will change keep their
 * glyphs, inverted. The likely squares of a path get lines.
 */
export function drawOdds(map: Viewport, scene: Scene, odds: Odds, element = "magic"): void {
  const { grid } = odds;
  const { core, strong, faint } = glowOf(element);
  const lines = pathGlyphs(odds);
  const isSpared = odds.creatures.length > 0 && !odds.creatures.some(({ id, hit }) => id === 0 && hit > 0);
  const occupied = new Set([scene.hero, ...scene.monsters].map(({ x, y }) => squareAt(grid, x, y)));
  for (const square of new Set([...odds.squares.keys(), ...odds.turns.keys(), ...odds.terrain.keys()])) {
    if (!isOnGrid(grid, square)) continue;
    const { x, y } = pointOf(grid, square);
    const chance = odds.squares.get(square) ?? odds.turns.get(square) ?? 0;
    const isRare = chance < RARE;
    // A ball does nothing on its way, so its blast must stand out from its path.
    const isStrong = chance >= 0.5 && (odds.blasts.size === 0 || !lines.has(square) || odds.turns.size > 0);
    const style = isRare ? { fg: core, dim: true } : { fg: core, bg: isStrong ? strong : faint, bold: isStrong };
    const ground = scene.terrain[y]?.[x] ?? "";
    const wallRest = ground === "-" ? wallFiller(wallSides(scene.terrain, x, y)) : " ";
    const glyph = chanceGlyph(chance, lines.get(square));
    if (square === squareAt(grid, scene.hero.x, scene.hero.y))
      map.tint(x, y, isRare ? GRAZED : isSpared ? style : STRUCK);
    else if (occupied.has(square)) map.tint(x, y, isRare ? { bg: faint } : { ...style, inverse: true });
    else if (odds.terrain.has(square)) map.tint(x, y, { ...style, dim: false, inverse: true, underline: true });
    else if (ground === "?") map.put(x, y, "?", { ...INK.warning, inverse: true });
    else if (OPTICS.includes(ground)) map.tint(x, y, { ...style, inverse: true });
    else if (odds.turns.has(square) && !isRare) map.put(x, y, "♦", style, wallRest);
    else if (odds.blasts.has(square)) map.put(x, y, "☼", style);
    else if (ground === "-" || ground === " ") map.tint(x, y, isRare ? { bg: faint } : style);
    else map.put(x, y, glyph, style, glyph === "-" ? "-" : " ");
  }
}
