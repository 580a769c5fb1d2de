/** By the sides that a wall joins: 1 north, 2 east, 4 south, 8 west. */
const LINES = "■│─└││┌├─┘─┴┐┤┬┼";
const ASCII_LINES = "-|--||-|-----|--";
const EAST = 2;

type Rows = readonly string[];

const isWall = (glyph = "?"): boolean => "-+'FSD".includes(glyph);
const isOpen = (glyph = "?"): boolean => glyph !== "-" && glyph !== " " && glyph !== "?";

/** Two walls are joined only along a face that can be seen, so a thick wall is an outline and not a lattice. */
function joins(rows: Rows, x: number, y: number, dx: number, dy: number): boolean {
  const neighbour = rows[y + dy]?.[x + dx];
  if (!isWall(neighbour)) return false;
  return (
    neighbour !== "-" ||
    isOpen(rows[y + dx]?.[x + dy]) ||
    isOpen(rows[y - dx]?.[x - dy]) ||
    isOpen(rows[y + dy + dx]?.[x + dx + dy]) ||
    isOpen(rows[y + dy - dx]?.[x + dx - dy])
  );
}

export function wallSides(rows: Rows, x: number, y: number): number {
  return (
    (joins(rows, x, y, 0, -1) ? 1 : 0) |
    (joins(rows, x, y, 1, 0) ? EAST : 0) |
    (joins(rows, x, y, 0, 1) ? 4 : 0) |
    (joins(rows, x, y, -1, 0) ? 8 : 0)
  );
}

export function wallGlyph(sides: number, ascii: boolean): string {
  return (ascii ? ASCII_LINES : LINES).charAt(sides);
}

/** What continues a wall across the second cell of a wide square. */
export function wallFiller(sides: number): string {
  return sides & EAST ? "─" : " ";
}

/** Whether a solid square touches open ground. Rock that no ray can reach is only clutter. */
export function isExposed(rows: Rows, x: number, y: number): boolean {
  for (let near = Math.max(0, y - 1); near <= y + 1 && near < rows.length; near++) {
    const row = rows[near] ?? "";
    if (isOpen(row[Math.max(0, x - 1)]) || isOpen(row[x]) || isOpen(row[Math.min(row.length - 1, x + 1)])) return true;
  }
  return false;
}
