import type { AreaName } from "../../content/areas.js";
import { drawDis, drawGehennom, drawRings, drawSheol } from "./lower-areas.js";
import { drawCatacombs, drawIceRealm, drawIsle, drawMirrorHall } from "./middle-areas.js";
import { drawDungeons } from "./rooms.js";
import type { Sketch } from "./sketch.js";
import { drawCaves, drawGarden, drawZoo } from "./upper-areas.js";
import { wholeLevel } from "./vaults.js";

/** Each draws terrain and marks spots. What it leaves unjoined is joined afterwards. */
export const GENERATORS: Readonly<Record<AreaName, (sketch: Sketch) => void>> = {
  "the Dungeons": drawDungeons,
  "the Caves": drawCaves,
  "the Zoo": drawZoo,
  "the Hedge Garden": drawGarden,
  "Grund's Stronghold": wholeLevel("stronghold"),
  "the Flooded Isle": drawIsle,
  "the Catacombs": drawCatacombs,
  "the Ice Queen's Realm": drawIceRealm,
  "the Hall of Mirrors": drawMirrorHall,
  Sheol: drawSheol,
  Gehennom: drawGehennom,
  "the Iron City of Dis": drawDis,
  "Asmodeus's Rings": drawRings,
  "Demogorgon's Lair": wholeLevel("arena"),
  "the Town": wholeLevel("town"),
};
