import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError } from "../core/input-error.js";
import { fileLabel, onFile } from "./file-errors.js";

export const KIB = 1024;
export const MIB = 1024 * KIB;

const CHUNK = 64 * KIB;
const STANDARD_INPUT = 0;

/** Reads a UTF-8 file, or standard input for `-`, and refuses one of more than `limit` bytes. A BOM is dropped. */
export function readTextFile(path: string, limit: number): string {
  return textOf(readFileBytes(path, limit), path);
}

export function readFileBytes(path: string, limit: number): Buffer {
  return onFile(path, () => readBytes(path, limit));
}

export function textOf(bytes: Uint8Array, path: string): string {
  return onFile(path, () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
}

/** The size is only a first guess: a pipe or a device has none. */
function readBytes(path: string, limit: number): Buffer {
  const descriptor = path === "-" ? STANDARD_INPUT : openSync(path, "r");
  try {
    let bytes = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, limit) + 1);
    for (let total = 0; total <= limit; ) {
      if (total === bytes.length) bytes = Buffer.concat([bytes], 2 * total + CHUNK);
      const count = readSync(descriptor, bytes, total, bytes.length - total, null);
      if (count === 0) return bytes.subarray(0, total);
      total += count;
    }
    const size = limit >= MIB ? `${limit / MIB} MiB` : `${limit / KIB} KiB`;
    throw new InputError(`too large; the limit is ${size}`, { file: fileLabel(path) });
  } finally {
    if (descriptor !== STANDARD_INPUT) closeSync(descriptor);
  }
}
