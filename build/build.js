// Usage: node build/build.js [FOLDER]. The folder must lie inside the package, where maps/ and assets/ can be found.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));

/** `import text from "./file?raw"` gives the file's text, as it does under vitest. */
export const rawText = {
  name: "raw-text",
  setup(bundler) {
    bundler.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, "")),
      suffix: "?raw",
    }));
    bundler.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};

/** blessed's width table asks for all of blessed when it meets a tab. We never give it one. */
const leanBlessed = {
  name: "lean-blessed",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /blessed.lib.unicode\.js$/.test(importer) ? { path: "blessed", external: true } : undefined,
    );
  },
};

/** blessed and commander ask for child_process as they load, which takes a millisecond, and hardly ever use it. */
const lateChildProcess = {
  name: "late-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?child_process$/ }, ({ path, namespace }) =>
      namespace === "late" ? { path, external: true } : { path: "child_process", namespace: "late" },
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, () => ({
      contents: 'module.exports = new Proxy({}, { get: (_, name) => require("node:child_process")[name] });',
    }));
  },
};

async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [resolve(root, entry)],
    bundle: true,
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    plugins: [rawText, leanBlessed, lateChildProcess],
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** The file appears whole or not at all, so a build never breaks a program that is starting. */
async function install(file, contents, mode = 0o644) {
  const draft = `${file}.${process.pid}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, contents, { mode });
  await rename(draft, file);
}

async function rehearsedBytecode(launcher, bundleFile) {
  const home = await mkdtemp(join(tmpdir(), "brainfire-build-"));
  const bytecode = join(home, "bytecode");
  const env = { ...process.env, TERM: "xterm-256color", BRAINFIRE_HOME: home };
  try {
    execFileSync(process.execPath, [join(root, "build", "rehearse.js"), launcher, bundleFile, bytecode], { env });
    return await readFile(bytecode);
  } finally {
    await rm(home, { recursive: true });
  }
}

/** esbuild leaves regular expressions as they are. A bundle that is all ASCII loads faster, in half the memory. */
function escaped(character) {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}

/** Writes NAME.cjs, and the NAME.bundle.js and NAME.bytecode that it runs: see src/cli/launcher.ts. */
export async function buildProgram(entry, outfile, bytecodeOf = async () => Buffer.alloc(0)) {
  const code = await bundle(entry, {
    format: "cjs",
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "launcherUrl", __filename: "launcher" },
  });
  const stamp = `// ${createHash("sha256").update(code).digest("hex")}\n`;
  const prelude = 'const launcherUrl = require("node:url").pathToFileURL(launcher).href;';
  const source = `${stamp}(function (require, launcher) { ${prelude}\n${code.replace(/\P{ASCII}/gu, escaped)}})`;
  const stem = outfile.replace(/\.cjs$/, "");
  await install(`${stem}.bundle.js`, source);
  await install(
    `${stem}.bytecode`,
    Buffer.concat([Buffer.from(stamp), await bytecodeOf(outfile, `${stem}.bundle.js`)]),
  );
  const launcher = await bundle("src/cli/launcher.ts", { format: "cjs", banner: { js: "#!/usr/bin/env node" } });
  await install(outfile, launcher, 0o755);
}

export async function buildPackage(folder) {
  await buildProgram("src/cli/main.ts", join(folder, "brainfire.cjs"), rehearsedBytecode);
  await install(join(folder, "index.js"), await bundle("src/index.ts", { format: "esm" }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildPackage(resolve(root, process.argv[2] ?? "dist"));
