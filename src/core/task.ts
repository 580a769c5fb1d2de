/** Work that pauses often, so that it can be done a little at a time while the player thinks. */
export type Task<Result = void> = Generator<void, Result, void>;

/** Does all that is left of a task. */
export function finish<Result>(task: Task<Result>): Result {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}
