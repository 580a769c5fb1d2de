import { setFlagsFromString } from "node:v8";

/** Whole games run so much code that V8 spends much of a short run optimising it. Less inlining makes that cheaper. */
export function tuneForWholeGames(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=250 --max-inlined-bytecode-size=120");
  setFlagsFromString("--no-turbo-inline-array-builtins --no-turbo-loop-peeling");
  // Otherwise V8 takes each action's messages to be long-lived, and makes them where they are costly to collect.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/** One pass over one game is over before optimising its code has paid. */
export function tuneForOneGame(): void {
  setFlagsFromString("--no-opt");
}
