// Usage: node build.js [FOLDER]. The folder must lie inside the package, where maps/ and assets/ can be found.
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = dirname(fileURLToPath(import.meta.url));

/** `import text from "./file?raw"` gives the file's text, as it does under vitest. */
const rawText = {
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

/** The file appears whole or not at all, so a build never breaks a program that is starting. */
async function bundle(entry, outfile, options, mode) {
  const { outputFiles } = await build({
    entryPoints: [resolve(root, entry)],
    bundle: true,
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    plugins: [rawText, leanBlessed],
    write: false,
    ...options,
  });
  const draft = `${outfile}.${process.pid}`;
  await mkdir(dirname(outfile), { recursive: true });
  await writeFile(draft, outputFiles[0].contents, { mode });
  await rename(draft, outfile);
}

export function buildProgram(entry, outfile) {
  const options = {
    format: "cjs",
    minifyWhitespace: true,
    lineLimit: 200,
    banner: { js: '#!/usr/bin/env node\nconst bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "bundleUrl" },
  };
  return bundle(entry, outfile, options, 0o755);
}

export async function buildPackage(folder) {
  await buildProgram("src/cli/main.ts", join(folder, "brainfire.cjs"));
  await bundle("src/index.ts", join(folder, "index.js"), { format: "esm" }, 0o644);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildPackage(resolve(root, process.argv[2] ?? "dist"));
