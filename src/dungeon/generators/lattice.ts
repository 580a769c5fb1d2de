import type { Point } from "../../core/grid.js";
import { traceMaze } from "./rot.js";
import type { Box, Sketch } from "./sketch.js";

/** The middle of the wall between two chambers. */
export interface Gate extends Point {
  /** From west to east, as against north to south. */
  readonly leadsAcross: boolean;
  readonly isOpen: boolean;
}

export function centreOf([left, top, right, bottom]: Box): Point {
  return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
}

/**
 * Divides the area into chambers about `pitch` columns apart, with a wall's thickness between them. The open gates
 * make a maze, and each other gate is open too with the chance `loops`.
 */
export function lattice(
  sketch: Sketch,
  pitch: number,
  rows: number,
  loops: number,
): { chambers: Box[]; gates: Gate[] } {
  const columns = Math.floor(sketch.right / pitch);
  const wallX = (column: number): number => Math.floor((column * sketch.right) / columns);
  const wallY = (row: number): number => Math.floor((row * sketch.bottom) / rows);
  const open = new Set<string>();
  traceMaze(sketch.dice, columns, rows, (x, y) => open.add(`${x},${y}`));
  const isOpen = (x: number, y: number): boolean => open.has(`${x},${y}`) || sketch.dice.chance(loops);
  const chambers: Box[] = [];
  const gates: Gate[] = [];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const box: Box = [wallX(column) + 1, wallY(row) + 1, wallX(column + 1) - 1, wallY(row + 1) - 1];
      const { x, y } = centreOf(box);
      chambers.push(box);
      if (column > 0) gates.push({ x: wallX(column), y, leadsAcross: true, isOpen: isOpen(2 * column, 2 * row + 1) });
      if (row > 0) gates.push({ x, y: wallY(row), leadsAcross: false, isOpen: isOpen(2 * column + 1, 2 * row) });
    }
  }
  return { chambers, gates };
}

/** The stretch of wall that reaches `reach` squares to each side of a gate. */
export function wallAt({ x, y, leadsAcross }: Gate, reach: number): Box {
  return leadsAcross ? [x, y - reach, x, y + reach] : [x - reach, y, x + reach, y];
}
