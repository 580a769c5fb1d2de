import type { Point } from "../../../../core/grid.js";
import { InputError } from "../../../../core/input-error.js";
import { formatAction } from "../../../../formats/actions/format-action.js";
import { type Trace, type TraceStep, traceAction } from "../../../../play/aiming/trace.js";
import type { Scene } from "../../../../play/scene/scene.js";
import { REFUSALS } from "../../../../text/refusals.js";
import type { CastFrame } from "../../../cast.js";
import { INK } from "../../../palette.js";
import { drawFlashes } from "../../../scene/flashes.js";
import { messageRun } from "../../../scene/messages.js";
import type { Text } from "../../../terminal/text.js";
import type { Lab } from "../lab.js";
import type { Lens } from "../lens.js";
import type { Command, Mode } from "../mode.js";
import { playOn } from "../play-on.js";
import { ListMode } from "./list.js";

const STEP_MS = 250;
const MS_PER_LETTER = 25;
const USABLE_SIDE = { fg: 16, bg: 77, underline: true, bold: true };

/** One real roll of the shot, a step at a time. */
export class StepsMode extends ListMode implements Mode {
  readonly title: string;
  readonly commands: readonly Command[];
  private readonly trace: Trace;

  constructor(lab: Lab, roll: number) {
    super(lab, "Steps");
    const trace = traceAction(lab.study.game, lab.draft.shot, roll);
    if (typeof trace === "string") throw new InputError(REFUSALS[trace]);
    this.trace = trace;
    this.title = `Roll ${roll}`;
    lab.lastRoll = roll;

    this.setRows(
      trace.steps.map(({ title, isNotable }) => ({ label: { text: title, ...(isNotable ? INK.strong : INK.muted) } })),
    );
    const reroll = () => fire(lab);
    const skip = () => {
      const next = trace.steps.findIndex(({ isNotable }, index) => isNotable && index > this.selected);
      this.select(next < 0 ? trace.steps.length : next);
    };
    this.commands = [
      { key: "right", label: "Step forward", hint: "step", run: () => this.select(this.selected + 1) },
      { key: "left", label: "Step back", hint: "back", run: () => this.select(this.selected - 1) },
      { key: "space", label: "Skip to the next bounce, roll or change", hint: "next event", run: skip },
      { key: "end", label: "Go to the end", hint: "result", run: () => this.select(trace.steps.length) },
      { key: "f", label: "Roll again", hint: "reroll", run: reroll },
      { key: "r", label: "", run: reroll },
      { key: "enter", label: "", run: skip },
      { key: "P", label: "Play on from the result", hint: "play on", run: () => playOn(lab, trace.end) },
      this.leaving,
    ];
  }

  private get step(): TraceStep {
    return this.trace.steps[this.selected] ?? this.trace.steps[0];
  }

  /** Each step in turn, for as long as it takes to read. */
  *film(draw: CastFrame[0]): Generator<CastFrame> {
    const { selected } = this;
    for (const [index, { notes, isNotable }] of this.trace.steps.entries()) {
      this.select(index);
      yield [draw, isNotable ? notes.reduce((time, { text }) => time + text.length * MS_PER_LETTER, STEP_MS) : STEP_MS];
    }
    this.select(selected);
  }

  caption(): Text {
    const { notes } = this.step;
    return notes.length === 0 ? formatAction(this.lab.draft.shot) : messageRun(notes);
  }

  scene(): Scene {
    return { ...this.step.scene, area: "" };
  }

  focus(): Point {
    return this.trace.flashes[this.step.flashCount - 1]?.squares[0] ?? this.lab.cursor;
  }

  drawOver(lens: Lens, redrawCreatures: () => void): void {
    const { flashCount, sides } = this.step;
    drawFlashes(lens, this.trace.flashes, flashCount);
    redrawCreatures();
    for (const { x, y } of sides) lens.tint(x, y, USABLE_SIDE);
  }
}

/** Each firing has new dice. */
export function fire(lab: Lab): void {
  lab.enter(new StepsMode(lab, lab.lastRoll + 1));
}
