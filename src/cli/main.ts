#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { InputError } from "../core/input-error.js";
import { NameIndex } from "../core/names.js";
import { EXIT, endQuietlyOnClosedPipe, printError } from "./output.js";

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

async function run(words: string[]): Promise<void> {
  const [first = "-", ...rest] = words;
  if (first === "help") return run([...rest.slice(0, 1), "--help"]);
  const program = new Command("brainfire")
    .exitOverride()
    .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, "").trimEnd()) });
  if (first.startsWith("-")) {
    (await import("./commands/play.js")).define(program.version(version));
    if (words.includes("--help") || words.includes("-h")) {
      for (const [name, load] of Object.entries(SUBCOMMANDS)) (await load()).define(program.command(name));
    }
    await program.helpCommand(false).parseAsync(words, { from: "user" });
  } else {
    const load = new NameIndex("command", Object.entries(SUBCOMMANDS)).get(first);
    const name = first.toLowerCase();
    (await load()).define(program.command(name));
    await program.parseAsync([name, ...rest], { from: "user" });
  }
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
  endQuietlyOnClosedPipe();
  run(process.argv.slice(2)).catch(report);
} else {
  void import("./pool.js").then(({ serveJobs }) => serveJobs());
}
