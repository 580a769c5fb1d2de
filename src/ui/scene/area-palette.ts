import type { AreaName } from "../../content/areas.js";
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

const PALETTES: Readonly<Record<AreaName, AreaPalette>> = {
  "the Dungeons": SANDSTONE,
  "the Caves": palette(137, 144, 179),
  "the Zoo": palette(179, 107, 58),
  "the Town": palette(223, 180, 101),
  "the Hedge Garden": palette(150, 71, 22),
  "Grund's Stronghold": palette(173, 138, 95),
  "the Flooded Isle": palette(73, 108, 23),
  "the Catacombs": palette(187, 102, 59),
  "the Ice Queen's Realm": palette(153, 110, 24),
  "the Hall of Mirrors": palette(189, 104, 60),
  Sheol: palette(105, 67, 54),
  Gehennom: palette(167, 131, 52),
  "the Iron City of Dis": palette(109, 131, 239),
  "Asmodeus's Rings": palette(204, 74, 89),
  "Demogorgon's Lair": palette(170, 107, 53),
};
const BY_NAME = new Map(Object.entries(PALETTES));

/** A map, or an area from another release's recording, is drawn in sandstone. */
export function paletteOf(area: string): AreaPalette {
  return BY_NAME.get(area) ?? SANDSTONE;
}
