/** Lines up rows of cells. Columns whose numbers are in `leftAligned` hold words; the rest hold figures. */
export function table(rows: readonly (readonly string[])[], leftAligned: readonly number[] = [0]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  const pad = (cell: string, column: number): string =>
    leftAligned.includes(column) ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
