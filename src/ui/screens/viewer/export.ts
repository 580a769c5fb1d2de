import { closeSync, existsSync, openSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../../core/input-error.js";
import { Playback } from "../../../formats/recordings/playback.js";
import type { Recording } from "../../../formats/recordings/read.js";
import { scriptOf } from "../../../formats/recordings/to-script.js";
import { fileError } from "../../../storage/file-errors.js";
import { castLines } from "./cast.js";

function writeNew(path: string, lines: Iterable<string>): void {
  try {
    const descriptor = openSync(path, "wx");
    try {
      for (const line of lines) writeFileSync(descriptor, `${line}\n`);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw fileError(error, path);
  }
}

// Each of these returns the paths that it wrote, and never writes over a file.

/** A game on a map also gets that map, beside the script. */
export function exportScript(recording: Recording, path: string): string[] {
  const mapPath = `${path.replace(/\.[^./\\]*$/, "")}.map.toml`;
  const files = new Map([[path, scriptOf(recording, basename(mapPath))]]);
  if (recording.mapText !== null) files.set(mapPath, recording.mapText);
  for (const file of files.keys()) if (existsSync(file)) throw new InputError("file already exists", { file });
  for (const [file, text] of files) writeNew(file, [text.trimEnd()]);
  return [...files.keys()];
}

export function exportCast(recording: Recording, path: string, ascii: boolean): string[] {
  writeNew(path, castLines(new Playback(recording), ascii));
  return [path];
}
