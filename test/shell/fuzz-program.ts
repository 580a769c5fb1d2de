// Usage: fuzz-program SEED EVENTS. Sends random input to the screens, and prints how much each kind of screen got.
import assert from "node:assert";
import { ITEMS } from "../../src/content/items.js";
import { SPECIES } from "../../src/content/species.js";
import { SITE_KINDS } from "../../src/engine/state.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { startSession } from "../../src/storage/saves.js";
import { TitleScreen } from "../../src/ui/screens/title/title-screen.js";
import { Display } from "../../src/ui/terminal/display.js";
import { openScreens } from "../support/terminal-memory.js";
import { Monkey } from "./monkey.js";

const [SEED, EVENTS] = process.argv.slice(2);
/** blessed keeps every screen that it has made, so the visits share one. */
const display = new Display();
const VISIT = 400;
/** Each visit begins with one of the title menu's keys, so that no screen is left to luck. */
const ENTRIES = "n c l p r c d l t s c l p r ? a c".split(" ");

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

/** Random keys never get far down the dungeon, so this saves a game with what is found there, for "continue". */
function saveLateGame(dice) {
  const kinds = ITEMS.filter(({ itemClass }) => itemClass !== "gold");
  const item = () => `{ item = "${dice.pick(kinds).name}", identified = ${dice.oneIn(2)} }`;
  const items = (count) => `[${Array.from({ length: count }, item)}]`;
  const site = () => `{ site = "${dice.pick(SITE_KINDS)}", stock = ${items(3)} }`;
  const monster = () => `{ monster = "${dice.pick(SPECIES).name}", alertness = "dozing" }`;
  const text = `depth = ${dice.between(1, 8)}
    grid = """\n-----------\n|}L.a.F.m.|\n|Ib@>*+..n|\n|P&\\"..F...|\n-----------"""
    hero = { hp = 300, gold = 2000, inventory = ${items(16)} }
    legend = { a = ${site()}, b = ${site()}, m = ${monster()}, n = ${monster()}, "*" = { items = ${items(3)} } }`;
  startSession({ seed: "late", map: readMap(text) }).close();
}

/** Runs the program once, from the title menu to Ctrl-C. Returns how many events it took. */
function visit(number, counts) {
  const monkey = new Monkey(`${SEED} ${number}`);
  const { dice } = monkey;
  Math.random = () => dice.uniform();
  const entry = ENTRIES[number % ENTRIES.length];
  if (entry === "c" && dice.oneIn(2)) saveLateGame(dice);
  const start = (app) => {
    countEvents(app, counts);
    app.push(new TitleScreen(app));
  };
  const terminal = openScreens(start, {
    display,
    settings: { ascii: dice.oneIn(4), animation: dice.pick(["normal", "off"]) },
  });
  terminal.press(entry);
  let sent = 0;
  while (sent < VISIT && !terminal.hasEnded) {
    const isTooSmall = terminal.width < 80;
    if (isTooSmall || dice.oneIn(12)) {
      terminal.resize(...monkey.size());
      sent++;
    }
    const read = Array.from({ length: dice.between(1, 16) }, () => monkey.event(terminal));
    terminal.send(...read);
    display.render();
    sent += read.length;
    if (dice.oneIn(3)) terminal.advance(dice.pick([5, 30, 100, 800]));
  }
  terminal.press("ctrl-c");
  assert.doesNotMatch(terminal.notes.join(), /Could not finish/);
  assert(terminal.isIdle, "a timer outlived the program");
  return sent;
}

// The daily seed must not make one day's run differ from another's.
Date.prototype.toISOString = () => "2027-01-01T00:00:00.000Z";

const counts = {};
for (let number = 0, sent = 0; sent < Number(EVENTS); number++) {
  try {
    sent += visit(number, counts);
  } catch (cause) {
    throw new Error(`visit ${number} of seed "${SEED}" failed`, { cause });
  }
}
process.stdout.write(JSON.stringify(counts));
