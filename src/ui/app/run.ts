import { closeSync, openSync } from "node:fs";
import { isatty } from "node:tty";
import { InputError } from "../../core/input-error.js";
import type { Settings } from "../../storage/settings.js";
import { isAntique, isDumb, terminalLook } from "../terminal/capabilities.js";
import { App } from "./app.js";

/** Whether to play line by line, by the user's choice or because the terminal cannot move its cursor. */
export function wantsLineMode(settings: Settings): boolean {
  return settings.lineMode || isDumb();
}

/** Pipes get line mode only by asking for it. */
export function playsByLines(settings: Settings): boolean {
  return settings.lineMode || (wantsLineMode(settings) && process.stdin.isTTY);
}

/**
 * Left alone, V8 grows its nursery to 32 MB over a long game, and its heap to four times what is in use. Inlining makes
 * its optimiser's jobs long, and a key waits behind them on a busy machine.
 */
async function tuneForKeys(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=75 --no-turbo-inlining");
}

/** For after standard input has been read to its end. The lowest free descriptor is given out, so the terminal takes 0. */
export function takeKeysFromTerminal(): void {
  if (isatty(0) || !isatty(1)) return;
  closeSync(0);
  try {
    openSync("/dev/tty", "r+");
  } catch {
    throw new InputError("there is no terminal to read keys from; give a file in place of -");
  }
}

/** Takes over the terminal until the last screen closes. `start` pushes the first screens. */
export async function runApp(settings: Settings, start: (app: App) => void): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError(
      'this needs a terminal. Without one, play through "brainfire agent", or run a script with "brainfire replay FILE --print"',
    );
  }
  if (isDumb()) throw new InputError("this screen needs a terminal that can move its cursor, and TERM is dumb");
  // Loaded here so that commands with no screen never load blessed.
  const { Tty } = await import("../terminal/tty.js");
  const look = terminalLook();
  const ascii = settings.ascii || look.ascii;
  return new Promise((resolve, reject) => {
    const tty = new Tty({ ...look, ascii }, settings.mouse && !isAntique(), resolve);
    const app = new App(tty, { ...settings, ascii });
    const crash = (error: unknown) => {
      reject(error);
      app.quit();
    };
    try {
      start(app);
      tty.open({
        input: (events) => app.input(events),
        redraw: () => app.frame(),
        keepToAscii() {
          app.settings = { ...app.settings, ascii: true };
        },
        stop: () => app.quit(),
        crash,
      });
      app.frame();
      void tuneForKeys();
    } catch (error) {
      crash(error);
    }
  });
}
