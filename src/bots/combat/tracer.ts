import { DIRECTIONS, type Direction } from "../../core/direction.js";
import { type Square, strideOf } from "../../core/grid.js";
import { isUsableSide } from "../../engine/effects/bounce.js";
import { has, Property } from "../../engine/property.js";
import { isBarrier, isSolid, TERRAINS, Terrain } from "../../engine/terrain.js";
import type { SeenCreature, View } from "../../engine/view.js";

const SHORTEST_RANGE = 7;
const LONGEST_RANGE = 13;
const RANGES = LONGEST_RANGE - SHORTEST_RANGE + 1;
/** Most rays get this far. */
const FAIR_RANGE = 9;
const OPEN = 0;
const SOLID = 1;
const BARRIER = 2;
const TO_A_RAY = Uint8Array.from([Terrain.Unknown, ...TERRAINS], (each) =>
  isSolid(each) ? SOLID : isBarrier(each) ? BARRIER : OPEN,
);

/**
 * A rough trace of a ray that never misses and is never thrown back. It is far quicker than exact odds,
 * and only picks the shots that are worth asking about.
 */
export class Tracer {
  /** For each creature, about how often the last ray traced meets it. */
  readonly passes: Float64Array;
  /** The part of `passes` that comes after a bounce. */
  readonly rebounds: Float64Array;
  private readonly view: View;
  private readonly stride: number;
  private readonly creatures: readonly SeenCreature[];
  private readonly banks: boolean;
  private hero: Square = 0;
  private others: readonly Square[] = [];
  /** A bit for each occupied square, modulo 32, which rules most squares out at once. */
  private occupied = 0;
  private meetsFoe = false;
  private onSquare: ((square: Square, dx: number, dy: number) => void) | null = null;

  /** The hero is the first creature. Unless `banks`, only the hero's passes count after a bounce. */
  constructor(view: View, creatures: readonly SeenCreature[], banks: boolean) {
    this.view = view;
    this.stride = strideOf(view);
    this.creatures = creatures;
    this.banks = banks;
    this.passes = new Float64Array(creatures.length);
    this.rebounds = new Float64Array(creatures.length);
  }

  /** Says where the creatures stand for the next traces. */
  arrange(hero: Square, others: readonly Square[]): void {
    this.hero = hero;
    this.others = others;
    this.occupied = 1 << hero;
    for (const square of others) this.occupied |= 1 << square;
  }

  /** Returns whether the ray meets anyone but the hero. */
  trace({ dx, dy }: Direction): boolean {
    for (let index = 0; index < this.passes.length; index++) this.passes[index] = this.rebounds[index] = 0;
    this.meetsFoe = false;
    this.follow(this.hero, dx, dy, 0, 1, false);
    return this.meetsFoe;
  }

  /** Rays run the same way backward, so this gives the squares and directions from which one may reach a square. */
  traceBack(target: Square, onShot: (from: Square, dx: number, dy: number) => void): void {
    this.onSquare = (square, dx, dy) => onShot(square, 0 - dx, 0 - dy);
    for (const { dx, dy } of DIRECTIONS) {
      this.follow(target, dx, dy, LONGEST_RANGE - FAIR_RANGE, 1, false);
    }
    this.onSquare = null;
  }

  private follow(from: Square, dx: number, dy: number, before: number, ways: number, hasTurned: boolean): void {
    const { terrain } = this.view;
    const ahead = dy * this.stride + dx;
    for (let spent = before + 1, square = from + ahead; spent <= LONGEST_RANGE; spent++, square += ahead) {
      const ground = TO_A_RAY[terrain[square] ?? Terrain.Stone];
      if (ground === SOLID) {
        if (this.banks || (this.meetsFoe && this.onSquare === null)) this.bounce(square, dx, dy, spent + 1, ways);
        return;
      }
      this.onSquare?.(square, dx, dy);
      const index = (this.occupied & (1 << square)) === 0 ? -1 : this.indexAt(square);
      if (index >= 0) {
        if (has(this.creatures[index] as SeenCreature, Property.Reflection)) {
          this.follow(square, 0 - dx, 0 - dy, spent + 2, ways, true);
          return;
        }
        const lasting = Math.min(1, (LONGEST_RANGE + 1 - spent) / RANGES) / ways;
        if (this.banks || !hasTurned || index === 0) this.meet(index, lasting, hasTurned);
        spent += 2;
      }
      if (ground === BARRIER) return;
    }
  }

  private meet(index: number, chance: number, hasTurned: boolean): void {
    this.passes[index] = (this.passes[index] ?? 0) + chance;
    if (hasTurned) this.rebounds[index] = (this.rebounds[index] ?? 0) + chance;
    if (index > 0) this.meetsFoe = true;
  }

  private indexAt(square: Square): number {
    return square === this.hero ? 0 : this.others.indexOf(square) + 1 || -1;
  }

  /** `ways` is how many equally likely ways the ray could have gone so far. */
  private bounce(square: Square, dx: number, dy: number, spent: number, ways: number): void {
    if (spent >= LONGEST_RANGE) return;
    const down = dy * this.stride;
    const isDiagonal = dx !== 0 && dy !== 0;
    const flipsY = isDiagonal && isUsableSide(this.view, square - down, square - down + dx);
    const flipsX = isDiagonal && isUsableSide(this.view, square - dx, square - dx + down);
    const after = flipsX && flipsY ? 2 * ways : ways;
    if (flipsY) this.follow(square, dx, 0 - dy, spent, after, true);
    if (flipsX) this.follow(square, 0 - dx, dy, spent, after, true);
    if (!flipsX && !flipsY) this.follow(square, 0 - dx, 0 - dy, spent, after, true);
  }
}
