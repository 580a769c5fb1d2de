import { createInterface } from "node:readline";
import { InputError } from "../core/input-error.js";
import { printable } from "../core/safe-text.js";
import type { Setup } from "../play/start/new-game.js";
import type { Leg } from "../puzzles/course.js";
import { capitalised } from "../text/names.js";
import { LineMenu } from "../ui/line-mode/line-menu.js";
import { printLine } from "./output.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function say(lines: readonly string[]): void {
  for (const line of lines.flatMap((text) => text.split("\n"))) if (line !== "") printLine(printable(line));
}

/** Plays by typed commands. The terminal does its own line editing, and is sent nothing but text. */
async function converse(menu: LineMenu, opening: () => string[]): Promise<void> {
  const input = createInterface({ input: process.stdin, terminal: false });
  const prompt = () => process.stdin.isTTY && process.stdout.write("> ");
  for (const signal of SIGNALS) process.once(signal, () => input.close());
  say(opening());
  prompt();
  for await (const typed of input) {
    const line = typed.trim();
    if (/^(quit|exit|save|q)$/i.test(line)) break;
    try {
      say(menu.respond(line));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say([capitalised(error.message)]);
    }
    prompt();
  }
  say(menu.close());
  process.stdin.destroy();
}

export function playByLines(setup: Setup | undefined): Promise<void> {
  const menu = new LineMenu();
  return converse(menu, () => (setup === undefined ? menu.greeting() : menu.start(setup)));
}

export function playPuzzlesByLines(leg: Leg | undefined): Promise<void> {
  const menu = new LineMenu();
  return converse(menu, () => menu.openPuzzles(leg));
}
