/** An index into a grid's arrays. They carry a one-square border, so a neighbour of any real square is in range. */
export type Square = number;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** The difference between a square and the one below it. */
export function strideOf(grid: Grid): number {
  return grid.width + 2;
}

/** The length of an array with an entry for each square, border included. */
export function areaOf(grid: Grid): number {
  return (grid.width + 2) * (grid.height + 2);
}

/** A negative zero, such as rot-js gives, would make the square a float, and V8 would then box every square it meets. */
export function squareAt(grid: Grid, x: number, y: number): Square {
  return ((y + 1) * (grid.width + 2) + x + 1) | 0;
}

export function xOf(grid: Grid, square: Square): number {
  return (square % (grid.width + 2)) - 1;
}

export function yOf(grid: Grid, square: Square): number {
  return ((square / (grid.width + 2)) | 0) - 1;
}

export function pointOf(grid: Grid, square: Square): Point {
  return { x: xOf(grid, square), y: yOf(grid, square) };
}

/** A square as people write it: `x,y`. */
export function labelOf(grid: Grid, square: Square): string {
  return `${xOf(grid, square)},${yOf(grid, square)}`;
}

export function contains(grid: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export function isOnGrid(grid: Grid, square: Square): boolean {
  return contains(grid, xOf(grid, square), yOf(grid, square));
}

/** Distance in king's moves. */
export function distance(grid: Grid, from: Square, to: Square): number {
  const stride = strideOf(grid);
  const down = ((from / stride) | 0) - ((to / stride) | 0);
  return Math.max(Math.abs(from - to - down * stride), Math.abs(down));
}

/** The square of the distance as the crow flies. */
export function squaredDistance(grid: Grid, from: Square, to: Square): number {
  const stride = strideOf(grid);
  const down = ((from / stride) | 0) - ((to / stride) | 0);
  const across = from - to - down * stride;
  return across * across + down * down;
}

/** The squares within `reach` of `centre` that lie on the grid, in reading order. */
export function blockAround(grid: Grid, centre: Square, reach = 1): Square[] {
  const centreX = xOf(grid, centre);
  const centreY = yOf(grid, centre);
  const squares: Square[] = [];
  for (let y = centreY - reach; y <= centreY + reach; y++) {
    for (let x = centreX - reach; x <= centreX + reach; x++)
      if (contains(grid, x, y)) squares.push(squareAt(grid, x, y));
  }
  return squares;
}

export function allSquares(grid: Grid): Square[] {
  const squares: Square[] = [];
  for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) squares.push(squareAt(grid, x, y));
  return squares;
}
