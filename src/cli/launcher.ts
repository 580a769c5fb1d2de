import { readFileSync } from "node:fs";
import { Script } from "node:vm";

// The `brainfire` executable. It runs the bundle beside it from bytecode that the build left, which saves compiling
// it at every launch. V8 sets the bytecode aside if another version of Node made it.

const stem = __filename.replace(/\.cjs$/, "");
const filename = `${stem}.bundle.js`;
const source = readFileSync(filename, "latin1");
const cache = readFileSync(`${stem}.bytecode`);

// V8 does not check that bytecode came from this source, so both files begin with the same line: the source's hash.
const stampLength = source.indexOf("\n") + 1;
const isCurrent = source.startsWith(cache.toString("latin1", 0, stampLength));
const cachedData = isCurrent ? cache.subarray(stampLength) : undefined;

new Script(source, { filename, cachedData }).runInThisContext()(require, __filename);
