// Usage: npm run bench [-- [ROW...] [--games N]]. Prints the table of docs/performance.md, in Markdown.
// Each file in rows/ exports `measure`, and runs in a process of its own.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { bundleOptions } from "../../build/build.js";
import { tableLine } from "./table.js";

const ROWS = [
  "agent",
  "verify",
  "simulate",
  "aiming",
  "keys",
  "bots",
  "launch",
  "memory",
  "screens",
  "sweeps",
  "puzzles",
  "review",
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: "string", default: "300" } },
});
if (!positionals.every((name) => ROWS.includes(name))) {
  console.error(`Choose from: ${ROWS.join(", ")}`);
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), "brainfire-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

async function measure(file) {
  const outfile = `dist/bench/${file}.mjs`;
  await build({
    ...bundleOptions(`test/bench/${file}.ts`, outfile),
    format: "esm",
    external: ["@lydell/node-pty", "blessed"],
  });
  const code = `import { measure } from "${pathToFileURL(outfile)}"; console.log(JSON.stringify(await measure())); process.exit();`;
  const env = { PATH: process.env.PATH, BENCH_SCRATCH: scratch, BENCH_GAMES: values.games };
  const options = { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", code], options));
}

const yardsticks = await measure("peers");
const { node, nethack } = yardsticks;
console.log(
  `Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}. \`node -e 0\` took ${node.toFixed(1)} ms.`,
);
console.log(
  nethack ? `N is ${Math.round(nethack).toLocaleString("en")}.` : "NetHack is not installed, so there is no N.",
);
console.log("\n| Row | What | Result | Target | Met |\n|---|---|---|---|---|");
for (const name of positionals.length > 0 ? positionals : ROWS) {
  for (const result of await measure(`rows/${name}`)) console.log(tableLine(name, result, yardsticks));
}
