import { basename } from "node:path";
import { printable } from "../../core/safe-text.js";
import type { GameFile } from "../../storage/recordings.js";
import { capitalised } from "../../text/names.js";

/** "Wizard, depth 3, T:412", or what is wrong with the file. */
export function saveLabel({ summary, path }: GameFile): string {
  if (summary === null) return printable(`Damaged: ${basename(path)}`);
  return printable(`${summary.role ?? "Hero"}, depth ${summary.depth}, T:${summary.turn}`);
}

export function saveDetails({ summary, problem, played }: GameFile): string {
  if (summary === null) return capitalised(`${problem}. Whatever is whole will be recovered, and the file kept.`);
  return printable(`Seed ${summary.seed.slice(0, 40)}, last played ${played.toISOString().slice(0, 10)}.`);
}
