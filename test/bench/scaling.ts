import { PROGRAM, temporaryFolder, timeNode } from "./harness.js";
import { roomMap } from "./maps.js";

/** Milliseconds for a script on a map of hill orcs, each standing on an item, less those for a script that does nothing. */
function playTime(side, monsters, turns) {
  const shape = { width: side, height: side, monsters, hp: 100_000 };
  const map = roomMap(`${Math.random()}`, shape).replace(/monster = .*/g, 'monster = "hill orc"\nitems = ["dagger"]');
  const cwd = temporaryFolder({
    "map.toml": map,
    "long.txt": `map: map.toml\nwait x${turns}`,
    "short.txt": "map: map.toml\nwait",
  });
  const seconds = (script) => timeNode([PROGRAM, "replay", script, "--verify"], { cwd }).seconds;
  return 1000 * (seconds("long.txt") - seconds("short.txt"));
}

export async function measure() {
  const base = playTime(80, 200, 500);
  return [
    { name: "500 turns, 82x82, 200 monsters and items", value: base, unit: "ms" },
    { name: "  10 x the area, monsters and items", value: playTime(254, 2000, 500) / base, unit: "x the time" },
    { name: "  10 x the turns", value: playTime(80, 200, 5000) / base, unit: "x the time" },
  ];
}
