import { DIRECTIONS } from "../../core/direction.js";
import type { Point } from "../../core/grid.js";
import type { StatusLines } from "./status.js";
import { BARS, CORRIDOR, OPEN_DOOR, SIDES, type Sign, type SignAt, TREE, WALL } from "./symbols.js";

/** What is known of a whole screen before any square is read. */
export interface ScreenFacts {
  readonly signAt: SignAt;
  readonly status: StatusLines;
  /** Whether walls are drawn with lines, so that `-` and `|` are not walls. */
  readonly hasLines: boolean;
  /** Whether the corners of walls are drawn as `+`. */
  readonly hasPlusCorners: boolean;
}

const ROOM_GLYPHS = ".<>{_\\";

/** A square of a screen, and the questions that its neighbours answer. */
export class Spot {
  readonly sign: Sign;

  constructor(
    readonly screen: ScreenFacts,
    readonly point: Point,
  ) {
    this.sign = screen.signAt(point.x, point.y);
  }

  /** East, west, south and north. */
  get sides(): Spot[] {
    return SIDES.map(({ x, y }) => this.moved(x, y));
  }

  get around(): Spot[] {
    return DIRECTIONS.map(({ dx, dy }) => this.moved(dx, dy));
  }

  is(glyphs: string): boolean {
    return glyphs.includes(this.sign.glyph);
  }

  /** Whether it looks like a piece of wall. An open door in the default symbols does too. */
  get isWallLike(): boolean {
    return this.is(this.screen.hasLines ? WALL : this.screen.hasPlusCorners ? "-|+" : "-|");
  }

  get isCorridorLike(): boolean {
    return this.is(`#${CORRIDOR}`);
  }

  /** Whether there is a creature or an object here, which hides the ground. */
  get isCovered(): boolean {
    return !this.isWallLike && !this.is(` #+}-|${ROOM_GLYPHS}${CORRIDOR}${OPEN_DOOR}${TREE}${BARS}`);
  }

  /** If walls flank it, the two squares that it leads between. */
  get passage(): Spot[] | undefined {
    const [east, west, south, north] = this.sides as [Spot, Spot, Spot, Spot];
    const isFrame = (spot: Spot): boolean => spot.isWallLike || spot.is(`+${OPEN_DOOR}${BARS}`);
    const isOpening = (jambs: Spot[], ways: Spot[]): boolean =>
      jambs.every(isFrame) && jambs.some((jamb) => jamb.isWallLike) && !ways.some((way) => way.isWallLike);
    if (isOpening([east, west], [south, north])) return [south, north];
    return isOpening([south, north], [east, west]) ? [east, west] : undefined;
  }

  /** Whether it is in a wall, with a corridor or nothing on one side. */
  get isEntrance(): boolean {
    return this.passage?.some((way) => way.isCorridorLike || way.is(" ")) ?? false;
  }

  get isRoomFloor(): boolean {
    return this.is(ROOM_GLYPHS) && !this.isEntrance;
  }

  /** Whether it is a corridor or a door that has been seen to lead no further. */
  get isDeadEnd(): boolean {
    const isWay =
      this.isCorridorLike || this.isCovered || this.is(`+${OPEN_DOOR}`) || (!this.isShut && this.passage !== undefined);
    return isWay && this.sides.filter((side) => !side.isShut).length <= 1;
  }

  /** Whether it is blank or a wall. A `-` or `|` that lies across its wall is an open door. */
  private get isShut(): boolean {
    if (!this.isWallLike) return this.is(" ");
    return !this.is(this.passage?.[0]?.point.y === this.point.y ? "-" : "|") || this.passage === undefined;
  }

  private moved(dx: number, dy: number): Spot {
    return new Spot(this.screen, { x: this.point.x + dx, y: this.point.y + dy });
  }
}
