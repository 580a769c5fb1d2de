import type { Direction } from "../../core/direction.js";
import { type Square, strideOf } from "../../core/grid.js";
import { isUsableSide } from "../../engine/effects/bounce.js";
import { LONGEST_RANGE, SHORTEST_RANGE } from "../../engine/effects/ray.js";
import { isBarrier, isSolid, terrainAt } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";

const RANGES = LONGEST_RANGE - SHORTEST_RANGE + 1;

/**
 * A rough trace of a ray that never misses and is never thrown back. It takes a hundredth of the time of exact odds,
 * and only picks the shots that are worth asking about.
 */
export class Sketch {
  /** For each creature, about how often the last ray traced meets it. */
  readonly passes: number[];
  private readonly view: View;
  private readonly stride: number;
  private readonly squares: readonly Square[];
  private readonly reflects: readonly boolean[];
  private readonly banks: boolean;
  private meetsFoe = false;

  /** The hero is the first creature. Unless `banks`, only the hero's passes count after a bounce. */
  constructor(view: View, squares: readonly Square[], reflects: readonly boolean[], banks: boolean) {
    this.view = view;
    this.stride = strideOf(view);
    this.squares = squares;
    this.reflects = reflects;
    this.banks = banks;
    this.passes = squares.map(() => 0);
  }

  /** Returns whether the ray meets anyone but the hero. */
  trace({ dx, dy }: Direction): boolean {
    for (let index = 0; index < this.passes.length; index++) this.passes[index] = 0;
    this.meetsFoe = false;
    this.follow(this.squares[0] ?? 0, dx, dy, 0, 1, true);
    return this.meetsFoe;
  }

  private follow(from: Square, dx: number, dy: number, before: number, weight: number, counts: boolean): void {
    const { view, squares } = this;
    const down = dy * this.stride;
    for (let spent = before, square = from + down + dx; spent < LONGEST_RANGE; square += down + dx) {
      const lasting = weight * Math.min(1, (LONGEST_RANGE - spent++) / RANGES);
      const terrain = terrainAt(view, square);
      if (isSolid(terrain)) {
        if (this.banks || this.meetsFoe) this.bounce(square, dx, dy, spent + 1, weight);
        return;
      }
      const index = squares.indexOf(square);
      if (index >= 0) {
        spent += 2;
        if (this.reflects[index]) {
          this.follow(square, 0 - dx, 0 - dy, spent, weight, this.banks);
          return;
        }
        if (counts || index === 0) this.passes[index] = (this.passes[index] ?? 0) + lasting;
        if (counts && index > 0) this.meetsFoe = true;
      }
      if (isBarrier(terrain)) return;
    }
  }

  private bounce(square: Square, dx: number, dy: number, spent: number, weight: number): void {
    const down = dy * this.stride;
    const isDiagonal = dx !== 0 && dy !== 0;
    const flipsY = isDiagonal && isUsableSide(this.view, square - down, square - down + dx);
    const flipsX = isDiagonal && isUsableSide(this.view, square - dx, square - dx + down);
    const share = flipsX && flipsY ? weight / 2 : weight;
    if (flipsY) this.follow(square, dx, 0 - dy, spent, share, this.banks);
    if (flipsX) this.follow(square, 0 - dx, dy, spent, share, this.banks);
    if (!flipsX && !flipsY) this.follow(square, 0 - dx, 0 - dy, spent, share, this.banks);
  }
}
