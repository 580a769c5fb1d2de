import type { Canvas } from "./canvas.js";

export type Cancel = () => void;

/** What the app needs of the outside world: a real terminal, or one in memory. */
export interface Terminal {
  readonly width: number;
  readonly height: number;
  show(canvas: Canvas): void;
  after(milliseconds: number, run: () => void): Cancel;
  /** Ctrl-L: the next frame is sent whole. */
  repaint(): void;
  /** Ctrl-Z: returns when the program is in the foreground again. */
  suspend(): void;
  /** Puts the terminal back as it was found, then prints the notes. */
  close(notes: readonly string[]): void;
}
