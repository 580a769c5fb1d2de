/** A task that pauses often, so that it can be done a little at a time while the player thinks. */
export type Work<Result = void> = Generator<void, Result, void>;

/** Does all that is left of a task. */
export function finish<Result>(task: Work<Result>): Result {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}

/** A task that several may want. Whoever asks goes on from where the last left off. */
export class Job<Result> {
  private step: IteratorResult<void, Result> | undefined;

  constructor(private readonly task: Work<Result>) {}

  /** Undefined until it is done. */
  get result(): Result | undefined {
    return this.step?.done ? this.step.value : undefined;
  }

  *working(): Work<Result> {
    while (!this.step?.done) {
      this.step = this.task.next();
      if (!this.step.done) yield;
    }
    return this.step.value;
  }
}
