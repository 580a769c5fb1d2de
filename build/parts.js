// Node compiles the whole of a file before it runs any of it, so the program is cut into parts that load when first used.
// esbuild splits only ES modules, and makes so many small files of them that they load more slowly than one large one.

import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "esbuild";

/**
 * Each part holds what the program reaches without passing the `doors` of a later part. An earlier part may import only
 * functions from a door, and the first call loads it.
 */
const PARTS = [
  { file: "brainfire.cjs", doors: [] },
  {
    file: "game.cjs",
    doors: [
      /cli\/setup/,
      /storage\/(saves|filing|scores)/,
      /ui\/report\/(leaving|score-table)/,
      /ui\/screens\/(open-game|new-game-menu)/,
    ],
  },
  {
    file: "tools.cjs",
    doors: [
      /cli\/(agent|bot-games|catalog|lab|line-mode|puzzles|replay\/run|shots\/(odds|simulation)|worker)/,
      /review\/review/,
      /storage\/map-file/,
      /ui\/screens\/(help|scores|\w+\/open)/,
    ],
  },
];

/** Gives each source file its part's number. A library has none, so each part takes just what it uses of it. */
function ownersOf(entry, inputs) {
  const owners = new Map();
  for (const number of PARTS.keys()) {
    const doors = PARTS.slice(number + 1).flatMap((part) => part.doors);
    const isOpen = (path) => !doors.some(({ source }) => new RegExp(`^src/${source}\\.ts$`).test(path));
    const reached = new Set([entry]);
    for (const path of reached) {
      if (!owners.has(path)) owners.set(path, number);
      for (const next of inputs[path].imports)
        if (next.path.startsWith("src/") && isOpen(next.path)) reached.add(next.path);
    }
  }
  return owners;
}

/** What stands in for a module of another part. Names are copied, as a getter at each use would slow hot code. */
function standIn(path, source, names, owner, user) {
  const module = `require("./${PARTS[owner].file}").modules["${path}"]()`;
  if (owner < user) return `export const { ${names} } = ${module};`;
  const functions = names.filter((name) => new RegExp(`^export (async )?function ${name}\\b`, "m").test(source));
  return functions.map((name) => `export const ${name} = (...all) => ${module}.${name}(...all);`).join("\n");
}

/** Takes esbuild's options for the program as one file, and writes the parts in its place. */
export async function buildParts({ entryPoints: [entry], outfile, ...options }) {
  const folder = dirname(outfile);
  const root = options.absWorkingDir;
  const survey = { ...options, write: false, metafile: true, outdir: folder };
  const { inputs } = (await build({ ...survey, entryPoints: [entry] })).metafile;
  const owners = ownersOf(entry, inputs);
  const borrowedBy = ([path, user]) =>
    inputs[path].imports.map((next) => next.path).filter((next) => (owners.get(next) ?? user) !== user);
  const shared = [...new Set([...owners].flatMap(borrowedBy))];
  const alone = { ...survey, entryPoints: shared, bundle: false, external: [], format: "esm" };
  const { outputs } = (await build(alone)).metafile;
  const modules = new Map(Object.values(outputs).map((output) => [join(root, output.entryPoint), output]));

  const buildPart = ({ file }, number) => {
    const link = async ({ path }) => {
      const { entryPoint, exports } = modules.get(path) ?? {};
      const owner = owners.get(entryPoint) ?? number;
      if (owner !== number)
        return { contents: standIn(entryPoint, await readFile(path, "utf8"), exports, owner, number) };
    };
    const lent = shared.filter((path) => owners.get(path) === number);
    const table = `exports.modules = { ${lent.map((path) => `"${path}": () => require("./${path}")`)} };`;
    return build({
      ...options,
      stdin: {
        contents: number === 0 ? `#!/usr/bin/env node\n${table} require("./${entry}");` : table,
        resolveDir: root,
      },
      outfile: join(folder, file),
      external: [...options.external, ...PARTS.map((part) => `./${part.file}`)],
      plugins: [{ name: "parts", setup: (bundler) => bundler.onLoad({ filter: /\.ts$/ }, link) }, ...options.plugins],
    });
  };
  await Promise.all(PARTS.map(buildPart));
}
