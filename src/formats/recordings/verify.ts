import { InputError } from "../../core/input-error.js";
import { printable, quote } from "../../core/safe-text.js";
import { act } from "../../engine/act.js";
import type { Game } from "../../engine/state.js";
import { setupOf } from "../../play/start/named-setup.js";
import { newGame } from "../../play/start/new-game.js";
import { parseAction } from "../actions/parse-action.js";
import { encodeGame } from "../stored/encode.js";
import { stateHash } from "../stored/hash.js";
import type { About, Step } from "./format.js";
import { firstDifference } from "./patch.js";
import { describeDamage, type Recording } from "./read.js";
import { gameAt, Track } from "./track.js";

export interface RecordingVerdict {
  /** "diverged" is a sound file that today's rules play differently. */
  readonly result: "verified" | "diverged" | "damaged";
  /** How many actions ran as they were recorded. */
  readonly actions: number;
  /** Of the last state that was as recorded. Null if not even the start was. */
  readonly last: Pick<Step, "turn" | "hash" | "standing"> | null;
  /** The first step that came out differently. */
  readonly divergence: Pick<Step, "number" | "turn" | "action"> | null;
  readonly reason: string | null;
}

type Finding = Pick<RecordingVerdict, "result" | "reason">;

/** These differ after almost any change, and say least about it. */
const UNTELLING = { random: null, appearances: null };

const show = (value: unknown) => (value === undefined ? "absent" : printable(JSON.stringify(value).slice(0, 80)));

/** The stored state is a second witness: if it agrees with the game that was run, the fault is in the file's hash. */
function explain(steps: readonly Step[], index: number, game: Game): Finding {
  const stored = new Track(steps, "state").at(index) as object | null;
  const today = encodeGame(game);
  const difference =
    firstDifference({ ...stored, ...UNTELLING }, { ...today, ...UNTELLING }) ?? firstDifference(stored, today);
  if (difference === null) return { result: "damaged", reason: "its hash does not match its stored state" };
  const { path, one, other } = difference;
  const reason = `${printable(path.join(".").slice(0, 80))} was ${show(one)}, and is now ${show(other)}`;
  return { result: "diverged", reason: path[0] === "random" ? "different dice were rolled" : reason };
}

function firstGame({ seed, role, rules, heat, map }: About, steps: readonly Step[]): Game {
  return map === null ? newGame({ ...setupOf({ seed, rules, role: role ?? undefined }), heat }) : gameAt(steps, 0);
}

/** Runs a recording's actions under today's rules, up to any damage, and compares the hash after each. */
export function verifyRecording({ about, steps, damage }: Recording): RecordingVerdict {
  let game: Game | undefined;
  const check = (step: Step, start: About): Finding | null => {
    if (game === undefined) game = firstGame(start, steps);
    else {
      const refusal = act(game, parseAction(step.action));
      if (refusal !== null) return { result: "diverged", reason: `it is now refused: ${quote(refusal)}` };
    }
    return stateHash(game) === step.hash ? null : explain(steps, step.number, game);
  };
  let sound = 0;
  let finding: Finding | null = null;
  try {
    for (const step of steps) {
      if (about === null || step.number !== sound) break;
      finding = check(step, about);
      if (finding !== null) break;
      sound++;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    finding = { result: "damaged", reason: error.reason };
  }
  const reached = { actions: Math.max(0, sound - 1), last: steps[sound - 1] ?? null };
  const divergence = finding === null ? null : (steps[sound] ?? null);
  if (damage !== null) return { ...reached, divergence, result: "damaged", reason: describeDamage(damage) };
  return { ...reached, divergence, ...(finding ?? { result: "verified", reason: null }) };
}
