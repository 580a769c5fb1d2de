import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import { ENVIRONMENT, nodeCommand, PROGRAM, temporaryFolder } from "./harness.js";

const PATIENCE = 120_000;
/** A key that has drawn nothing after this many milliseconds has changed nothing. */
const LONGEST_FRAME = 300;
/** blessed puts the cursor back at the end of each frame. */
const FRAME_END = "\x1b8";

/** A program in an 80×24 terminal, watched from outside. */
export class Watched {
  output = "";
  lastOutputAt = 0;
  frameEndedAt = null;
  startedAt = performance.now();

  constructor(command, args, env) {
    this.pty = spawn(command, args, { cols: 80, rows: 24, env });
    this.pty.onData((data) => {
      this.output += data;
      this.lastOutputAt = performance.now();
      if (data.includes(FRAME_END)) this.frameEndedAt ??= this.lastOutputAt;
    });
  }

  /** Returns when the text arrived. */
  async until(text) {
    for (const deadline = performance.now() + PATIENCE; !this.output.includes(text); await sleep(1)) {
      if (performance.now() > deadline) throw new Error(`never saw "${text}" in: ${this.output.slice(-400)}`);
      this.output = this.output.slice(-20_000);
    }
    return this.lastOutputAt;
  }

  /** Sends keys and waits for silence. Returns the output, and the milliseconds to its last byte. */
  async send(keys, quiet) {
    this.output = "";
    const sentAt = performance.now();
    this.pty.write(keys);
    do await sleep(quiet);
    while (performance.now() - this.lastOutputAt < quiet);
    return { output: this.output, milliseconds: this.lastOutputAt - sentAt };
  }

  /** Sends a key, and then leaves a pause. Returns the milliseconds to the end of its frame, or null if it drew none. */
  async press(key, pause) {
    this.output = "";
    this.frameEndedAt = null;
    const sentAt = performance.now();
    this.pty.write(key);
    do await sleep(pause);
    while (this.frameEndedAt === null && performance.now() - sentAt < LONGEST_FRAME);
    return this.frameEndedAt && this.frameEndedAt - sentAt;
  }

  /** Of the main thread. Linux only, like the next. */
  cpuSeconds() {
    return Number.parseInt(readFileSync(`/proc/${this.pty.pid}/schedstat`, "utf8"), 10) / 1e9;
  }

  megabytes() {
    return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${this.pty.pid}/status`, "utf8"))[1]) / 1024;
  }

  close() {
    this.pty.kill("SIGKILL");
  }
}

/** Starts `brainfire` in a terminal, on one core. */
export function startGame(args, home = temporaryFolder()) {
  const [command, ...rest] = nodeCommand([PROGRAM, ...args]);
  return new Watched(command, rest, { ...ENVIRONMENT, BRAINFIRE_HOME: home });
}
