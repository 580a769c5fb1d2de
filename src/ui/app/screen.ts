import type { Canvas } from "../terminal/canvas.js";
import type { InputEvent } from "../terminal/events.js";

/** One thing that the player looks at and gives keys to. */
export interface Screen {
  /** Drawn over the screen below, not on a blank one. */
  readonly overlay?: boolean;
  /** Whether letters of any alphabet are typed into it. */
  readonly takesText?: boolean | undefined;
  /** Draws everything, on a canvas of at least 80x24. It is called after every batch of input and every timer. */
  draw(canvas: Canvas): void;
  /** Only the top screen gets events. */
  handle(event: InputEvent): void;
  /**
   * The program is ending with this screen still open: Ctrl-C, a signal, a crash or `quit`.
   * Save here, without waiting for anything. A line that is returned is printed on the restored terminal.
   */
  onExit?(): string | undefined;
  /** The screen has gone, for whatever reason: cancel its timers and close its files. */
  onClose?(): void;
}
