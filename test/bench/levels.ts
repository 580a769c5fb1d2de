import { STANDARD } from "../../src/content/rulesets.js";
import { buildLevel } from "../../src/dungeon/dungeon.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";

const SEEDS = 100;

function median(times: number[]): number {
  return times.toSorted((one, other) => one - other)[times.length >> 1] ?? 0;
}

export async function measure(): Promise<{ name: string; value: number; unit: string }[]> {
  const byPlace = ALL_PLACES.map((place) =>
    Array.from({ length: SEEDS }, (_, seed) => {
      const start = performance.now();
      buildLevel(`bench ${seed}`, STANDARD, place);
      return performance.now() - start;
    }),
  );
  return [
    { name: "a new level, median", value: median(byPlace.flat()), unit: "ms" },
    { name: "a new level, median of the slowest area", value: Math.max(...byPlace.map(median)), unit: "ms" },
  ];
}
