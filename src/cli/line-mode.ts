import { createInterface } from "node:readline";
import { onBadInput } from "../core/input-error.js";
import { printable } from "../core/safe-text.js";
import { capitalised } from "../text/names.js";
import { LineMenu } from "../ui/line-mode/line-menu.js";
import { printLine } from "./output.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function say(lines: readonly string[]): void {
  for (const line of lines.flatMap((text) => text.split("\n"))) if (line !== "") printLine(printable(line));
}

/** Plays by typed commands. The terminal does its own line editing, and is sent nothing but text. */
export async function converse(opening: (menu: LineMenu) => string[]): Promise<void> {
  const menu = new LineMenu();
  const input = createInterface({ input: process.stdin, terminal: false });
  const prompt = () => process.stdin.isTTY && process.stdout.write("> ");
  for (const signal of SIGNALS) process.once(signal, () => input.close());
  say(opening(menu));
  prompt();
  for await (const typed of input) {
    const line = typed.trim();
    if (/^(quit|exit|save|q)$/i.test(line)) break;
    const respond = () => menu.respond(line);
    say(onBadInput(respond, ({ message }) => [capitalised(message)]));
    prompt();
  }
  say(menu.close());
  process.stdin.destroy();
}
