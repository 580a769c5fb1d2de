import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { printable, safeJson } from "../core/safe-text.js";

/** For `process.exitCode`. `failure` is a failed expectation or a replay that diverged. */
export const EXIT = { success: 0, failure: 1, badInput: 2, crash: 70 } as const;

const STANDARD_OUTPUT = 1;
const isTerminal = isatty(STANDARD_OUTPUT);

const MOST_BYTES_PER_UNIT = 3;
/** Encoding into one buffer is several times faster than making a new one for each text. */
let bytes = Buffer.alloc(0);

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
export function print(text: string): void {
  if (isTerminal) {
    process.stdout.write(text);
    return;
  }
  if (bytes.length < MOST_BYTES_PER_UNIT * text.length) bytes = Buffer.allocUnsafe(MOST_BYTES_PER_UNIT * text.length);
  for (let written = 0, end = bytes.write(text); written < end; ) written += writeSome(written, end);
}

export function printError(message: string): void {
  process.stderr.write(`brainfire: ${message.split("\n").map(printable).join("\n")}\n`);
}

function writeSome(start: number, end: number): number {
  try {
    return writeSync(STANDARD_OUTPUT, bytes, start, end - start);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EPIPE" || code === "EOF") process.exit();
    if (code !== "EAGAIN") {
      printError(`cannot write the output: ${message}`);
      process.exit(EXIT.badInput);
    }
    // The pipe is full, so this sleeps for a millisecond.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    return 0;
  }
}
