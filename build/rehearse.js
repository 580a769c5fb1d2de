// Usage: node build/rehearse.js LAUNCHER BUNDLE BYTECODE.
// Plays a few keys of a built program on a pretend terminal, and then writes the
// bytecode of just the functions that ran. Bytecode for the whole bundle takes longer to load than it saves.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import v8 from "node:v8";
import { Script } from "node:vm";

const CTRL_C = "\x03";
const KEYS = [..."nahjklyubn", ..."zay\r.", ..."io", CTRL_C];

const [launcher, bundle, bytecode] = process.argv.splice(2);
const script = new Script(readFileSync(bundle, "latin1"));
const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });

// V8 accepts bytecode only under the flags that it was made with, which at launch are the defaults.
v8.setFlagsFromString = () => {};
Object.defineProperty(process, "stdin", { value: keyboard });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));
script.runInThisContext()(createRequire(launcher), launcher);

for (const key of KEYS) {
  await sleep(1);
  keyboard.write(key);
}
