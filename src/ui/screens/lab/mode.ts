import type { Direction } from "../../../core/direction.js";
import type { Point } from "../../../core/grid.js";
import type { Scene } from "../../../play/scene/scene.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { InputEvent, MouseEvent } from "../../terminal/events.js";
import type { Text } from "../../terminal/text.js";
import type { Lens } from "./lens.js";

export interface Command {
  readonly key: string;
  /** For the list of commands. It is empty for a second key to the same thing. */
  readonly label: string;
  /** A word or two for the hint line. */
  readonly hint?: string;
  readonly run: () => void;
}

/** One way of working in the lab. What a mode leaves out is as when arranging: the odds, with the cursor on them. */
export interface Mode {
  readonly title: string;
  /** They win over the lab's own commands and the direction keys. */
  readonly commands: readonly Command[];
  /** Whether all the lab's commands stay at hand. Otherwise only its own and the few that change nothing do. */
  readonly edits?: boolean;
  caption(): Text;
  scene?(): Scene;
  /** The square to keep in view, in place of the cursor. */
  focus?(): Point;
  /** `redrawCreatures` puts their glyphs back over whatever has covered them. */
  drawOver?(lens: Lens, redrawCreatures: () => void): void;
  drawPanel?(canvas: Canvas): void;
  /** Returns whether the event was meant for the panel. */
  handle?(event: InputEvent): boolean;
  move?(direction: Direction): void;
  /** The cursor is already on the square, and `was` is where it came from. */
  mouse?(event: MouseEvent, was: Point): void;
  close?(): void;
}
