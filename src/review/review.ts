import { InputError } from "../core/input-error.js";
import { act } from "../engine/act.js";
import type { Game } from "../engine/state.js";
import { viewOf } from "../engine/view.js";
import { parseAction } from "../formats/actions/parse-action.js";
import type { Step } from "../formats/recordings/format.js";
import type { Recording } from "../formats/recordings/read.js";
import { gameAt } from "../formats/recordings/track.js";
import { stateHash } from "../formats/stored/hash.js";
import { Marksman } from "./best-shot.js";
import { Coach } from "./costliest.js";
import { forecastOf } from "./forecast.js";
import { Croupier } from "./luck.js";
import type { Critic, TurningPoint } from "./turning-point.js";

/** Of a longer game, the last so many actions are reviewed. */
const MOST_ACTIONS = 3000;

export interface Review {
  readonly points: readonly TurningPoint[];
  /** What was left out, or why there is nothing to say. */
  readonly caveat: string | null;
}

/** A difference lasts, so the hash is compared only at whole states and at the end. */
function playsAsRecorded(game: Game, step: Step, steps: readonly Step[]): boolean {
  const isChecked = step.isFull || step === steps.at(-1);
  return act(game, parseAction(step.action)) === null && (!isChecked || stateHash(game) === step.hash);
}

/** The index from which today's rules play the game as it was recorded. Other rules had other odds. */
function soundStart(steps: readonly Step[], earliest: number): number {
  let start = steps.length - 1;
  // A whole state is quick to read, so the stretches between them are tried, the latest first.
  while (start > earliest) {
    const whole = steps.findLastIndex(({ isFull }, index) => isFull && index < start);
    const from = Math.max(earliest, whole);
    const game = gameAt(steps, from);
    if (!steps.slice(from + 1, start + 1).every((step) => playsAsRecorded(game, step, steps))) break;
    start = from;
  }
  return start;
}

/** Null if today's rules play some step from `start` on differently. */
function pointsFrom(steps: readonly Step[], start: number): TurningPoint[] | null {
  const fatalIndex = steps.at(-1)?.standing === "died" ? steps.length - 2 : null;
  const coach = new Coach(fatalIndex);
  const critics: Critic[] = [new Marksman(), coach, new Croupier()];
  const game = gameAt(steps, start);
  for (const [offset, step] of steps.slice(start + 1).entries()) {
    const action = parseAction(step.action);
    const view = viewOf(game);
    const decision = { index: start + offset, view, action, game, forecast: forecastOf(view, action, true) };
    // No choice is better than the one that wins.
    const heeded = step.standing === "won" ? critics.filter((critic) => critic !== coach) : critics;
    if (action.actor === undefined) for (const critic of heeded) critic.consider(decision);
    if (!playsAsRecorded(game, step, steps)) return null;
  }
  return critics.flatMap((critic) => critic.findings((index) => viewOf(gameAt(steps, index))));
}

/** A run's few turning points, judged by what the hero knew. Throws an `InputError` if its states are damaged. */
export function reviewOf({ steps }: Recording): Review {
  if (steps.length === 0) throw new InputError("no step of this recording is whole");
  const earliest = Math.max(0, steps.length - 1 - MOST_ACTIONS);
  const points = pointsFrom(steps, earliest);
  if (points === null) {
    const start = soundStart(steps, earliest);
    if (start === steps.length - 1)
      return { points: [], caveat: "Today's rules play this game differently, so they cannot judge it." };
    const caveat = `Today's rules cannot replay this game before turn ${steps[start]?.turn}, so that part is not judged.`;
    return { points: pointsFrom(steps, start) ?? [], caveat };
  }
  if (earliest > 0) return { points, caveat: `This game is long, so it is judged from turn ${steps[earliest]?.turn}.` };
  return { points, caveat: points.length === 0 ? "There was no fight to judge." : null };
}
