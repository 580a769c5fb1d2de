import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { onFile } from "./file-errors.js";
import { homePath } from "./folders.js";
import { writeWhole } from "./write-whole.js";

// While a map has unsaved edits, the lab keeps a copy of it here, so that not even a kill loses them.

/** The start of the names of all copies of one map. */
export function rescuePrefix(path: string | undefined, level = ""): string {
  if (path === undefined) return "untitled-";
  const name = parse(path).name.replace(/[^\p{L}\d-]+/gu, "_");
  const hash = createHash("sha256").update(`${resolve(path)}\n${level}`);
  return `${name.slice(0, 40)}-${hash.digest("hex").slice(0, 8)}-`;
}

/** A path with no extension, which no other lab on the same map will use. */
export function newRescueStem(prefix: string): string {
  return homePath("rescued", prefix + randomBytes(3).toString("hex"));
}

export function writeRescue(path: string, text: string): void {
  onFile(homePath("rescued"), () => mkdirSync(homePath("rescued"), { recursive: true }));
  writeWhole(path, text, { replace: true });
}

export function dropRescue(path: string): void {
  onFile(path, () => rmSync(path, { force: true }));
}

export function changedAt(path: string): number {
  return existsSync(path) ? statSync(path).mtimeMs : 0;
}

/** The newest copy whose name starts so. */
export function findRescue(prefix: string): string | undefined {
  const folder = homePath("rescued");
  const isCopy = (name: string) => name.startsWith(prefix) && /^[\da-f]{6}\.[a-z]+$/i.test(name.slice(prefix.length));
  const names = existsSync(folder) ? onFile(folder, () => readdirSync(folder)) : [];
  const copies = names.filter(isCopy).map((name) => join(folder, name));
  return onFile(folder, () => copies.sort((a, b) => changedAt(b) - changedAt(a))[0]);
}
