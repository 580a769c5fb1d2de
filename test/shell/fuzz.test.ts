import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { TitleScreen } from "../../src/ui/screens/title/title-screen.js";
import { scratchFolder } from "../support/scratch.js";
import { keyBytes } from "../support/terminal-keys.js";
import { openScreens } from "../support/terminal-memory.js";
import { startProgram } from "../support/terminal-session.js";
import "./confine-writes.cjs";
import { fixture, freshHome } from "./home.js";
import { Monkey } from "./monkey.js";

const SEED = process.env.FUZZ_SEED ?? "fuzz";
const EVENTS = 200_000;
const VISIT = 400;
/** Each visit begins with one of the title menu's keys, so that no screen is left to luck. */
const ENTRIES = "n c l p r n d l t s c l p r ? a".split(" ");
const SCREENS = "TitleScreen GameScreen AimScreen LookScreen EndingScreen PuzzleList LabScreen ViewerScreen HelpScreen";

/** Counts the events that each kind of screen gets. Dialogs go by their titles. */
function countEvents(app, counts) {
  const push = app.push.bind(app);
  const watched = new WeakSet();
  app.push = (screen) => {
    const { options, session, constructor: kind } = screen;
    const name =
      session?.constructor.name === "Attempt" ? "puzzle" : options?.title === "Scores" ? "scores" : kind.name;
    const handle = screen.handle.bind(screen);
    if (!watched.has(screen))
      screen.handle = (event) => {
        counts[name] = (counts[name] ?? 0) + 1;
        handle(event);
      };
    watched.add(screen);
    push(screen);
  };
}

/** Runs the program once, from the title menu to Ctrl-C. Returns how many events it took. */
function visit(number, counts) {
  const monkey = new Monkey(`${SEED} ${number}`);
  const { dice } = monkey;
  vi.spyOn(Math, "random").mockImplementation(() => dice.uniform());
  vi.setSystemTime(new Date(Date.UTC(2027, 0, 1, number)));
  const start = (app) => {
    countEvents(app, counts);
    app.push(new TitleScreen(app));
  };
  const terminal = openScreens(start, { settings: { ascii: dice.oneIn(4), animation: dice.pick(["normal", "off"]) } });
  terminal.press(ENTRIES[number % ENTRIES.length]);
  let sent = 0;
  while (sent < VISIT && !terminal.hasEnded) {
    const isTooSmall = terminal.width < 80;
    if (isTooSmall || dice.oneIn(25)) {
      terminal.resize(...monkey.size());
      sent++;
    }
    const read = Array.from({ length: dice.between(1, 7) }, () => monkey.event(terminal));
    terminal.send(...read);
    sent += read.length;
    if (dice.oneIn(4)) terminal.advance(dice.pick([5, 30, 100, 800]));
  }
  terminal.press("ctrl-c");
  expect(terminal.notes.join()).not.toContain("Could not finish");
  expect(terminal.isIdle).toBe(true);
  return sent;
}

it("survives 200,000 random keys, clicks and resizes, on every screen", { timeout: 600_000 }, () => {
  const home = freshHome({ "scores.jsonl": fixture("scores-1.jsonl") });
  const before = process.cwd();
  vi.stubEnv("WRITABLE", home);
  process.chdir(home);
  onTestFinished(() => {
    process.chdir(before);
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  const counts = {};
  for (let number = 0, sent = 0; sent < EVENTS; number++) {
    try {
      sent += visit(number, counts);
    } catch (cause) {
      throw new Error(`visit ${number} of seed "${SEED}" failed`, { cause });
    }
  }
  console.log(counts);
  for (const name of [...SCREENS.split(" "), "puzzle", "scores"]) expect(counts[name], name).toBeGreaterThan(100);
});

it.each([..."nplr"])("restores a real terminal after random input that starts with %s", async (entry) => {
  const home = scratchFolder();
  const guard = fileURLToPath(new URL("confine-writes.cjs", import.meta.url));
  const env = { BRAINFIRE_HOME: home, WRITABLE: home, NODE_OPTIONS: `--require "${guard}"` };
  const program = startProgram([], { env, cwd: home });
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
  expect(await program.exited).toMatchObject({ exitCode: 0 });
  expect(program.isRestored).toBe(true);
});
