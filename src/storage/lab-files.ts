import { existsSync, mkdirSync, realpathSync, unwatchFile, watchFile, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../core/input-error.js";
import { fileError } from "./file-errors.js";
import { homePath, packagePath } from "./folders.js";

const WATCH_INTERVAL = 250;

/** Whether a file came with the program. */
export function isShipped(path: string): boolean {
  return existsSync(path) && realpathSync(path).startsWith(realpathSync(packagePath("maps")) + sep);
}

export function isSameFile(one: string, other: string): boolean {
  return resolve(one) === resolve(other);
}

/** Readers see the old file or the new one, never a part of either. */
export function writeMapText(path: string, text: string): void {
  try {
    writeFileAtomic.sync(path, text);
  } catch (error) {
    const isAstray = !existsSync(dirname(path));
    throw isAstray ? new InputError("no such folder", { file: dirname(path) }) : fileError(error, path);
  }
}

/** Writes a map to a new file in the home folder, and returns its path. */
export function rescueMapText(text: string): string {
  const folder = homePath("rescued");
  mkdirSync(folder, { recursive: true });
  for (let number = 1; ; number++) {
    const path = join(folder, `map-${number}.toml`);
    try {
      writeFileSync(path, text, { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** Polls the path, which follows an editor that replaces the file, and a link. Returns a function that stops it. */
export function watchMapFile(path: string, onChange: () => void): () => void {
  watchFile(path, { interval: WATCH_INTERVAL, persistent: false }, onChange);
  // The file may have changed between being read and being first polled.
  const firstLook = setTimeout(onChange, WATCH_INTERVAL).unref();
  return () => {
    clearTimeout(firstLook);
    unwatchFile(path, onChange);
  };
}
