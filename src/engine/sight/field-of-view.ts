import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { areaOf, distance, type Square, squareAt, strideOf, xOf, yOf } from "../../core/grid.js";
import type { Level } from "../state.js";
import { isOpaque, Terrain } from "../terrain.js";

export const SIGHT_RADIUS = 11;

/** A bit for each quarter of the field, at the place of its diagonal in rot-js's table of directions. */
const [NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST] = [1 << 1, 1 << 3, 1 << 5, 1 << 7];
const [NORTH, SOUTH] = [NORTH_EAST | NORTH_WEST, SOUTH_EAST | SOUTH_WEST];
const [EAST, WEST] = [NORTH_EAST | SOUTH_EAST, NORTH_WEST | SOUTH_WEST];
const ALL = NORTH | SOUTH;

/** What can be seen from one square. Each quarter is traced when it is first asked about, and most never are. */
export class FieldOfView {
  private readonly cells: Uint8Array;
  /** The terrain and steam as they were when the eye was placed. */
  private readonly ground: Uint8Array;
  private readonly caster: RecursiveShadowcasting;
  private readonly mark: (x: number, y: number) => void;
  private origin: Square = 0;
  private untraced = 0;

  /** rot-js calls back twice for each square, so both calls are kept small enough for V8 to inline. */
  constructor(private readonly level: Level) {
    const { width, height } = level;
    const stride = strideOf(level);
    const corner = squareAt(level, 0, 0);
    const cells = new Uint8Array(areaOf(level));
    const ground = new Uint8Array(areaOf(level));
    this.cells = cells;
    this.ground = ground;
    this.caster = new RecursiveShadowcasting(
      (x, y) => !isOpaque(ground[(corner + y * stride + x) | 0] ?? Terrain.Stone),
    );
    this.mark = (x, y) => {
      if (x >= 0 && y >= 0 && x < width && y < height) cells[(corner + y * stride + x) | 0] = 1;
    };
  }

  /** 1 for each square that it reaches. */
  get lines(): Uint8Array {
    this.trace(ALL);
    return this.cells;
  }

  placeEye(origin: Square): void {
    const { level, ground } = this;
    ground.set(level.terrain);
    for (const { square } of level.steam) ground[square] = Terrain.Cloud;
    this.cells.fill(0);
    this.origin = origin;
    this.untraced = ALL;
  }

  reaches(square: Square): boolean {
    const { level, origin, cells } = this;
    if (cells[square] === 0 && this.untraced !== 0 && distance(level, origin, square) <= SIGHT_RADIUS) {
      const across = xOf(level, square) - xOf(level, origin);
      const down = yOf(level, square) - yOf(level, origin);
      this.trace((across > 0 ? EAST : across < 0 ? WEST : ALL) & (down > 0 ? SOUTH : down < 0 ? NORTH : ALL));
    }
    return cells[square] === 1;
  }

  private trace(quarters: number): void {
    const { level, origin } = this;
    const wanted = quarters & this.untraced;
    this.untraced &= ~wanted;
    for (let diagonal = 1; wanted >> diagonal !== 0; diagonal += 2) {
      if (wanted & (1 << diagonal))
        this.caster.compute90(xOf(level, origin), yOf(level, origin), SIGHT_RADIUS, diagonal, this.mark);
    }
  }
}
