import { join } from "node:path";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { recordGame } from "../../src/formats/recordings/recorder.js";
import { PROGRAM, temporaryFolder, timeNode } from "./harness.js";
import { roomMap } from "./maps.js";

const REPORT_PEAK = 'process.on("exit", () => console.log(process.resourceUsage().maxRSS));';

/** The seconds and the peak memory of a whole command, in a folder of these files. */
function costOf(args, files) {
  const cwd = temporaryFolder({ ...files, "peak.cjs": REPORT_PEAK });
  const { seconds, stdout } = timeNode(["--require", join(cwd, "peak.cjs"), PROGRAM, ...args], { cwd });
  return { seconds, kilobytes: Number(stdout.trimEnd().split("\n").at(-1)) };
}

/** Hill orcs, each standing on an item, and a hero who outlasts them. */
function orcs(side, monsters) {
  const shape = { width: side, height: side, monsters, hp: 100_000 };
  const text = roomMap(`${Math.random()}`, shape).replace(/^ac = .*/m, "ac = -100");
  return text.replace(/monster = .*/g, 'monster = "hill orc"\nitems = ["dagger"]');
}

function playing(side, monsters, turns) {
  const files = { "map.toml": orcs(side, monsters), "script.txt": `map: map.toml\nwait x${turns}` };
  return costOf(["replay", "script.txt", "--verify"], files);
}

function verifying(length) {
  const map = readMap(roomMap(`${Math.random()}`, { width: 20, height: 10, monsters: 0 }));
  const moves = ["n", "e", "s", "w"].map((way) => parseAction(`move ${way}`));
  const actions = Array.from({ length }, (_, index) => (index % 2 ? parseAction("wait") : moves[(index >> 1) % 4]));
  return costOf(["replay", "game.rec", "--verify"], { "game.rec": recordGame({ seed: "bench", map }, actions) });
}

/** Whole commands, so launching counts on both sides of each ratio. */
export async function measure() {
  const crowd = { "map.toml": roomMap(`${Math.random()}`, { width: 8, height: 6, monsters: 8 }) };
  const simulating = (trials) => costOf(["simulate", "map.toml", "--json", "--trials", `${trials}`], crowd);
  const small = playing(80, 200, 5000);
  const cases = [
    ["area, monsters and items", small, playing(254, 2000, 5000)],
    ["turns", small, playing(80, 200, 50_000)],
    ["recording's length", verifying(10_000), verifying(100_000)],
    ["trials", simulating(1_000_000), simulating(10_000_000)],
  ];
  return cases.flatMap(([what, before, after]) => [
    { name: `10 x the ${what}`, value: after.seconds / before.seconds, unit: "x the time" },
    { name: "", value: after.kilobytes / before.kilobytes, unit: "x the memory" },
  ]);
}
