import { printable } from "../../core/safe-text.js";
import type { Setting } from "../../formats/maps/variation.js";
import { type Figures, UNTOUCHED } from "../../odds/figures.js";
import { finePercent, meanText } from "./numbers.js";
import { table } from "./table.js";

/** One figure of every case. Its name is its place in the JSON, with "hero" for the hero's square. */
export interface Column {
  readonly name: string;
  /** By case. A figure that a case leaves out is 0. */
  readonly values: (number | undefined)[];
}

export interface SweepCase {
  /** A value for each key. */
  readonly settings: readonly Setting[];
  /** Why the case has no figures. */
  readonly refused?: string;
}

const MEANS = /\.(damage|blinded|lost\..*|burnt\..*)$|^chargesGained$/;
const BOUNDS = /\.(least|most)$/;
/** What CSV holds for each creature even if it is always 0. */
const CORE = /\.(hit|killed|damage)$/;
/** What a table or a chart shows unless it is told otherwise. */
const USUAL =
  /\.(hit|killed|damage|blindChance|packLoss|least|most|statuses\.(asleep|stunned))$|^spell.*psi bolt$|^psiMessages\./;

export function isChance({ name }: Column): boolean {
  return !MEANS.test(name) && !BOUNDS.test(name);
}

function cellText(column: Column, value: number): string {
  if (BOUNDS.test(column.name)) return `${value}`;
  return isChance(column) ? finePercent(value) : meanText(value, /lost|burnt/.test(column.name) ? 3 : 1);
}

/** The figures of many cases, side by side. */
export class Sweep {
  readonly cases: SweepCase[] = [];
  private readonly byName = new Map<string, Column>();
  private readonly shown: readonly string[];

  /** `shown` holds parts of the names of the figures that are wanted. */
  constructor(
    readonly keys: readonly string[],
    shown: readonly string[],
  ) {
    this.shown = shown.map((part) => part.toLowerCase());
  }

  refuse(settings: readonly Setting[], refused: string): void {
    this.cases.push({ settings, refused });
  }

  add(settings: readonly Setting[], { creatures, squares, estimated, ...rest }: Figures, heroSquare: string): void {
    for (const [square, own] of Object.entries({ [heroSquare]: UNTOUCHED, ...creatures })) {
      const totals = Object.keys(own.histogram ?? {}).map(Number);
      this.note(square === heroSquare ? "hero" : square, own);
      if (totals.length > 0)
        this.note(square === heroSquare ? "hero" : square, { least: totals[0], most: totals.at(-1) });
    }
    for (const [name, value] of Object.entries(rest)) this.note(name, value);
    if (estimated) this.note("estimated", 1);
    if (this.shown.some((part) => part.includes("squares"))) this.note("squares", squares);
    this.cases.push({ settings });
  }

  /** Those asked for, in that order. Otherwise those that are not all 0, or only the usual ones among them. */
  columns(wantsAll: boolean): Column[] {
    const all = [...this.byName.values()];
    const owners = [...new Set(["hero", ...all.map(ownerOf)])];
    all.sort((a, b) => owners.indexOf(ownerOf(a)) - owners.indexOf(ownerOf(b)));
    const named = this.shown.flatMap((part) => {
      const exact = all.filter(({ name }) => name.toLowerCase() === part);
      return exact.length > 0 ? exact : all.filter(({ name }) => name.toLowerCase().includes(part));
    });
    const isWanted = ({ name, values }: Column): boolean =>
      wantsAll
        ? CORE.test(name) || values.some(Boolean)
        : name === "hero.hit" || (USUAL.test(name) && values.some(Boolean));
    const usual = all.filter(isWanted);
    const columns = this.shown.length > 0 ? named : usual;
    return [...new Set([...columns, ...all.filter(({ name }) => name === "estimated")])];
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  private note(name: string, value: unknown): void {
    if (typeof value === "number") {
      const column = this.byName.get(name) ?? { name, values: [] };
      column.values[this.cases.length] = value;
      this.byName.set(name, column);
    } else for (const [field, inner] of Object.entries(Object(value))) this.note(`${name}.${field}`, inner);
  }
}

function ownerOf({ name }: Column): string {
  return name.slice(0, name.indexOf("."));
}

/** A name in short lines, so that its column stays narrow. */
function headingLines(name: string): string[] {
  return name.split(/\.(?=.)/).flatMap((part) => part.match(/\S.{0,10}(?= |$)|\S+/g) ?? []);
}

export function sweepTable({ keys, cases }: Sweep, columns: readonly Column[]): string[] {
  const headings = [...keys.map((key) => [key]), ...columns.map(({ name }) => headingLines(name))];
  const height = Math.max(...headings.map(({ length }) => length));
  const top = Array.from({ length: height }, (_, line) => headings.map((lines) => lines[line] ?? ""));
  const rows = cases.map(({ settings, refused }, row) => [
    ...settings.map((setting) => printable(`${setting}`)),
    ...(refused === undefined ? columns.map((column) => cellText(column, column.values[row] ?? 0)) : []),
  ]);
  const worded = keys.flatMap((_, key) => (cases.some(({ settings }) => typeof settings[key] !== "number") ? key : []));
  return table([...top.map((cells) => cells.map(printable)), ...rows], worded).map((line, index) => {
    const refused = cases[index - height]?.refused;
    return refused === undefined ? line : `${line}  (${refused})`;
  });
}
