import { type Point, pointOf, type Square } from "../../core/grid.js";
import { RandomStream } from "../../core/random.js";
import { perform, settle } from "../../engine/act.js";
import type { Action, Refusal } from "../../engine/action.js";
import { cloneGame } from "../../engine/game.js";
import { LiveFate } from "../../engine/live-fate.js";
import type { Game } from "../../engine/state.js";
import { Journal } from "../../odds/journal.js";
import { Explainer, type Reason } from "../../text/explain.js";
import type { Message } from "../../text/message.js";
import { narrate } from "../../text/narrate.js";
import { collectFlashes, type Flash } from "../scene/flashes.js";
import type { Scene } from "../scene/scene.js";
import { allSeeing, trueScene } from "../scene/true-scene.js";

/** A step with more words than this is continued in another, so that it fits under a small map. */
const LONGEST_STEP = 210;
const MOST_SEARCHED_ROLLS = 30_000;

export interface TraceStep {
  title: string;
  readonly notes: Message[];
  /** Whether more happens than flying on. */
  isNotable: boolean;
  /** The usable side squares, at a bounce. */
  sides: readonly Point[];
  /** The world and the number of flashes, once the step is over. */
  scene: Scene;
  flashCount: number;
}

/** One action, rolled for real and taken apart. */
export interface Trace {
  readonly steps: readonly [TraceStep, ...TraceStep[]];
  readonly flashes: readonly Flash[];
  readonly end: Game;
}

function diceOf(roll: number): RandomStream {
  return RandomStream.of(`${roll}`, "lab");
}

/** Does the action alone, with the dice of this numbered roll. The game is not touched. */
export function traceAction(start: Game, action: Action, roll: number): Trace | Refusal {
  const game = cloneGame(start, diceOf(roll));
  const explainer = new Explainer(game);
  const flashes: Flash[] = [];
  const addFlash = collectFlashes(allSeeing(game), flashes);
  let scene = trueScene(game);
  let hasChanged = false;
  let step: TraceStep = { title: "begins", notes: [], isNotable: true, sides: [], scene, flashCount: 0 };
  const steps: [TraceStep, ...TraceStep[]] = [step];
  const endStep = (): void => {
    if (hasChanged) scene = trueScene(game);
    hasChanged = false;
    Object.assign(step, { scene, flashCount: flashes.length });
  };
  const beginStep = (title: string): void => {
    endStep();
    step = { title, notes: [], isNotable: false, sides: [], scene, flashCount: 0 };
    steps.push(step);
  };
  const note = (message: Message): void => {
    const length = [...step.notes, message].reduce((total, { text }) => total + text.length + 1, 0);
    if (length > LONGEST_STEP && step.notes.length > 0 && step.sides.length === 0) beginStep("and then");
    step.notes.push(message);
    step.isNotable = true;
  };
  const give = ({ title, text }: Reason, joinsLast: boolean): void => {
    if (title !== undefined && !joinsLast) beginStep(title);
    else if (title !== undefined) step.title = title;
    note({ text, tone: "plain" });
  };
  game.onDetail = (detail) => {
    const reason = explainer.explain(detail);
    if (detail.type === "bounce") step.sides = detail.usableSides.map((side) => pointOf(game.level, side));
    if (reason !== null) give(reason, detail.type === "bounce" || (detail.type === "launch" && steps.length === 1));
    if (detail.type === "step") step.isNotable = false;
    hasChanged ||= detail.type === "hurt" || detail.type === "effect-over";
    addFlash(detail);
  };
  game.onEvent = (event) => {
    const message = narrate(allSeeing(game), event);
    if (message !== null) note(message);
    hasChanged = true;
  };
  const refusal = perform(game, action);
  game.onDetail = null;
  game.onEvent = null;
  settle(game);
  hasChanged = true;
  endStep();
  return refusal ?? { steps, flashes, end: game };
}

/** The first roll from `first` on whose effect takes this route, unless that is too rare to find. */
export function rollTaking(start: Game, action: Action, route: readonly Square[], first: number): number | undefined {
  const game = cloneGame(start);
  const journal = new Journal(game);
  const ignore = (): void => undefined;
  let taken: Square[] = [];
  game.probe = {
    changing: (creature) => journal.noteCreature(creature),
    terrainChanged: (square, from) => journal.noteTerrain(square, from),
    covered: (square) => taken.push(square),
    turned: ignore,
    exploded: ignore,
    struck: ignore,
    hurt: ignore,
    afflicted: ignore,
    destroyed: ignore,
    burnt: ignore,
    moved: ignore,
    recharged: ignore,
    died: ignore,
  };
  for (let roll = first; roll < first + MOST_SEARCHED_ROLLS; roll++) {
    taken = [];
    game.dice = diceOf(roll);
    game.fate = new LiveFate(game.dice);
    perform(game, action);
    journal.undo();
    if (taken.length === route.length && taken.every((square, index) => square === route[index])) return roll;
  }
  return undefined;
}
