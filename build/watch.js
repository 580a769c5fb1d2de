// Usage: npm run dev [-- ARGUMENTS]. Runs the program from source, and starts it again whenever a source file changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { context, formatMessages } from "esbuild";
import { programOptions } from "./build.js";

const program = fileURLToPath(new URL("../dist/dev/brainfire.cjs", import.meta.url));
let child;

/** A game saves itself and gives the terminal back when it is told to end. */
async function stop() {
  if (child === undefined || child.exitCode !== null || child.signalCode !== null) return;
  child.removeAllListeners("exit").kill();
  await once(child, "exit");
}

async function restart({ errors }) {
  await stop();
  if (errors.length > 0) return console.error((await formatMessages(errors, { kind: "error" })).join(""));
  child = spawn(process.execPath, ["--enable-source-maps", program, ...process.argv.slice(2)], { stdio: "inherit" });
  child.on("exit", () => console.error("Waiting for a change to the source. Ctrl-C leaves."));
}

const options = programOptions("src/cli/main.ts", program);
const plugins = [...options.plugins, { name: "restart", setup: (bundler) => bundler.onEnd(restart) }];
await (await context({ ...options, plugins, sourcemap: true, logLevel: "silent" })).watch();
process.once("SIGTERM", () => stop().then(() => process.exit()));
