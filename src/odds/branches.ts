/** Thrown where a pack has too many cases to follow. */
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

/** Its multiples spread more evenly between 0 and 1 than random numbers do. */
export const GOLDEN_RATIO = 0.618034;

/**
 * Walks a tree of choices depth-first by running the same code again and again. Each run repeats the choices of the
 * one before up to the last that has an alternative left.
 */
export class Branches {
  /** The probability of the choices made so far in this run. */
  weight = 1;
  private readonly taken: number[] = [];
  private readonly counts: number[] = [];
  /** The chance that each choice was given, where branches are thinned. */
  private readonly chances: number[] = [];
  private depth = 0;
  private repeated = 0;
  private thinned = 0;

  /**
   * A branch lighter than `leastWeight` is dropped, and its probability goes to the likelier one. With `isFair`, just
   * enough of them are made heavier instead to keep every figure right on average.
   */
  constructor(
    private readonly leastWeight = 0,
    private readonly isFair = false,
  ) {}

  get isExact(): boolean {
    return this.thinned === 0;
  }

  /** Whether this run has left the ground that earlier runs covered. */
  get isNew(): boolean {
    return this.depth >= this.repeated;
  }

  /** About what share of all the runs is over, if the branches of each choice are equally bushy. */
  get progress(): number {
    let progress = 0;
    for (let depth = this.repeated - 1; depth >= 0; depth--)
      progress = ((this.taken[depth] ?? 0) + progress) / (this.counts[depth] ?? 1);
    return progress;
  }

  choose(count: number): number {
    if (this.leastWeight > 0) {
      let choice = 0;
      while (!this.happens(1 / (count - choice))) choice++;
      return choice;
    }
    this.weight /= count;
    return count === 1 ? 0 : this.take(count);
  }

  happens(probability: number): boolean {
    if (probability >= 1 || probability <= 0) return probability >= 1;
    const chance = this.leastWeight > 0 ? this.thin(probability) : probability;
    const happened = this.take(chance > 0 && chance < 1 ? 2 : 1) === 0 && chance > 0;
    this.weight *= happened ? chance : 1 - chance;
    return happened;
  }

  /** One of several choices, each with its own chance. Halving them keeps the walk shallow. */
  pick<Choice>(choices: readonly (readonly [Choice, number])[]): Choice {
    const [first] = choices;
    if (first === undefined) throw new RangeError("nothing to pick from");
    if (choices.length === 1) return first[0];
    const chanceOf = (part: typeof choices): number => part.reduce((total, [, chance]) => total + chance, 0);
    const low = choices.slice(0, choices.length >> 1);
    return this.pick(this.happens(chanceOf(low) / chanceOf(choices)) ? low : choices.slice(low.length));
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

  private thin(probability: number): number {
    if (!this.isNew) return this.chances[this.depth] ?? probability;
    const rarer = Math.min(probability, 1 - probability);
    const least = 2 * this.leastWeight > this.weight ? 1 : this.leastWeight / this.weight;
    let kept = rarer;
    if (rarer < least) kept = (++this.thinned * GOLDEN_RATIO) % 1 < rarer / least && this.isFair ? least : 0;
    const chance = rarer === probability ? kept : 1 - kept;
    this.chances[this.depth] = chance;
    return chance;
  }

  private take(count: number): number {
    if (this.isNew) {
      this.taken[this.depth] = 0;
      this.counts[this.depth] = count;
    }
    return this.taken[this.depth++] ?? 0;
  }
}
