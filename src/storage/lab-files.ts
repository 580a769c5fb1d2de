import { accessSync, constants, existsSync, realpathSync, statSync, unwatchFile, watchFile } from "node:fs";
import { sep } from "node:path";
import { packagePath } from "./folders.js";

const WATCH_INTERVAL = 250;

/** Whether a file came with the program. */
export function isShipped(path: string): boolean {
  return existsSync(path) && realpathSync(path).startsWith(realpathSync(packagePath("maps")) + sep);
}

/** Replacing a file needs only the right to write its folder, so the file's own rights have to be asked for. */
export function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & 0o222) === 0;
  } catch {
    return true;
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
