import { readDraft } from "../../src/ui/screens/lab/draft.js";
import { LabScreen } from "../../src/ui/screens/lab/lab-screen.js";
import { openScreens } from "../support/terminal-memory.js";

const SIDE = 256;
const PRESSES = 120;

/** The largest map, with trees and about 1,800 monsters. */
function crowdedMap() {
  const glyphAt = (x, y) =>
    x === 128 && y === 128 ? "@" : x % 6 === 1 && y % 6 === 3 ? "j" : (x * 7 + y * 13) % 17 === 5 ? "T" : ".";
  const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => glyphAt(x, y)).join(""));
  return `grid = '''\n${rows.join("\n")}\n'''\n[legend.j]\nmonster = "jackal"\n`;
}

/** CPU time from a key to its drawn frame, on the largest map in a 160x50 window. */
export async function measure() {
  const cases = [
    ["moving the cursor", [], "left"],
    ["turning the aim", [], "]"],
    ["painting", ["t", "enter", "d"], "left"],
  ];
  return cases.map(([name, before, key]) => {
    const open = (app) => app.push(new LabScreen(app, readDraft(crowdedMap(), "large.toml"), undefined, {}));
    const terminal = openScreens(open, { width: 160, height: 50 });
    terminal.press(...before);
    const start = process.cpuUsage();
    for (let press = 0; press < PRESSES; press++) terminal.press(key);
    const { user, system } = process.cpuUsage(start);
    return { name: `lab, ${name} on a 256x256 map`, value: (user + system) / 1000 / PRESSES, unit: "ms" };
  });
}
