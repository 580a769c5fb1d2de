#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { InputError } from "../core/input-error.js";
import { NameIndex } from "../core/names.js";
import { define as definePlay } from "./commands/play.js";
import { EXIT, print, printError } from "./output.js";

type CommandFile = () => Promise<{ define(command: Command): void }>;

/** A command's file is evaluated only when that command runs, or when all are listed. */
const SUBCOMMANDS: Readonly<Record<string, CommandFile>> = {
  lab: () => import("./commands/lab.js"),
  puzzles: () => import("./commands/puzzles.js"),
  odds: () => import("./commands/odds.js"),
  simulate: () => import("./commands/simulate.js"),
  replay: () => import("./commands/replay.js"),
  agent: () => import("./commands/agent.js"),
  bots: () => import("./commands/bots.js"),
  scores: () => import("./commands/scores.js"),
  catalog: () => import("./commands/catalog.js"),
};

/** Where the command's name is, as options may come before it. It is -1 if there is none. */
function commandIndex(words: readonly string[]): number {
  const play = new Command();
  definePlay(play);
  const takesValue = (word?: string) => play.options.some(({ long, required }) => required && long === word);
  return words.findIndex((word, index) => !word.startsWith("-") && !takesValue(words[index - 1]));
}

async function run(words: string[]): Promise<void> {
  if (words[0] === "help") return run([...words.slice(1, 2), "--help"]);
  const program = new Command("brainfire").exitOverride().configureOutput({
    writeOut: print,
    outputError: (message) => printError(message.replace(/^error: /, "").trimEnd()),
  });
  const index = commandIndex(words);
  const typed = words[index];
  const commands = new NameIndex("command", Object.entries(SUBCOMMANDS));
  // After a misspelt option, what looks like a command may be that option's value.
  if (typed !== undefined && (index === 0 || commands.find(typed) !== undefined)) {
    const name = typed.toLowerCase();
    (await commands.get(typed)()).define(program.command(name));
    await program.parseAsync([name, ...words.toSpliced(index, 1)], { from: "user" });
    return;
  }
  definePlay(program.version(version));
  if (words.includes("--help") || words.includes("-h")) {
    for (const [name, load] of Object.entries(SUBCOMMANDS)) (await load()).define(program.command(name));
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
