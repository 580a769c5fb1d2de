import { stringify } from "csv-stringify/sync";
import { printable } from "../../core/safe-text.js";
import type { Column, Sweep } from "./sweep.js";

type CsvValue = string | number | boolean;

/** A spreadsheet must take a name as text, even if it starts like a formula. A negative number is no such name. */
export function csvOf(rows: readonly (readonly CsvValue[])[]): string {
  const text = (name: string): string => printable(name).replace(/^\s*[=+\-@＝＋－＠]/, "'$&");
  return stringify([...rows], { cast: { string: text, boolean: String } });
}

export function sweepCsv({ keys, cases }: Sweep, columns: readonly Column[]): string {
  const hasRefusals = cases.some(({ refused }) => refused !== undefined);
  return csvOf([
    [...keys, ...columns.map(({ name }) => name), ...(hasRefusals ? ["refused"] : [])],
    ...cases.map(({ settings, refused }, row) => [
      ...settings,
      ...columns.map(({ values }) => (refused === undefined ? (values[row] ?? 0) : "")),
      ...(hasRefusals ? [refused ?? ""] : []),
    ]),
  ]);
}
