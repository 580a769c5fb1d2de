// Usage: npm run bench [-- NAME...]. Each benchmark is a file here that exports `measure`, and runs in its own process.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundleOptions } from "../../build/build.js";

const FOLDER = "test/bench";
const PER_SECOND = /^(trials|actions|observations)\/s$/;

async function measure(name) {
  const outfile = `dist/bench/${name}.mjs`;
  await build({
    ...bundleOptions(`${FOLDER}/${name}.ts`, outfile),
    format: "esm",
    external: ["@lydell/node-pty", "blessed"],
  });
  const code = `import { measure } from "${pathToFileURL(outfile)}"; console.log(JSON.stringify(await measure())); process.exit();`;
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const options = { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", code], options));
}

function ratioOf({ name, value, unit }, [node, nethack]) {
  if (name.startsWith("launch")) return `${(value / node.value).toFixed(2)} x node -e 0`;
  return nethack && PER_SECOND.test(unit) ? `${(value / nethack.value).toFixed(1)} x NetHack` : "";
}

function print(rows, peers) {
  for (const row of rows) {
    const value = row.value.toLocaleString("en", { maximumSignificantDigits: 3 });
    console.log(`${row.name.padEnd(66)}${value.padStart(10)} ${row.unit.padEnd(15)}${ratioOf(row, peers)}`.trimEnd());
  }
}

const all = readdirSync(FOLDER)
  .filter(
    (file) =>
      file.endsWith(".ts") && /export (async )?function measure/.test(readFileSync(`${FOLDER}/${file}`, "utf8")),
  )
  .map((file) => file.replace(/\.ts$/, ""))
  .filter((name) => name !== "peers");
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
if (!chosen.every((name) => all.includes(name))) {
  console.error(`Choose from: ${all.join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
const peers = await measure("peers");
print(peers, peers);
for (const name of chosen) print(await measure(name), peers);
