import { InputError } from "../../core/input-error.js";
import { NameIndex } from "../../core/names.js";
import { quote } from "../../core/safe-text.js";

/** The rows of a grid, and all the text that a NetHack level file has before and after them. */
export interface FramedGrid {
  readonly before: string;
  readonly rows: readonly string[];
  readonly after: string;
}

/** A part of a level file. A level that is made of random rooms has no grid. */
interface NamedGrid {
  readonly name: string;
  readonly span: { readonly start: number; readonly end: number } | undefined;
}

const LEVEL_NAME = /^[ \t]*(?:MAZE|LEVEL)[ \t]*:[ \t]*"([^"\n]*)"/gm;
const GRID_START = /^[ \t]*MAP[ \t]*\n|\bmap[ \t]*(?:[(=]\s*)?\[\[(?:[ \t]*\n)?/g;
const GRID_END = /\n[ \t]*(?:ENDMAP|\]\])|\]\]|\n?$/g;

export function isLevelFile(file: string | undefined): boolean {
  return /\.(des|lua)$/i.test(file ?? "");
}

function spansIn(text: string): { start: number; end: number }[] {
  const [starts, ends] = [new RegExp(GRID_START.source, "gm"), new RegExp(GRID_END)];
  const spans = [];
  while (starts.test(text)) {
    const start = starts.lastIndex;
    ends.lastIndex = start;
    starts.lastIndex = ends.exec(text)?.index ?? text.length;
    spans.push({ start, end: starts.lastIndex });
  }
  return spans;
}

/** A level's name means its largest grid, and its other grids are numbered. The grids of a Lua file have only numbers. */
function namedGrids(text: string): NamedGrid[] {
  const spans = spansIn(text);
  const levels = [...text.matchAll(LEVEL_NAME)];
  if (levels.length === 0) return spans.map((span, index) => ({ name: `${index + 1}`, span }));
  let taken = 0;
  return levels.flatMap(([, name = ""], level): NamedGrid[] => {
    const first = taken;
    while ((spans[taken]?.start ?? Infinity) < (levels[level + 1]?.index ?? Infinity)) taken++;
    const own = spans.slice(first, taken);
    const [largest] = own.toSorted((a, b) => b.end - b.start - (a.end - a.start));
    if (largest === undefined) return [{ name, span: undefined }];
    return own.map((span, index) => ({ name: span === largest ? name : `${name}/${index + 1}`, span }));
  });
}

/** The names by which the grids of a level file can be chosen. */
export function levelNames(text: string): string[] {
  return namedGrids(text).flatMap(({ name, span }) => (span ? [name] : []));
}

/** Finds the grid of this name, or else the first. Text with none of a level file's markers is all grid. */
export function frameGrid(text: string, level?: string): FramedGrid {
  let [span = { start: 0, end: text.replace(/\n$/, "").length }] = spansIn(text);
  if (level !== undefined) {
    const grids = namedGrids(text);
    if (grids.length === 0) throw new InputError("there are no levels to choose from; this is not a level file");
    const chosen = NameIndex.of("level", grids).get(level);
    if (chosen.span === undefined) throw new InputError(`the level ${quote(chosen.name)} has no grid`);
    span = chosen.span;
  }
  const { start, end } = span;
  return { before: text.slice(0, start), rows: text.slice(start, end).split("\n"), after: text.slice(end) };
}
