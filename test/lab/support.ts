import { readFileSync } from "node:fs";
import { join } from "node:path";
import { squareAt } from "../../src/core/grid.js";
import { terrainAt, terrainName } from "../../src/engine/terrain.js";
import { openLab } from "../../src/ui/screens/lab/open.js";
import { scratchFolder } from "../support/scratch.js";
import { openScreens } from "../support/terminal-memory.js";

export const ROOM = `# A room
try = "zap lightning e"
grid = '''
-------------
|...........|
|.@...j.....|
|...........|
-------------
'''

[legend.j]
monster = "jackal" # the target
`;

/** The lab, in this process, on a new file with this text. */
export function labOn(text = ROOM, { name = "room.toml", ...options } = {}) {
  const folder = scratchFolder({ [name]: text });
  const path = join(folder, name);
  const t = openScreens((app) => openLab(app, path), options);
  const { lab } = t.app.top;
  return Object.assign(t, {
    lab,
    folder,
    path,
    saved: (file = name) => readFileSync(join(folder, file), "utf8"),
    terrain: (x, y) => terrainName(terrainAt(lab.map, squareAt(lab.map, x, y))),
    /** The screen's words on one line, however they were wrapped. */
    words: () => t.text.replace(/[\s│]+/g, " "),
    /** Replaces the text of a prompt or narrows a list, and accepts. */
    answer(text) {
      t.press("ctrl-u");
      t.type(text);
      t.press("enter");
    },
    goTo(x, y) {
      t.press("G");
      t.answer(`${x},${y}`);
    },
    drag(from, ...through) {
      const button = "left";
      t.send({ type: "click", button, ...from });
      for (const point of through) t.send({ type: "drag", button, ...point });
      t.send({ type: "release", button, ...through.at(-1) });
    },
  });
}
