import { DEFAULT_SETTINGS } from "../../src/storage/settings.js";
import { App } from "../../src/ui/app/app.js";
import { Display } from "../../src/ui/terminal/display.js";
import { plainRows } from "../../src/ui/terminal/print.js";
import { unpackStyle } from "../../src/ui/terminal/style.js";
import { findText } from "./terminal-keys.js";

/** Runs screens in this process, on a terminal in memory whose clock moves only when told to. */
export function openScreens(start, { width = 80, height = 24, settings = {}, display = new Display() } = {}) {
  const terminal = new MemoryTerminal(width, height, display);
  terminal.app = new App(terminal, { ...DEFAULT_SETTINGS, ...settings });
  start(terminal.app);
  terminal.app.frame();
  return terminal;
}

class MemoryTerminal {
  app;
  frames = 0;
  /** The lines printed on the way out; undefined while the app runs. */
  notes;
  #now = 0;
  #timers = [];

  constructor(width, height, display) {
    this.display = display;
    this.width = width;
    this.height = height;
  }

  show() {
    this.frames++;
  }

  after(milliseconds, run) {
    const timer = { due: this.#now + milliseconds, run };
    this.#timers = [...this.#timers, timer].sort((a, b) => a.due - b.due);
    return () => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
  }

  suspend() {}

  close(notes) {
    this.notes = notes;
  }

  get hasEnded() {
    return this.notes !== undefined;
  }

  get isIdle() {
    return this.#timers.length === 0;
  }

  get rows() {
    return plainRows(this, { colours: 0, ascii: this.app.settings.ascii });
  }

  get text() {
    return this.rows.join("\n");
  }

  styleAt(x, y) {
    return unpackStyle(this.display.render()[y][x][0]);
  }

  find(text) {
    return findText(this.rows, text);
  }

  /** The events arrive in one read. */
  send(...events) {
    this.app.input(events);
  }

  press(...keys) {
    for (const key of keys) this.send({ type: "key", key });
  }

  type(text) {
    this.press(...[...text].map((key) => (key === " " ? "space" : key)));
  }

  paste(text) {
    this.send({ type: "paste", text });
  }

  click(x, y, button = "left") {
    this.send({ type: "click", button, x, y }, { type: "release", button, x, y });
  }

  clickOn(text) {
    const { x, y } = this.find(text);
    this.click(x, y);
  }

  resize(width, height) {
    this.width = width;
    this.height = height;
    this.app.frame();
  }

  /** Moves the clock on, running timers. The default is long enough to finish any animation. */
  advance(milliseconds = 60_000) {
    const until = this.#now + milliseconds;
    while (this.#timers[0]?.due <= until) {
      const { due, run } = this.#timers.shift();
      this.#now = due;
      run();
    }
    this.#now = until;
  }
}
