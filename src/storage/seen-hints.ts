import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { homePath } from "./folders.js";

// The file holds one hint's id a line. Trouble with it is not worth a word: at worst a hint is shown again.
const FILE = "seen-hints-1.txt";

export function loadSeenHints(): Set<string> {
  try {
    return new Set(
      readFileSync(homePath(FILE), "utf8")
        .toLowerCase()
        .match(/[a-z-]+/g),
    );
  } catch {
    return new Set();
  }
}

export function rememberHint(id: string): void {
  const file = homePath(FILE);
  try {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, `\n${id}`);
  } catch {
    // See above.
  }
}
