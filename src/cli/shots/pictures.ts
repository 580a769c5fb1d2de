import { existsSync } from "node:fs";
import { readMapText } from "../../storage/map-file.js";
import { writeWhole } from "../../storage/write-whole.js";
import { PICTURE_START } from "../../ui/pictures/svg.js";
import { print } from "../output.js";

/** A picture may replace an earlier one of ours, and no other file. */
export function savePicture(path: string, svg: string): void {
  if (path === "-") print(svg);
  else writeWhole(path, svg, { replace: existsSync(path) && readMapText(path).startsWith(PICTURE_START) });
}
