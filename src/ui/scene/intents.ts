import type { Direction } from "../../core/direction.js";
import { intentText } from "../../play/scene/intent-text.js";
import { RARE, type SceneIntent } from "../../play/scene/intents.js";
import type { Scene } from "../../play/scene/scene.js";
import { arrowOf, isSamePoint } from "../geometry.js";
import { INK } from "../palette.js";
import { type Text, wrap } from "../terminal/text.js";
import { monsterSign } from "./monster-rows.js";
import { OPTICS } from "./odds.js";
import type { Viewport } from "./viewport.js";

const LIKELY = { fg: 203, bg: 52, bold: true } as const;
const UNLIKELY = { fg: 167 } as const;
const WARP = { fg: 213, bg: 53, bold: true } as const;
/** Floors, doorways, corridors and ice, whose own glyphs can give way. */
const PLAIN_GROUND = ".:#I";

/** Draws the paths of committed attacks under whatever stands in them. Other ground keeps its glyph, inverted. */
export function drawIntents(map: Viewport, scene: Scene): void {
  const mark = (x: number, y: number, glyph: string, style: typeof LIKELY | typeof UNLIKELY | typeof WARP): void => {
    const ground = scene.terrain[y]?.[x] ?? "?";
    if (PLAIN_GROUND.includes(ground)) map.put(x, y, glyph, style, glyph === "-" ? "-" : " ");
    else if (glyph === "+" && !OPTICS.includes(ground)) map.put(x, y, "♦", style);
    else map.tint(x, y, { ...style, inverse: !"-? ".includes(ground) });
  };
  // A warp's surroundings have no path, and nor has anything in a recording from before there were intents.
  for (const { x, y } of scene.underFire) mark(x, y, "×", UNLIKELY);
  for (const { path, warp } of scene.intents.toReversed()) {
    for (const { x, y, chance, glyph } of path)
      if (chance >= RARE) mark(x, y, glyph, chance >= 0.5 ? LIKELY : UNLIKELY);
    if (warp !== null) map.put(warp.x, warp.y, "O", WARP);
  }
}

/** What lies on a square must not hide that it is under fire. */
export function markCovered(map: Viewport, { items, exits, engravings, steam, underFire }: Scene, glyph: string): void {
  if (underFire.length === 0) return;
  for (const { x, y } of [...items, ...exits, ...engravings, ...steam]) {
    if (!underFire.some((square) => isSamePoint(square, { x, y }))) continue;
    map.tint(x, y, { bg: LIKELY.bg });
    map.tag(x, y, glyph, LIKELY);
  }
}

/** Shades the creatures that a committed attack is likely to hit. */
export function markVictims(map: Viewport, { hero, monsters, intents, underFire }: Scene): void {
  for (const { id, hit } of intents.flatMap(({ catches }) => catches)) {
    const victim = monsters.find((monster) => monster.id === id && monster.threat === null);
    if (victim !== undefined && hit >= RARE) map.tint(victim.x, victim.y, { bg: LIKELY.bg });
  }
  const isStruck = intents.some((intent) => (intent.hero?.hit ?? 0) >= RARE);
  if (isStruck || underFire.some((square) => isSamePoint(square, hero))) {
    map.tint(hero.x, hero.y, { bg: 124, underline: true });
  }
}

/** The fullest wording that fits in `height` lines, so that no fact is cut in half. */
function fittedIntent(scene: Scene, intent: SceneIntent, width: number, height: number): Text[] {
  const monster = scene.monsters.find(({ id }) => id === intent.id);
  const { main, rest } = intentText(scene, intent);
  const ink = intent.hero !== null && intent.hero.hit < RARE ? INK.warning : INK.danger;
  const sign = monster === undefined ? [] : [monsterSign(scene, monster), " "];
  const linesOf = (first: string, second: string) =>
    wrap([...sign, { text: first, ...ink }, { text: second, ...INK.warning }], width);
  const named = rest.full.replace(/(wand|potion|scroll) of /g, "");
  for (const second of [named, rest.brief, ""]) {
    for (const first of [main.full, main.brief]) {
      const lines = linesOf(first, second);
      if (lines.length <= height) return lines;
    }
  }
  return linesOf(main.brief, "").slice(0, height);
}

function coverLine(cover: readonly Direction[]): Text {
  const arrows = cover.map(({ dx, dy }) => arrowOf(dx, dy)).join(" ");
  return { text: arrows === "" ? "No step gets clear." : `Steps that get clear: ${arrows}`, ...INK.warning };
}

/** A line for each committed attack, worst first, and one for any `cover`. A line that is alone may take two. */
export function intentLines(scene: Scene, width: number, cover?: readonly Direction[]): Text[] {
  const last = cover === undefined ? [] : [coverLine(cover)];
  const height = scene.intents.length + last.length === 1 ? 2 : 1;
  return [...scene.intents.flatMap((intent) => fittedIntent(scene, intent, width, height)), ...last];
}
