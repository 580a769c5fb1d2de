import alea from "seedrandom/lib/alea.js";
import { Dice } from "./dice.js";

export interface StreamState {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
}

/** With no more than this many, no outcome is likelier than another by over 1 part in 30,000. */
const MOST_OUTCOMES_PER_DRAW = 1 << 17;

/** A seeded stream of random draws. It uses alea: seedrandom's default treats "1" and "11" as one seed. */
export class RandomStream extends Dice {
  /** A fraction from 0 up to 1. */
  private readonly uniform: { (): number; state(): StreamState };

  private constructor(seed: string, state: StreamState | true) {
    super();
    this.uniform = alea(seed, { state });
  }

  /** Streams of one seed are independent when their purposes differ. */
  static of(seed: string, purpose: string): RandomStream {
    return new RandomStream(`${purpose}\n${seed}`, true);
  }

  static resume(state: StreamState): RandomStream {
    return new RandomStream("", state);
  }

  below(limit: number): number {
    return (this.uniform() * limit) | 0;
  }

  chance(probability: number): boolean {
    return this.uniform() < probability;
  }

  /** One draw has 32 bits, so it can serve several dice: they are its first digits, in base `sides`. */
  override sum(count: number, sides: number): number {
    if (sides <= 1) return count;
    let total = count;
    for (let left = count; left > 0; ) {
      let scaled = this.uniform();
      let digits = 0;
      let outcomes = sides;
      do {
        total -= digits * sides;
        scaled *= sides;
        digits = scaled | 0;
        total += digits;
        outcomes *= sides;
      } while (--left > 0 && outcomes <= MOST_OUTCOMES_PER_DRAW);
    }
    return total;
  }

  state(): StreamState {
    return this.uniform.state();
  }
}
