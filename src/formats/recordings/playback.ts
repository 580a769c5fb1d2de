import { InputError } from "../../core/input-error.js";
import type { Flash } from "../../play/scene/flashes.js";
import type { Scene } from "../../play/scene/scene.js";
import { trueScene } from "../../play/scene/true-scene.js";
import type { Message } from "../../text/message.js";
import { decodeGame } from "../stored/decode.js";
import type { Clip } from "./clip.js";
import type { Step } from "./format.js";
import { describeDamage, type Recording } from "./read.js";
import { allFlashes } from "./reveal.js";
import { checkScene, flashesOf, messagesOf, recentMessages } from "./seen.js";
import { Track } from "./track.js";

/** What the player saw once one step was over, and the effects on the way there. */
export interface Moment {
  readonly step: Step;
  readonly scene: Scene;
  readonly flashes: readonly Flash[];
  /** Oldest first. The last `fresh` are this step's. */
  readonly messages: readonly Message[];
  readonly fresh: number;
}

const MESSAGES_SHOWN = 60;

const isZap = ({ action, flashes }: Step) => flashes !== "" || /^(\d+,\d+: )?(zap|break) /.test(action);

/** A position in a recording. Unless it `reveals` all, it reads only what was seen, and knows no rule. */
export class Playback {
  readonly steps: readonly Step[];
  readonly seed: string;
  index = 0;
  moment: Moment;
  /** Why the step at `index` cannot be shown. `moment` is then the last that could be. */
  problem: string | null = null;
  private readonly scenes: Track;
  private readonly states: Track;

  /** Throws an `InputError` if there is nothing to show. */
  constructor(
    { about, steps, damage }: Recording,
    public reveals = false,
  ) {
    if (steps.length === 0 && damage !== null) throw new InputError(describeDamage(damage));
    this.steps = steps;
    this.seed = about?.seed ?? "unknown";
    this.scenes = new Track(steps, "scene");
    this.states = new Track(steps, "state");
    this.moment = this.momentAt(0);
  }

  get last(): number {
    return this.steps.length - 1;
  }

  seek(index: number): void {
    this.index = Math.max(0, Math.min(this.last, index));
    try {
      this.moment = this.momentAt(this.index);
      this.problem = null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.reason;
    }
  }

  /** Every moment in order. Throws an `InputError` at one that cannot be shown. */
  *moments({ first, last }: Clip = { first: 0, last: this.last }): Generator<Moment> {
    for (let index = first; index <= last; index++) yield this.momentAt(index);
  }

  /** The first step that reaches this turn, or else the last. */
  indexOfTurn(turn: number): number {
    return this.find(-1, 1, (step) => step.turn >= turn) ?? this.last;
  }

  /** The nearest step, forward (1) or back (-1), with a zap by anyone or a blast. */
  indexOfZap(direction: 1 | -1): number | undefined {
    return this.find(this.index, direction, isZap);
  }

  /** The nearest step, forward or back, that arrives on a level. */
  indexOfLevel(direction: 1 | -1): number | undefined {
    return this.find(this.index, direction, ({ action, number }) => action === "descend" || number === 0);
  }

  private find(from: number, direction: 1 | -1, wanted: (step: Step) => boolean): number | undefined {
    for (let index = from + direction; ; index += direction) {
      const step = this.steps[index];
      if (step === undefined) return undefined;
      if (wanted(step)) return index;
    }
  }

  private momentAt(index: number): Moment {
    const step = this.steps[index];
    if (step === undefined) throw new InputError("there is no such step");
    const follows = this.steps[index - 1]?.number === step.number - 1;
    const revealed = this.reveals && follows ? allFlashes(decodeGame(this.states.at(index - 1)), step) : null;
    return {
      step,
      scene: this.reveals ? trueScene(decodeGame(this.states.at(index))) : checkScene(this.scenes.at(index)),
      flashes: revealed ?? flashesOf(step),
      messages: recentMessages(this.steps, index, MESSAGES_SHOWN),
      fresh: Math.min(MESSAGES_SHOWN, messagesOf(step).length),
    };
  }
}
