import { existsSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../../core/input-error.js";
import { clipOf } from "../../../formats/recordings/clip.js";
import { Playback } from "../../../formats/recordings/playback.js";
import type { Recording } from "../../../formats/recordings/read.js";
import { scriptOf } from "../../../formats/recordings/to-script.js";
import { isAtStake } from "../../../storage/ranking.js";
import { MIB, readTextFile } from "../../../storage/read-text.js";
import { writeWhole } from "../../../storage/write-whole.js";
import { castLines } from "../../cast.js";
import { castFrames } from "./cast.js";

export interface ExportOptions {
  /** A range, such as "40..60". */
  readonly turns?: string | undefined;
  /** Whether to show what the hero did not see. */
  readonly reveal?: boolean | undefined;
  readonly ascii?: boolean | undefined;
  /** Takes the export when its path is `-`. */
  readonly print?: ((text: string) => void) | undefined;
}

const KEPT_SECRET = "what the hero has not seen stays hidden until this ranked run is over";

/** A map is its maker's own, and keeps no secrets. */
export const revealsUnasked = ({ about }: Recording): boolean => typeof about?.map === "string";

function deliver(path: string, pieces: Iterable<string>, { print }: ExportOptions): string[] {
  if (path === "-" && print !== undefined) {
    for (const piece of pieces) print(piece);
    return [];
  }

  writeWhole(path, pieces);
  return [path];
}

// Each of these returns the paths that it wrote. It writes all or nothing, and never over a file.

/** A game on a map also gets that map, beside the script. A script always begins where the game did. */
export function exportScript(recording: Recording, path: string, options: ExportOptions = {}): string[] {
  const { steps, mapText } = recording;
  const isThere = (place: string) => existsSync(place) && readTextFile(place, 16 * MIB) === mapText;
  let mapPath = `${path === "-" ? "replay" : path.replace(/\.[^./\\]*$/, "")}.map.toml`;
  // A script that is piped has no name to give its map, so that takes the first that is free.
  for (let number = 2; path === "-" && mapText !== null && existsSync(mapPath) && !isThere(mapPath); number++)
    mapPath = `replay-${number}.map.toml`;
  const clipped = { ...recording, steps: steps.slice(0, clipOf(steps, options.turns).last + 1) };
  const script = [scriptOf(clipped, basename(mapPath))];
  if (mapText === null || isThere(mapPath)) return deliver(path, script, options);
  writeWhole(mapPath, mapText);
  try {
    return [...deliver(path, script, options), mapPath];
  } catch (error) {
    rmSync(mapPath);
    throw error;
  }
}

/** A playback that shows everything if `reveal`, unless that would spoil a ranked run. */
function playbackOf(recording: Recording, reveal = revealsUnasked(recording)): Playback {
  if (reveal && isAtStake(recording.about)) throw new InputError(KEPT_SECRET);
  return new Playback(recording, reveal);
}

export function exportCast(recording: Recording, path: string, options: ExportOptions = {}): string[] {
  const playback = playbackOf(recording, options.reveal);
  const { ascii = false } = options;
  const frames = castFrames(playback, clipOf(recording.steps, options.turns), ascii);
  return deliver(path, castLines(`Brainfire, seed ${playback.seed}`, frames, ascii), options);
}
