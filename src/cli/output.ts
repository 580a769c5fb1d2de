import { printable } from "../core/safe-text.js";

/** For `process.exitCode`. `failure` is a failed expectation or a replay that diverged. */
export const EXIT = { success: 0, failure: 1, badInput: 2, crash: 70 } as const;

/** Writes a result. If the reader has gone, as `head` does, the command ends here, even in a loop that never yields. */
export function printLine(line: string): void {
  print(`${line}\n`);
}

/** As `printLine`, with no line break added. The bytes have been written by the time that it returns. */
export function print(output: string | Uint8Array): void {
  process.stdout.write(output);
  if (process.stdout.errored) stopWriting(process.stdout.errored);
}

export function printError(message: string): void {
  process.stderr.write(`brainfire: ${message.split("\n").map(printable).join("\n")}\n`);
}

export function endQuietlyOnClosedPipe(): void {
  // Node would queue what a slow reader has not taken, without limit, and a busy loop would never learn that it left.
  (process.stdout as { _handle?: { setBlocking(blocks: boolean): void } })._handle?.setBlocking(true);
  process.stdout.on("error", stopWriting);
  // With nowhere to say that saying something failed, the work goes on.
  process.stderr.on("error", () => {});
}

function stopWriting(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") process.exit();
  printError(`cannot write the output: ${error.message}`);
  process.exit(EXIT.badInput);
}
