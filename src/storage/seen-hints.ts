import { readFileSync } from "node:fs";
import { homePath } from "./folders.js";
import { appendText } from "./ledger.js";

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
  appendText(homePath(FILE), `\n${id}`);
}
