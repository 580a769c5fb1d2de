import { existsSync } from "node:fs";
import { printable } from "../../core/safe-text.js";
import { listShelf } from "../../storage/recordings.js";
import { SavedSession } from "../../storage/saved-session.js";

let latestShare: string | undefined;

/** Keeps a solved puzzle's line, which is easier to copy once the screen has gone. */
export function keepToShare(line: string | undefined): void {
  latestShare = line ?? latestShare;
}

export function partingLines(): string[] {
  return [...recordingNote(), ...(latestShare === undefined ? [] : [`To share: ${latestShare}`])];
}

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
