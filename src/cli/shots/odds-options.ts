import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../core/input-error.js";
import { MIB, readFileBytes } from "../../storage/read-text.js";
import { writeWhole } from "../../storage/write-whole.js";
import { PICTURE_START } from "../../ui/pictures/svg.js";
import { print, printError } from "../output.js";
import { screenLines } from "./screen.js";
import type { ShotCase, ShotOptions } from "./shot.js";

export interface OddsOptions extends ShotOptions {
  readonly all?: boolean;
  readonly vary?: readonly string[];
  readonly show?: readonly string[];
  readonly csv?: boolean;
  readonly histogram?: boolean;
  readonly svg?: string;
}

/** Whether the result is a table with a row for each case. A histogram's CSV has a row for each total instead. */
export function isSweep({ vary, show, csv, histogram }: OddsOptions, maps: number): boolean {
  return vary !== undefined || show !== undefined || (csv === true && (!histogram || maps > 1));
}

export function checkOptions(options: OddsOptions, maps: number): void {
  if (options.svg === "-" && (options.json || options.csv))
    throw new InputError("--svg - takes up the whole output; give it a file");
  if (/\.(png|jpe?g|gif|webp|pdf)$/i.test(options.svg ?? ""))
    throw new InputError("--svg writes only SVG; end the name in .svg");
  if (options.svg !== undefined && maps > 1 && !isSweep(options, maps))
    throw new InputError("--svg draws one map at a time");
}

export function checkAim({ isGlance, origin }: ShotCase, { vary, show, csv, histogram, svg }: OddsOptions): void {
  if (isGlance && (vary ?? show ?? csv ?? histogram ?? svg) !== undefined)
    throw new InputError('a table or a picture needs an aimed action, as in --do "zap lightning ne"', origin);
}

/** CSV and SVG have no place for a screen's doubts, so those go to standard error. */
export function warnOfDoubts(shot: ShotCase, { csv, svg }: OddsOptions): void {
  if (shot.position.isScreen && (csv || svg === "-")) printError(screenLines(shot).join("\n").trim());
}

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
