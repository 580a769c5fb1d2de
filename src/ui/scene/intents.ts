import { intentText } from "../../play/scene/intent-text.js";
import type { SceneIntent } from "../../play/scene/intents.js";
import type { Scene } from "../../play/scene/scene.js";
import { isSamePoint } from "../geometry.js";
import { INK } from "../palette.js";
import { type Text, textWidth, truncate, wrap } from "../terminal/text.js";
import { monsterSign } from "./monster-rows.js";
import type { Viewport } from "./viewport.js";

const LIKELY = { fg: 203, bg: 52, bold: true } as const;
const UNLIKELY = { fg: 167 } as const;
const WARP = { fg: 213, bg: 53, bold: true } as const;
const RARE = 0.05;
const BARE_GROUND = ".:#";

/** Draws the paths of committed attacks on bare ground, under whatever stands in them. */
export function drawIntents(map: Viewport, scene: Scene): void {
  const mark = (x: number, y: number, glyph: string, style: typeof LIKELY | typeof UNLIKELY | typeof WARP): void => {
    if (BARE_GROUND.includes(scene.terrain[y]?.[x] ?? "?")) map.put(x, y, glyph, style, glyph === "-" ? "-" : " ");
    else if (glyph === "+") map.put(x, y, "♦", style);
    else map.tint(x, y, style);
  };
  // A warp's surroundings have no path, and nor has anything in a recording from before there were intents.
  for (const { x, y } of scene.underFire) mark(x, y, "×", UNLIKELY);
  for (const { path, warp } of scene.intents.toReversed()) {
    for (const { x, y, chance, glyph } of path)
      if (chance >= RARE) mark(x, y, glyph, chance >= 0.5 ? LIKELY : UNLIKELY);
    if (warp !== null) map.put(warp.x, warp.y, "O", WARP);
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

function intentLine(scene: Scene, intent: SceneIntent): Text {
  const monster = scene.monsters.find(({ id }) => id === intent.id);
  const [main, rest] = intentText(scene, intent);
  const ink = intent.hero !== null && intent.hero.hit < RARE ? INK.warning : INK.danger;
  const sign = monster === undefined ? [] : [monsterSign(monster, scene), " "];
  return [...sign, { text: main, ...ink }, { text: rest.replace(/(wand|potion|scroll) of /g, ""), ...INK.warning }];
}

/** A line for each committed attack, worst first. One that is alone may take two. */
export function intentLines(scene: Scene, width: number): Text[] {
  const lines = scene.intents.map((intent) => intentLine(scene, intent));
  const [only] = lines;
  if (lines.length === 1 && only !== undefined && textWidth(only) > width) return wrap(only, width).slice(0, 2);
  return lines.map((line) => truncate(line, width));
}
