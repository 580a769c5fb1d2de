import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../core/input-error.js";
import { onFile } from "./file-errors.js";
import { syncNow } from "./sync.js";

/** Text, bytes, or pieces of text that are made as they are written. */
export type FileContent = string | Uint8Array | Iterable<string>;

function fill(path: string, content: FileContent, mode: number | undefined): void {
  const descriptor = fs.openSync(path, "wx");
  try {
    const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    for (const piece of pieces) fs.writeFileSync(descriptor, piece);
    if (mode !== undefined) fs.fchmodSync(descriptor, mode);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function writeBeside(path: string, content: FileContent, mode: number | undefined): void {
  const draft = join(dirname(path), `.brainfire-${Math.random().toString(36).slice(2)}.part`);
  try {
    fill(draft, content, mode);
    fs.renameSync(draft, path);
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
  syncNow(path);
}

/**
 * Writes a file whole or not at all, and waits for the disk. A file that is already there is refused, unless `replace`
 * is set: then a link to it is followed, and its permissions are kept. Throws an `InputError` that names the file.
 */
export function writeWhole(path: string, content: FileContent, { replace = false } = {}): void {
  onFile(path, () => {
    if (!fs.existsSync(dirname(path))) throw new InputError("no such folder", { file: dirname(path) });
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (found !== undefined && !replace) throw new InputError("file already exists", { file: path });
    writeBeside(found === undefined ? path : fs.realpathSync(path), content, found?.mode);
  });
}
