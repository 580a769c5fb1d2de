import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { printable, safeJson } from "../core/safe-text.js";

/** For `process.exitCode`. `failure` is a failed expectation or a replay that diverged. */
export const EXIT = { success: 0, failure: 1, badInput: 2, crash: 70 } as const;

const STANDARD_OUTPUT = 1;
const isTerminal = isatty(STANDARD_OUTPUT);
let mustFinish = false;

/** For a command whose exit status is its verdict. It goes on when its reader has left, where any other would stop. */
export function finishEvenUnread(): void {
  mustFinish = true;
}

/** Writes a result. Users' text in it, such as a file's name, must have been through `printable`. */
export function printLine(line: string): void {
  print(`${line}\n`);
}

export function printJson(value: object): void {
  printLine(safeJson(value));
}

/**
 * The text has been written by the time that this returns. `process.stdout` would queue what a slow reader has not
 * taken, without limit, and a busy loop would never learn that the reader has left, as `head` does.
 */
export function print(text: string | Buffer): void {
  if (isTerminal) {
    process.stdout.write(`${text}`);
    return;
  }
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  for (let written = 0; written < bytes.length; ) written += writeSome(bytes, written);
}

export function printError(message: string): void {
  process.stderr.write(`brainfire: ${message.split("\n").map(printable).join("\n")}\n`);
}

function writeSome(bytes: Buffer, start: number): number {
  try {
    return writeSync(STANDARD_OUTPUT, bytes, start);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EPIPE" || code === "EOF") return mustFinish ? bytes.length - start : process.exit();
    if (code !== "EAGAIN") {
      printError(`cannot write the output: ${message}`);
      process.exit(EXIT.badInput);
    }
    // The pipe is full, so this sleeps for a millisecond.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    return 0;
  }
}
