import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { describe, expect, it } from "vitest";

const ENGINE = ["core", "engine"];
const GAME = [...ENGINE, "content", "levels", "odds", "text", "game"];

/** What each folder of src/ may import, besides itself. */
const ALLOWED = {
  core: [],
  engine: ["core"],
  content: ENGINE,
  odds: ENGINE,
  levels: [...ENGINE, "content"],
  text: [...ENGINE, "content", "odds"],
  game: GAME,
  bots: GAME,
  library: [...GAME, "storage"],
  "index.ts": [...GAME, "library", "storage"],
  storage: GAME,
  ui: [...GAME, "bots", "storage"],
  cli: [...GAME, "bots", "library", "storage", "ui"],
};
const WITH_A_MACHINE = ["storage", "library", "ui", "cli"];

const files = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".d.ts"))
  .map((file) => {
    const source = readFileSync(join("src", file), "utf8");
    const imports = [...source.matchAll(/(?:from|import\(?) ?"([^"]+)"/g)].map(([, path]) => path);
    return { file, layer: file.split(sep)[0], source, imports };
  });

describe("the source", () => {
  it("imports one way", () => {
    const wrong = files.flatMap(({ file, layer, imports }) =>
      imports
        .filter((path) => path.startsWith("."))
        .map((path) => relative("src", join("src", dirname(file), path)).split(sep)[0])
        .filter((target) => target !== ".." && target !== layer && !ALLOWED[layer].includes(target))
        .map((target) => `${file} imports ${target}`),
    );
    expect(wrong).toEqual([]);
  });

  it("keeps the terminal, the clock, the disk and unseeded chance out of the game", () => {
    const MACHINE =
      /"node:(?!zlib|crypto|buffer)|from "blessed|\bprocess\.|\bDate\.now|new Date\(\)|performance\.now|Math\.random/;
    const wrong = files.filter(
      ({ layer, source }) => !WITH_A_MACHINE.includes(layer) && MACHINE.test(source.replace(/\/\*[\s\S]*?\*\//g, "")),
    );
    expect(wrong.map(({ file }) => file)).toEqual([]);
  });

  it("uses blessed in the terminal adapter alone", () => {
    const users = files.filter(({ imports }) => imports.some((path) => path.startsWith("blessed")));
    expect(new Set(users.map(({ file }) => dirname(file)))).toEqual(new Set([join("ui", "terminal")]));
  });
});
