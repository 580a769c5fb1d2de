import { diskTrouble } from "./file-errors.js";
import { fileLate } from "./filing.js";
import { type GameFile, listShelf, readRecordingBytes } from "./recordings.js";
import { isMarkedEnded } from "./save-file.js";

/** Older saves are listed without being opened. */
export const CHECKED_SAVES = 20;

/** Unfinished games, the latest played first. */
export function listSaves(): GameFile[] {
  return listShelf("saves").filter((save, index) => {
    const { path, played } = save;
    const isOver =
      isMarkedEnded(path) || (index < CHECKED_SAVES && (save.summary?.standing ?? "playing") !== "playing");
    // The program was stopped, or the disk was full, between the last action and the end of filing.
    return !isOver || diskTrouble(path, () => fileLate(path, readRecordingBytes(path), played)) !== null;
  });
}
