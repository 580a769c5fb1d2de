import type { Scene } from "../../play/scene/scene.js";
import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import { type Appearance, glyphOf, itemLook, MARKS, TERRAIN_LOOKS } from "./looks.js";

const COLUMN = 22;

/** What each sign on this map means. Monsters are left to the sidebar. */
function legendOf(scene: Scene): Appearance[] {
  const terrain = scene.terrain.join("");
  const marks = [
    [MARKS.site, scene.sites],
    [MARKS.engraving, scene.engravings],
    [MARKS.steam, scene.steam],
    [MARKS.sensed, scene.sensed],
    [MARKS.underFire, scene.underFire],
  ] as const;
  return [
    MARKS.hero,
    ...Object.entries(TERRAIN_LOOKS).flatMap(([code, look]) => (terrain.includes(code) ? [look] : [])),
    ...new Set(scene.items.map(({ itemClass }) => itemLook(itemClass))),
    ...marks.flatMap(([look, places]) => (places.length > 0 ? [look] : [])),
  ];
}

export function drawLegend(canvas: Canvas, scene: Scene, ascii: boolean): void {
  const columns = Math.max(1, Math.floor(canvas.width / COLUMN));
  for (const [index, look] of legendOf(scene).entries()) {
    const x = (index % columns) * COLUMN;
    const y = Math.floor(index / columns);
    canvas.put(x, y, glyphOf(look, ascii), look.style);
    canvas.text(x + 2, y, look.name, INK.muted);
  }
}
