import { existsSync } from "node:fs";
import { printable } from "../../core/safe-text.js";
import { listShelf } from "../../storage/recordings.js";
import { SavedSession } from "../../storage/saved-session.js";

/** How the game just left ended and where its recording is, for the terminal to keep. */
export function recordingNote(): string[] {
  const file = SavedSession.latest?.recordingFile;
  if (file === undefined || !existsSync(file)) return [];
  const isLast = listShelf("saves", "recordings")[0]?.path === file;
  const share = SavedSession.latest?.ending()?.share;
  return [
    ...(share === undefined ? [] : [share]),
    `Recording: ${printable(file)}`,
    ...(isLast ? ["Watch it with: brainfire replay last"] : []),
  ];
}
