import { DIRECTIONS } from "../../src/core/direction.js";
import { revealMap } from "../../src/engine/sight/memory.js";
import { viewOf } from "../../src/engine/view.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { previewer } from "../../src/odds/preview.js";
import { newGame } from "../../src/play/start/new-game.js";
import { median, quantile } from "./harness.js";
import { roomMap } from "./maps.js";

/** From the game to the odds and paths of one direction, as the aiming screen asks for them, cold start included. */
export async function measure() {
  const times = Array.from({ length: 400 }, () => {
    const text = roomMap(`${Math.random()}`, { width: 9, height: 7, monsters: 25, withPack: true, hp: 50 });
    const game = newGame({ seed: "bench", map: readMap(text) });
    revealMap(game.level);
    return DIRECTIONS.map((direction) => {
      const started = performance.now();
      previewer(viewOf(game)).odds({ verb: "zap", wand: "a", aim: { type: "direction", direction } }, true);
      return performance.now() - started;
    });
  }).flat();
  return [
    { name: "preview, 25 monsters in 63 squares, median", value: median(times), unit: "ms" },
    { name: "preview, 99th percentile", value: quantile(times, 0.99), unit: "ms" },
  ];
}
