import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/input-error.js";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  EISDIR: "this is a folder, not a file",
  ERR_ENCODING_INVALID_ENCODED_DATA: "this is not UTF-8 text; save it as UTF-8",
  ERR_INVALID_ARG_VALUE: "this is not a possible file name",
};

/** What to call a path in a message. */
export function fileLabel(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A failed read or write in words. Any other error is thrown on. */
function reasonOf(error: unknown): string {
  const { code = "", errno = 0 } = error as NodeJS.ErrnoException;
  const reason = REASONS[code] ?? getSystemErrorMap().get(errno)?.[1];
  if (reason === undefined) throw error;
  return reason;
}

/** Does something to a file. If the disk refuses, it throws an `InputError` that names the file. */
export function onFile<T>(path: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    throw new InputError(reasonOf(error), { file: fileLabel(path) });
  }
}

/** Says what is wrong with a file or the disk. Any other error is thrown on. */
export function troubleOf(error: unknown): string {
  return error instanceof InputError ? error.reason : reasonOf(error);
}

/** Does something to a file, and returns the disk's complaint in place of throwing it. */
export function diskTrouble(path: string, use: () => void): string | null {
  try {
    use();
    return null;
  } catch (error) {
    return `${path}: ${troubleOf(error)}`;
  }
}
