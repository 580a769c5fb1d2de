import type { Display } from "./display.js";

export type Cancel = () => void;

/** What the app needs of the outside world: a real terminal, or one in memory. */
export interface Terminal {
  readonly width: number;
  readonly height: number;
  readonly display: Display;
  /** Shows the frame that has been drawn on the display. */
  show(): void;
  after(milliseconds: number, run: () => void): Cancel;
  /** Ctrl-Z: returns when the program is in the foreground again. */
  suspend(): void;
  /** Puts the terminal back as it was found, then prints the notes. */
  close(notes: readonly string[]): void;
}
