import { type Grid, squareAt } from "../../core/grid.js";
import { TERRAIN_RECORDS } from "../../engine/terrain.js";

export const TERRAIN_CODES = Uint8Array.from(TERRAIN_RECORDS, ({ scene, stored }) => (scene ?? stored).charCodeAt(0));
export const SIGHT_CODES = Uint8Array.from("01", (digit) => digit.charCodeAt(0));
const decoder = new TextDecoder();
let scratch = new Uint8Array();
/** The latest rows in each set of codes. Most actions change none, and the same list need not be written out again. */
const latest = new Map<Uint8Array, { readonly text: string; readonly rows: readonly string[] }>();

/** A grid's cells as text. `codes` gives each cell's ASCII character. */
export function rowsOf(grid: Grid, cells: Uint8Array, codes: Uint8Array): readonly string[] {
  if (scratch.length !== cells.length) scratch = new Uint8Array(cells.length);
  const bytes = scratch;
  for (let square = 0; square < cells.length; square++) bytes[square] = codes[cells[square] ?? 0] ?? 0;
  const text = decoder.decode(bytes);
  const last = latest.get(codes);
  if (last?.text === text && last.rows.length === grid.height) return last.rows;
  const rows: string[] = [];
  for (let y = 0; y < grid.height; y++) rows.push(text.slice(squareAt(grid, 0, y), squareAt(grid, grid.width, y)));
  latest.set(codes, { text, rows });
  return rows;
}

/** Terrain as a scene spells it. */
export function terrainRows(map: Grid & { readonly terrain: Uint8Array }): readonly string[] {
  return rowsOf(map, map.terrain, TERRAIN_CODES);
}
