import { type Grid, squareAt } from "../../core/grid.js";
import { TERRAIN_RECORDS } from "../../engine/terrain.js";

export const TERRAIN_CODES = Uint8Array.from(TERRAIN_RECORDS, ({ scene, stored }) => (scene ?? stored).charCodeAt(0));
export const SIGHT_CODES = Uint8Array.from("01", (digit) => digit.charCodeAt(0));

interface Spelling {
  readonly cells: Buffer;
  readonly text: Buffer;
  rows: readonly string[];
}

/** The latest rows in each set of codes. Most actions change few or none, and the rest need not be spelt again. */
const spellings = new Map<Uint8Array, Spelling>();

function blankSpelling(cells: Uint8Array, codes: Uint8Array): Spelling {
  const spelling = { cells: Buffer.alloc(cells.length), text: Buffer.alloc(cells.length, codes[0]), rows: [] };
  spellings.set(codes, spelling);
  return spelling;
}

/** A grid's cells as text. `codes` gives each cell's ASCII character. */
export function rowsOf(grid: Grid, cells: Uint8Array, codes: Uint8Array): readonly string[] {
  const { width, height } = grid;
  let last = spellings.get(codes);
  if (last?.cells.length !== cells.length || last.rows.length !== height) last = blankSpelling(cells, codes);
  else if (last.cells.equals(cells)) return last.rows;
  const { cells: before, text } = last;
  const rows = last.rows.slice();
  for (let y = 0; y < height; y++) {
    const start = squareAt(grid, 0, y);
    let isSame = y < rows.length;
    for (let square = start; square < start + width; square++) {
      if (cells[square] === before[square]) continue;
      text[square] = codes[cells[square] ?? 0] ?? 0;
      isSame = false;
    }
    if (!isSame) rows[y] = text.toString("latin1", start, start + width);
  }
  before.set(cells);
  last.rows = rows;
  return rows;
}

/** Terrain as a scene spells it. */
export function terrainRows(map: Grid & { readonly terrain: Uint8Array }): readonly string[] {
  return rowsOf(map, map.terrain, TERRAIN_CODES);
}
