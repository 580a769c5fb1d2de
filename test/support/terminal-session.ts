import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { cleanEnvironment, PROGRAM } from "./program.js";
import { findText, keyBytes } from "./terminal-keys.js";

const PATIENCE = 20_000;
const BUTTONS = { left: 0, middle: 1, right: 2 };

/** Starts the built program in a pseudo-terminal, watched by an emulator. It is killed when the test ends. */
export function startProgram(args = [], { program = PROGRAM, ...options } = {}) {
  return new TerminalSession(process.execPath, [program, ...args], options);
}

export class TerminalSession {
  /** Everything that the program has written. */
  output = "";
  /** Resolves to `{ exitCode, signal }` once the last output is on the screen. */
  exited;
  #pty;
  #watchers = new Set();
  #hasExited = false;
  #cursorHidden = false;

  constructor(file, args, { width = 80, height = 24, env = {}, cwd = process.cwd() } = {}) {
    this.env = cleanEnvironment(env);
    this.emulator = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
    for (const final of "hl") {
      this.emulator.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(25)) this.#cursorHidden = final === "l";
        return false;
      });
    }
    this.#pty = spawn(file, args, { name: this.env.TERM, cols: width, rows: height, env: this.env, cwd });
    this.#pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.#notify());
    });
    this.exited = new Promise((resolve) => {
      this.#pty.onExit((ending) => {
        this.emulator.write("", () => {
          this.#hasExited = true;
          this.#notify();
          resolve(ending);
        });
      });
    });
    onTestFinished(() => this.kill("SIGKILL"));
  }

  get rows() {
    const { active } = this.emulator.buffer;
    const row = (y) => active.getLine(active.baseY + y).translateToString(true, 0, this.emulator.cols);
    return Array.from({ length: this.emulator.rows }, (_, y) => row(y).trimEnd());
  }

  get text() {
    return this.rows.join("\n");
  }

  /** Whether the screen, cursor and reporting modes are as a shell expects them. */
  get isRestored() {
    const { buffer, modes } = this.emulator;
    const isReporting = modes.mouseTrackingMode !== "none" || modes.bracketedPasteMode;
    return buffer.active.type === "normal" && !this.#cursorHidden && !isReporting && modes.wraparoundMode;
  }

  /** The emulator's cell, for `getFgColor()`, `isInverse()` and so on. */
  cell(x, y) {
    const { active } = this.emulator.buffer;
    return active.getLine(active.baseY + y).getCell(x);
  }

  find(text) {
    return findText(this.rows, text);
  }

  press(...keys) {
    this.type(keys.map(keyBytes).join(""));
  }

  /** Sends raw text or bytes. */
  type(text) {
    this.#pty.write(text);
  }

  paste(text) {
    this.type(`\x1b[200~${text}\x1b[201~`);
  }

  click(x, y, button = "left") {
    const report = `\x1b[<${BUTTONS[button]};${x + 1};${y + 1}`;
    this.type(`${report}M${report}m`);
  }

  clickOn(text) {
    const { x, y } = this.find(text);
    this.click(x, y);
  }

  resize(width, height) {
    this.emulator.resize(width, height);
    this.#pty.resize(width, height);
  }

  kill(signal = "SIGKILL") {
    if (!this.#hasExited) this.#pty.kill(signal);
    return this.exited;
  }

  /** Waits until the screen has a string, matches a pattern or satisfies a function of its text. */
  waitFor(wanted) {
    const matches = (text) => (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text));
    const isMet = typeof wanted === "function" ? wanted : matches;
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const finish = (why) => {
        clearTimeout(timer);
        this.#watchers.delete(check);
        if (why === undefined) return resolve(this.text);
        reject(Object.assign(failure, { message: `${why} waiting for ${wanted}. The screen:\n${this.text}` }));
      };
      const check = () => (isMet(this.text) ? finish() : this.#hasExited && finish("The program ended while"));
      const timer = setTimeout(finish, PATIENCE, "Gave up");
      this.#watchers.add(check);
      check();
    });
  }

  #notify() {
    for (const check of this.#watchers) check();
  }
}
