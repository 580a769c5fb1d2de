import type { App } from "../../app/app.js";
import type { InputEvent } from "../../terminal/events.js";

/** Longer than the wait before a held key starts to repeat. */
const FIRST_QUIET_MS = 700;
/** Longer than the gap between its repeats. */
const LATER_QUIET_MS = 250;

/** Ignores input until it has stopped for a moment, so that keys meant for the game cannot dismiss its ending. */
export class Pause {
  private readonly waits = new Map<"first" | "later", () => void>();

  constructor(private readonly app: App) {
    this.wait("first", FIRST_QUIET_MS);
  }

  get isOver(): boolean {
    return this.waits.size === 0;
  }

  swallows(event: InputEvent): boolean {
    if (this.isOver) return false;
    if (event.type === "key") this.wait("later", LATER_QUIET_MS);
    return true;
  }

  cancel(): void {
    for (const stop of this.waits.values()) stop();
  }

  private wait(which: "first" | "later", milliseconds: number): void {
    this.waits.get(which)?.();
    this.waits.set(
      which,
      this.app.after(milliseconds, () => this.waits.delete(which)),
    );
  }
}
