import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { describe, expect, it } from "vitest";

const ENGINE = ["core", "engine"];
const MAPS = [...ENGINE, "content", "formats/toml", "formats/maps"];
const PLAY = [...MAPS, "dungeon", "odds", "text", "formats/actions", "formats/screens", "play"];
const FORMATS = [...PLAY, "formats/stored", "formats/scripts", "formats/recordings"];

/** What each folder of src/ may import, besides itself. */
const ALLOWED = {
  core: [],
  engine: ["core"],
  content: ENGINE,
  odds: ENGINE,
  text: [...ENGINE, "content", "odds"],
  "formats/toml": ["core"],
  "formats/maps": MAPS,
  "formats/screens": MAPS,
  "formats/actions": [...ENGINE, "content"],
  dungeon: MAPS,
  play: PLAY,
  "formats/stored": PLAY,
  "formats/scripts": [...PLAY, "formats/stored"],
  "formats/recordings": FORMATS,
  bots: FORMATS,
  review: [...FORMATS, "bots"],
  puzzles: [...PLAY, "formats/stored"],
  storage: [...FORMATS, "puzzles"],
  api: [...FORMATS, "puzzles", "storage"],
  "index.ts": [...FORMATS, "api", "storage"],
  ui: [...FORMATS, "puzzles", "bots", "review", "storage"],
  cli: [...FORMATS, "puzzles", "bots", "review", "api", "storage", "ui"],
};
const WITH_A_MACHINE = ["storage", "api", "ui", "cli"];

function layerOf(file) {
  const [top, inner] = file.split(sep);
  return top === "formats" ? `formats/${inner}` : top;
}

const files = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".d.ts"))
  .map((file) => {
    const source = readFileSync(join("src", file), "utf8");
    const imports = [...source.matchAll(/(?:from|import\(?) ?"([^"]+)"/g)].map(([, path]) => path);
    return { file, layer: layerOf(file), source, imports };
  });

describe("the source", () => {
  it("imports one way", () => {
    const wrong = files.flatMap(({ file, layer, imports }) =>
      imports
        .filter((path) => path.startsWith("."))
        .map((path) => layerOf(relative("src", join("src", dirname(file), path))))
        .filter((target) => target !== ".." && target !== layer && !ALLOWED[layer].includes(target))
        .map((target) => `${file} imports ${target}`),
    );
    expect(wrong).toEqual([]);
  });

  it("has no import circle in the command line", () => {
    const targetsOf = ({ file, imports }) => imports.map((path) => join(dirname(file), path).replace(/js$/, "ts"));
    let left = files.filter(({ layer }) => layer === "cli");
    // Files that import none of the others are dropped in turn, which leaves the circles and what leads to them.
    for (let count = 0; count !== left.length; ) {
      count = left.length;
      left = left.filter((source) => left.some(({ file }) => targetsOf(source).includes(file)));
    }
    expect(left.map(({ file }) => file)).toEqual([]);
  });

  it("exports no two types of one name", () => {
    const names = files.flatMap(
      ({ source }) => source.match(/(?<=^export (abstract )?(interface|type|class) )\w+/gm) ?? [],
    );
    expect(names.length).toBeGreaterThan(100);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it("keeps the terminal, the clock, the disk and unseeded chance out of the game", () => {
    const MACHINE =
      /"node:(?!zlib|crypto|buffer)|from "blessed|\bprocess\.|\bDate\.now|new Date\(\)|performance\.now|Math\.random/;
    const wrong = files.filter(
      ({ layer, source }) => !WITH_A_MACHINE.includes(layer) && MACHINE.test(source.replace(/\/\*[\s\S]*?\*\//g, "")),
    );
    expect(wrong.map(({ file }) => file)).toEqual([]);
  });

  it("has no circle of imports between screens", () => {
    const screenOf = (file) => /^ui.screens.([^./\\]+)/.exec(file)?.[1];
    const opens = new Map();
    for (const { file, imports } of files) {
      const targets = imports.map((path) => screenOf(join(dirname(file), path)));
      const others = targets.filter((target) => target !== undefined && target !== screenOf(file));
      opens.set(screenOf(file), [...(opens.get(screenOf(file)) ?? []), ...others]);
    }
    const circlesFrom = (trail) =>
      [...new Set(opens.get(trail.at(-1)))].flatMap((next) =>
        trail.includes(next) ? [[...trail, next].join(" > ")] : circlesFrom([...trail, next]),
      );
    expect(opens.get("title")).toContain("help");
    expect([...opens.keys()].filter(Boolean).flatMap((screen) => circlesFrom([screen]))).toEqual([]);
  });

  it("uses blessed in the terminal adapter alone", () => {
    const users = files.filter(({ imports }) => imports.some((path) => path.startsWith("blessed")));
    expect(new Set(users.map(({ file }) => dirname(file)))).toEqual(new Set([join("ui", "terminal")]));
  });
});
