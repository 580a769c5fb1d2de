import { InputError } from "../../core/input-error.js";
import { HIT_POINTS, STATUS_LINE } from "./status.js";

/** The part of a screen that shows the map. `right` and `bottom` are just past it. */
export interface MapWindow {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const [MAP_COLUMNS, MAP_ROWS] = [80, 21];
/** The width of the status when the curses interface puts it beside the map. */
const SIDE_COLUMNS = 26;
const BORDER = /[x│|³]/;
const MENU = /\((end|\d+ of \d+)\)[ x│]*$/;

/** A row of the map can be full of letters too, but they make no words between spaces. */
function hasWords(line: string): boolean {
  const words = line.match(/(?<=^| )[A-Za-z][a-z']+(?=[,.:!?]*( |$))/g) ?? [];
  return line.includes("--More--") || words.filter((word) => new Set(word).size > 2 && /[eios]/.test(word)).length >= 2;
}

/** Messages and the text of a dumplog start at the left edge. */
function isProse(line: string): boolean {
  return /^ ?\S/.test(line) && (hasWords(line) || /^ ?["A-Z][a-z']*([,:!]? [A-Za-z]|[a-z][.:!?])/.test(line));
}

/** The curses interface can draw a border around each window. That of the map is the tallest that a map fits. */
function boxedWindow(lines: readonly string[]): MapWindow | undefined {
  const boxes = lines.flatMap((line, y) =>
    [...line.matchAll(/[q─Ä]{40,}|(?<=[-+])-{40,}(?=[-+])/g)].map(({ index: left, 0: edge }) => {
      let bottom = y + 1;
      while (BORDER.test(lines[bottom]?.charAt(left - 1) ?? "")) bottom++;
      return { left, top: y + 1, right: left + edge.length, bottom };
    }),
  );
  const heightOf = ({ top, bottom }: MapWindow): number => bottom - top;
  return boxes.filter((box) => heightOf(box) <= MAP_ROWS).sort((a, b) => heightOf(b) - heightOf(a))[0];
}

/** Of the runs of rows between status and prose, the map has the hero, lies by the status, or else has the most marks. */
function openWindow(lines: readonly string[], left: number, right: number, indent: number): MapWindow {
  const rows = lines.map((line) => line.slice(left, right));
  let best = { top: 0, bottom: 0, marks: 0 };
  let top = 0;
  for (const [y, row] of [...rows, undefined].entries()) {
    if (row !== undefined && !STATUS_LINE.test(row) && !isProse(row.slice(indent))) continue;
    const run = rows.slice(top, y).join("");
    const bonus = (run.includes("@") ? 1e6 : 0) + (STATUS_LINE.test(row ?? "") ? 1e3 : 0);
    const marks = run.replace(/[ A-Za-z]/g, "").length + (run.trim() === "" ? 0 : bonus);
    if (marks > best.marks) best = { top, bottom: y, marks };
    top = y + 1;
  }
  while (best.bottom - best.top > MAP_ROWS + 1 && rows[best.bottom - 1]?.trim() === "") best.bottom--;
  return { left, right, top: Math.max(best.top, best.bottom - MAP_ROWS), bottom: best.bottom };
}

/** Finds the map among the messages, the status, any other windows and the rest of a dumplog. */
export function findLayout(lines: readonly string[]): { window: MapWindow; status: string } {
  const menu = lines.findIndex((line) => MENU.test(line));
  if (menu >= 0) throw new InputError("a menu covers the map; close it and copy again", { line: menu + 1 });
  const at = lines.findIndex((line) => HIT_POINTS.test(line));
  const own = lines[at] ?? "";
  const column = own.search(HIT_POINTS);
  const isBeside = /hit ?points/i.test(own);
  const status = isBeside
    ? lines.map((line) => line.slice(column, column + SIDE_COLUMNS))
    : lines.slice(Math.max(0, at - 1), at + 2).filter((line) => STATUS_LINE.test(line));
  const isBoxed = BORDER.test(isBeside ? own.charAt(column - 1) : own.trimStart().charAt(0));
  const indent = Math.max(0, own.search(/\S/));
  const isLeft = column < SIDE_COLUMNS;
  const left = isBeside && isLeft ? column + SIDE_COLUMNS : 0;
  const right = isBeside && !isLeft ? column : left + MAP_COLUMNS + (isBeside ? 0 : indent);
  const window =
    (isBoxed ? boxedWindow(lines) : undefined) ??
    openWindow(lines, left, at < 0 ? Infinity : right, isBeside ? 0 : indent);
  const covered = lines.findIndex(
    (line, y) => y >= window.top && y < window.bottom && hasWords(line.slice(window.left, window.right)),
  );
  if (covered >= 0) throw new InputError("text covers the map; close it and copy again", { line: covered + 1 });
  // A border's letter would run into the first word.
  return { window, status: status.map((line) => (isBoxed ? line.replace(/^\s*x/, "") : line)).join("\n") };
}
