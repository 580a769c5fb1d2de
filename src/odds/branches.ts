/** Thrown where exact odds would take more than about a second. */
export class TooManyCases extends Error {
  static orNull<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch (error) {
      if (error instanceof TooManyCases) return null;
      throw error;
    }
  }
}

/**
 * Walks a tree of choices depth-first by running the same code again and again. Each run repeats the choices of the
 * one before up to the last that has an alternative left.
 */
export class Branches {
  /** The probability of the choices made so far in this run. */
  weight = 1;
  /** A branch less likely than this is not walked, and its probability goes to a likelier one. */
  negligible = 0;
  private readonly taken: number[] = [];
  private readonly counts: number[] = [];
  private depth = 0;
  private repeated = 0;

  /** Whether this run has left the ground that earlier runs covered. */
  get isNew(): boolean {
    return this.depth >= this.repeated;
  }

  choose(count: number): number {
    if (this.weight < this.negligible * count) return count >> 1;
    this.weight /= count;
    return count === 1 ? 0 : this.take(count);
  }

  happens(probability: number): boolean {
    if (probability >= 1 || probability <= 0) return probability >= 1;
    if (this.weight * Math.min(probability, 1 - probability) < this.negligible) return probability >= 0.5;
    const happened = this.take(2) === 0;
    this.weight *= happened ? probability : 1 - probability;
    return happened;
  }

  /** Prepares the next run. Returns false when every branch has been walked. */
  advance(): boolean {
    const { taken, counts } = this;
    let last = this.depth - 1;
    while (last >= 0 && (taken[last] ?? 0) + 1 === counts[last]) last--;
    if (last >= 0) taken[last] = (taken[last] ?? 0) + 1;
    this.repeated = last + 1;
    this.depth = 0;
    this.weight = 1;
    return last >= 0;
  }

  private take(count: number): number {
    if (this.isNew) {
      this.taken[this.depth] = 0;
      this.counts[this.depth] = count;
    }
    return this.taken[this.depth++] ?? 0;
  }
}
