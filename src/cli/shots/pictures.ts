import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { MIB, readFileBytes } from "../../storage/read-text.js";
import { writeWhole } from "../../storage/write-whole.js";
import { PICTURE_START } from "../../ui/pictures/svg.js";
import { print } from "../output.js";
import type { ShotCase } from "./shot.js";

const LARGEST_PICTURE = 64 * MIB;

function isOurPicture(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  return readFileBytes(path, LARGEST_PICTURE).toString("utf8", 0, PICTURE_START.length) === PICTURE_START;
}

/** A picture is made to be shown to others, so it leaves out the folders of a file's path. */
export function pictureTitle({ position, title }: ShotCase): string {
  return position.map.name ?? basename(title);
}

/** A picture may replace an earlier one of ours, and no other file. */
export function savePicture(path: string, svg: string): void {
  if (path === "-") print(svg);
  else writeWhole(path, svg, { replace: isOurPicture(path) });
}
