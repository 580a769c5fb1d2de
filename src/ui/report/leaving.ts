import { existsSync } from "node:fs";
import { printable } from "../../core/safe-text.js";
import { listShelf } from "../../storage/recordings.js";
import { SavedSession } from "../../storage/saved-session.js";

/** Where the recording of the game just left is, for the terminal to keep. */
export function recordingNote(): string[] {
  const file = SavedSession.latest?.recordingFile;
  if (file === undefined || !existsSync(file)) return [];
  const isLast = listShelf("saves", "recordings")[0]?.path === file;
  return [`Recording: ${printable(file)}`, ...(isLast ? ["Watch it with: brainfire replay last"] : [])];
}
