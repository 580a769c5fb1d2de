import type { Action } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import type { View } from "../engine/view.js";
import type { ShotForecast } from "./forecast.js";

/** One moment of a run that is worth a second look. */
export interface TurningPoint {
  readonly kind: "best shot" | "costliest choice" | "costly choice" | "last chance" | "luck";
  /** The index of the step that left the position. The action in question is the next step's. */
  readonly index: number;
  readonly turn: number;
  readonly text: string;
  /** What would have been better. */
  readonly better?: Action;
}

/** A position of a recorded game, and what was done in it. */
export interface Decision {
  readonly index: number;
  /** What the hero knew. It holds only until the next decision. */
  readonly view: View;
  readonly action: Action;
  /** A first look, which is an estimate for a shot with many branches. Figures that are told need a longer one. */
  readonly forecast: ShotForecast | null;
  /** The whole game, for finding out what came of the action. It must not be changed. */
  readonly game: Game;
}

/** What the hero knew at a step of the run. */
export type ViewAt = (index: number) => View;

/** Follows a run's decisions in order, and then says what stood out. */
export interface Critic {
  consider(decision: Decision): void;
  findings(viewAt: ViewAt): TurningPoint[];
}
