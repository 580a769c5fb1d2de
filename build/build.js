// Usage: node build/build.js [FOLDER]. The folder must lie inside the package, where maps/ and assets/ can be found.

import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildParts } from "./parts.js";

const root = fileURLToPath(new URL("..", import.meta.url));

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

/** esbuild's options for one file that Node can run. blessed stays outside, as it loads its own files by path. */
export function bundleOptions(entry, outfile) {
  return {
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    external: ["blessed"],
    plugins: [rawText],
  };
}

/** A program is CommonJS, as some of the libraries in it call `require`. */
export function programOptions(entry, outfile) {
  const path = `require("node:path").join(__dirname, "${basename(outfile)}")`;
  return {
    ...bundleOptions(entry, outfile),
    format: "cjs",
    minifyWhitespace: true,
    lineLimit: 200,
    define: { "import.meta.url": "programUrl" },
    banner: { js: `"use strict";\nconst programUrl = require("node:url").pathToFileURL(${path}).href;` },
  };
}

export const buildProgram = (entry, outfile) => build(programOptions(entry, outfile));

export async function buildPackage(folder) {
  await Promise.all([
    buildParts(programOptions("src/cli/main.ts", join(folder, "brainfire.cjs"))),
    build({ ...bundleOptions("src/index.ts", join(folder, "index.js")), format: "esm" }),
  ]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildPackage(resolve(root, process.argv[2] ?? "dist"));
