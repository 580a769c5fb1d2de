import type { Point } from "../../core/grid.js";
import type { Scene } from "../../play/scene/scene.js";
import { movesBetween } from "../geometry.js";
import type { Canvas } from "../terminal/canvas.js";
import type { Style } from "../terminal/style.js";
import { paletteOf } from "./area-palette.js";
import { drawIntents, markCovered, markVictims } from "./intents.js";
import { type Appearance, BARE_GROUND, glyphOf, itemLook, MARKS, monsterLook, TERRAIN_LOOKS, tagOf } from "./looks.js";
import { Viewport } from "./viewport.js";
import { isExposed, wallFiller, wallGlyph, wallSides } from "./walls.js";

export interface MapOptions {
  readonly ascii?: boolean | undefined;
  /** The square to keep in view. It is the hero's unless given. */
  readonly focus?: Point | undefined;
  /** The last frame's, so that a large map holds still until the focus nears an edge. */
  readonly previous?: Viewport | undefined;
}

const REMEMBERED: Style = { fg: 248, dim: true };
const IN_THE_DARK: Style = { fg: 238, dim: true };
const FELT: Style = { fg: 248 };

/** The style of what is out of sight, or null for what is in it. */
function shadeAt(scene: Scene, x: number, y: number): Style | null {
  if (scene.visible[y]?.[x] === "1") return null;
  const { hero } = scene;
  if (!hero.statuses.blind) return REMEMBERED;
  return movesBetween(hero, { x, y }) <= 1 ? FELT : IN_THE_DARK;
}

function drawTerrain(map: Viewport, scene: Scene, ascii: boolean): void {
  const { wall, floor, stone } = paletteOf(scene.area);
  const right = Math.min(scene.width, map.origin.x + map.columns);
  const bottom = Math.min(scene.height, map.origin.y + map.canvas.height);
  const rememberedWall = { fg: wall.fg, dim: true };
  for (let y = Math.max(0, map.origin.y); y < bottom; y++) {
    const row = scene.terrain[y] ?? "";
    for (let x = Math.max(0, map.origin.x); x < right; x++) {
      const code = row.charAt(x);
      const look = code === "?" ? undefined : TERRAIN_LOOKS[code];
      if (look === undefined || (code === " " && !isExposed(scene.terrain, x, y))) continue;
      const shade = shadeAt(scene, x, y);
      const isBare = BARE_GROUND.includes(code);
      if (code === "-") {
        const sides = wallSides(scene.terrain, x, y);
        const ink = shade === REMEMBERED ? rememberedWall : (shade ?? wall);
        map.put(x, y, wallGlyph(sides, ascii), ink, wallFiller(sides));
      } else if (shade !== IN_THE_DARK || !(isBare || code === " ")) {
        const glyph = glyphOf(look, ascii);
        const lit = isBare ? floor : code === " " ? stone : look.style;
        // Remembered lava must not pass for stone, so all but bare ground keeps its hue.
        const unlit = shade === REMEMBERED && !isBare ? { fg: lit.fg, bg: lit.bg, dim: true } : shade;
        map.put(x, y, glyph, unlit ?? lit, look.fills ? glyph : " ");
      }
    }
  }
}

export function drawScene(map: Viewport, scene: Scene, ascii: boolean): void {
  const draw = ({ x, y }: Point, look: Appearance, shade = shadeAt(scene, x, y)): void => {
    const glyph = glyphOf(look, ascii);
    // Whatever stands on ice or in water keeps its colour behind it.
    const bg = TERRAIN_LOOKS[scene.terrain[y]?.[x] ?? "?"]?.style.bg;
    const style = shade === null ? { bg, ...look.style } : { ...look.style, ...shade, bold: false };
    map.put(x, y, glyph, style, look.fills ? glyph : " ");
  };
  const isBare = ({ x, y }: Point): boolean => BARE_GROUND.includes(scene.terrain[y]?.[x] ?? "?");
  drawTerrain(map, scene, ascii);
  drawIntents(map, scene);
  for (const engraving of scene.engravings) if (isBare(engraving)) draw(engraving, MARKS.engraving);
  for (const item of scene.items) if (scene.terrain[item.y]?.[item.x] !== ">") draw(item, itemLook(item.itemClass));
  for (const site of scene.sites) draw(site, MARKS.site);
  for (const cloud of scene.steam) draw(cloud, MARKS.steam);
  markCovered(map, scene, glyphOf(MARKS.underFire, ascii));
  for (const square of scene.sensed) draw(square, MARKS.sensed, null);
  for (const monster of scene.monsters) {
    const look = monsterLook(monster);
    const tag = tagOf(scene, monster);
    draw(monster, look, null);
    if (tag !== "") map.tag(monster.x, monster.y, tag, look.style);
  }
  const { hero } = scene;
  draw(hero, MARKS.hero, null);
  markVictims(map, scene);
}

/** Draws as much of the map as fits, centred or scrolled. */
export function drawMap(canvas: Canvas, scene: Scene, options: MapOptions): Viewport {
  const { ascii = false, focus, previous } = options;
  canvas.box("map");
  const map = Viewport.around(canvas, scene, focus ?? scene.hero, previous);
  canvas.drawOnce(scene, `${ascii} ${map.origin.x},${map.origin.y}`, () => drawScene(map, scene, ascii));
  return map;
}

/** The cursor for looking and aiming. */
export function drawCursor(map: Viewport, { x, y }: Point): void {
  map.tint(x, y, { fg: 226, bg: 16, inverse: true, underline: true, bold: true, dim: false });
}
