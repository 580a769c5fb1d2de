import alea from "seedrandom/lib/alea.js";
import { Dice } from "./dice.js";

export interface StreamState {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
}

/** A seeded stream of random draws. It uses alea: seedrandom's default treats "1" and "11" as one seed. */
export class RandomStream extends Dice {
  /** A fraction from 0 up to 1. */
  readonly uniform: { (): number; state(): StreamState };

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

  state(): StreamState {
    return this.uniform.state();
  }
}
