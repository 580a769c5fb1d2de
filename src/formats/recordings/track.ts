import type { Game } from "../../engine/state.js";
import { parseJson } from "../stored/checks.js";
import { decodeGame } from "../stored/decode.js";
import type { Step } from "./format.js";
import { applyPatch } from "./patch.js";

/** Follows the scene, or the state, through a recording's steps. */
export class Track {
  private value: unknown;
  private index = -1;

  constructor(
    private readonly steps: readonly Step[],
    private readonly part: "scene" | "state",
  ) {}

  /** The value after the step at `index`: unchecked, and good only until the next call. May throw an `InputError`. */
  at(index: number): unknown {
    const { steps, part } = this;
    const reached = this.index;
    let start = index;
    while (start > 0 && start !== reached && !steps[start]?.isFull) start--;
    // If a patch fails, the value is left half changed.
    this.index = -1;
    for (const step of steps.slice(start === reached ? start + 1 : start, index + 1)) {
      const stored = parseJson(step[part]);
      this.value = step.isFull ? stored : applyPatch(this.value, stored);
    }
    this.index = index;
    return this.value;
  }
}

/** The game exactly as the step at `index` left it. It runs no rule, so it is the same in every release. */
export function gameAt(steps: readonly Step[], index: number): Game {
  return decodeGame(new Track(steps, "state").at(index));
}
