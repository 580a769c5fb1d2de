import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { freshHome } from "../shell/home.js";

export const releasedFile = (name) => readFileSync(new URL(`../fixtures/0.1.0/${name}`, import.meta.url));

const unpacked = new Map();

export function unpackedFile(name) {
  if (!unpacked.has(name)) unpacked.set(name, brotliDecompressSync(releasedFile(`${name}.br`)));
  return unpacked.get(name);
}

export const RELEASED_SAVES = `${releasedFile("saves.jsonl")}`
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const WON_RECORDING = "2027-01-04-115525-yixr50.rec";

/** Gives this test a home with one file on a shelf, and returns the file's path. */
export function homeWith(shelf, name, bytes) {
  const folder = join(freshHome(), shelf);
  mkdirSync(folder);
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

export function homeWithReleasedSave(name) {
  const { file, bytes } = RELEASED_SAVES.find((save) => save.name === name);
  return homeWith("saves", file, unpackedFile(file).subarray(0, bytes));
}
