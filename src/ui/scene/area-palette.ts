import type { Style } from "../terminal/style.js";

/** The colours of an area's lit walls, floors and bare rock. */
export interface AreaPalette {
  readonly wall: Style;
  readonly floor: Style;
  readonly stone: Style;
}

function palette(wall: number, floor: number, stone: number): AreaPalette {
  return { wall: { fg: wall }, floor: { fg: floor }, stone: { fg: stone } };
}

const SANDSTONE = palette(180, 144, 95);

/** Each goes to the areas with that word in their name. */
const PALETTES: readonly (readonly [RegExp, AreaPalette])[] = [
  [/mine/i, palette(137, 101, 94)],
  [/town|village|rampart/i, palette(223, 180, 101)],
  [/sewer|swamp/i, palette(72, 65, 23)],
  [/hedge|garden|maze/i, palette(107, 71, 58)],
  [/ice|frost|frozen/i, palette(153, 110, 24)],
  [/castle|fort/i, palette(252, 103, 60)],
  [/tower|astral/i, palette(141, 103, 54)],
  [/gehennom|hell|volcano/i, palette(167, 131, 52)],
  [/sanctum|lair|abyss/i, palette(170, 96, 53)],
];

export function paletteOf(area: string): AreaPalette {
  return PALETTES.find(([pattern]) => pattern.test(area))?.[1] ?? SANDSTONE;
}
