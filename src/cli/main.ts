#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { CommanderError } from "commander";
import { version } from "../../package.json";
import { InputError } from "../core/input-error.js";
import { NameIndex } from "../core/names.js";
import { definePlay, SUBCOMMANDS } from "./commands.js";
import { BrainfireCommand } from "./options.js";
import { EXIT, print, printError } from "./output.js";

/** Where the command's name is, as options may come before it. It is -1 if there is none. */
function commandIndex(words: readonly string[]): number {
  const play = new BrainfireCommand();
  definePlay(play);
  const takesValue = (word?: string) => play.options.some(({ long, required }) => required && long === word);
  return words.findIndex((word, index) => !word.startsWith("-") && !takesValue(words[index - 1]));
}

async function run(words: string[]): Promise<void> {
  if (words[0] === "help") return run([...words.slice(1, 2), "--help"]);
  const program = new BrainfireCommand("brainfire").exitOverride().configureOutput({
    writeOut: print,
    outputError: (message) => printError(message.replace(/^error: /, "").trimEnd()),
  });
  const index = commandIndex(words);
  const typed = words[index];
  const commands = new NameIndex("command", Object.entries(SUBCOMMANDS));
  // After a misspelt option, what looks like a command may be that option's value.
  if (typed !== undefined && (index === 0 || commands.find(typed) !== undefined)) {
    const name = typed.toLowerCase();
    commands.get(typed)(program.command(name));
    await program.parseAsync([name, ...words.toSpliced(index, 1)], { from: "user" });
    return;
  }
  definePlay(program.version(version));
  if (words.includes("--help") || words.includes("-h")) {
    for (const [name, define] of Object.entries(SUBCOMMANDS)) define(program.command(name));
  }
  await program.helpCommand(false).parseAsync(words, { from: "user" });
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.badInput;
  } else if (error instanceof InputError) {
    printError(error.message);
    process.exitCode = EXIT.badInput;
  } else {
    printError(`internal error\n${error instanceof Error ? error.stack : error}`);
    process.exit(EXIT.crash);
  }
}

if (isMainThread) {
  // With nowhere to say that saying something failed, the work goes on.
  process.stderr.on("error", () => {});
  run(process.argv.slice(2)).catch(report);
} else {
  void import("./worker.js").then(({ work }) => work());
}
