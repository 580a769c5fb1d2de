import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, inject, it } from "vitest";
import { buildProgram } from "../../build/build.js";
import { scratchFolder } from "../support/scratch.js";
import { keyBytes } from "../support/terminal-keys.js";
import { startProgram } from "../support/terminal-session.js";
import { fixture } from "./home.js";
import { Monkey } from "./monkey.js";

const SEED = process.env.FUZZ_SEED ?? "fuzz";
const EVENTS = 200_000;
const RUNS = 2;
/** A run that takes this long has hung. */
const PATIENCE = 400_000;
const SCREENS = "TitleScreen GameScreen AimScreen LookScreen EndingScreen PuzzleList LabScreen ViewerScreen HelpScreen";

/** A home and working folder, outside which the program cannot write. */
function confinement() {
  const cwd = scratchFolder({ "scores.jsonl": fixture("scores-1.jsonl") });
  const guard = fileURLToPath(new URL("confine-writes.cjs", import.meta.url));
  return { cwd, env: { BRAINFIRE_HOME: cwd, WRITABLE: cwd, NODE_OPTIONS: `--require "${guard}"` } };
}

// Bundled code runs much faster than vitest's modules, and a process of its own can be stopped if it hangs.
it("survives 200,000 random keys, clicks and resizes, on every screen", { timeout: 2 * PATIENCE }, async () => {
  const program = join(inject("built"), "fuzz.cjs");
  await buildProgram("test/shell/fuzz-program.ts", program);
  const run = async (_, index) => {
    const words = [program, `${SEED} ${index}`, `${EVENTS / RUNS}`];
    const { stdout } = await promisify(execFile)(process.execPath, words, { ...confinement(), timeout: PATIENCE });
    return JSON.parse(stdout);
  };
  for (const counts of await Promise.all(Array.from({ length: RUNS }, run)))
    for (const name of [...SCREENS.split(" "), "puzzle", "scores"]) expect(counts[name], name).toBeGreaterThan(300);
});

it.each([..."nplr"])("restores a real terminal after random input that starts with %s", async (entry) => {
  const program = startProgram([], confinement());
  const monkey = new Monkey(`${SEED} ${entry}`);
  await program.waitFor("Tutorial");
  program.press(entry);
  for (let count = 0; count < 1000; count++) {
    const event = monkey.event({ width: 80, height: 24 });
    if (count % 200 === 199) program.resize(80 + monkey.dice.below(80), 24 + monkey.dice.below(26));
    // A "q" on the title menu would end the run early.
    if (event.type === "key" && event.key !== "q") program.type(keyBytes(event.key));
    else if (event.type === "click") program.click(event.x, event.y, event.button);
    else if (event.type === "paste") program.paste(event.text);
  }
  program.press("space", "ctrl-c");
  expect(await program.exited, program.text).toMatchObject({ exitCode: 0 });
  expect(program.isRestored).toBe(true);
});
