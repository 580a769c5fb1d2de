/** Where in a user's input a problem lies. */
export interface Origin {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** Bad input, as opposed to a fault of ours. The command line prints its message and exits with status 2. */
export class InputError extends Error {
  constructor(
    readonly reason: string,
    readonly origin: Origin = {},
  ) {
    const place = [origin.file, origin.line].filter((part) => part !== undefined).join(":");
    super(place === "" ? reason : `${origin.file === undefined ? "line " : ""}${place}: ${reason}`);
    this.name = "InputError";
  }
}

/** Runs `read`, and fills in whatever its input errors do not yet say about their origin. */
export function withOrigin<T>(origin: Origin, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { file = origin.file, line } = error.origin;
    throw new InputError(error.reason, { file, line: line ?? (file === origin.file ? origin.line : undefined) });
  }
}

export function fail(reason: string): never {
  throw new InputError(reason);
}

/** What `work` gives or, if it meets bad input, what `instead` makes of that. */
export function onBadInput<T, U>(work: () => T, instead: (error: InputError) => U): T | U {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return instead(error);
  }
}
