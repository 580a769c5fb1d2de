import { ANIMATION_PACE } from "../../../storage/settings.js";
import type { App } from "../../app/app.js";
import type { Cancel } from "../../terminal/terminal.js";

/** Something shown over time. It yields each pause, in milliseconds at the normal pace. */
export type Performance<Result = unknown> = Generator<number, Result, void>;

/** Runs one performance at the player's pace. Hurrying it changes only the pauses, never what happens. */
export class Pacer {
  private performance: Performance | undefined;
  private cancel: Cancel | undefined;

  constructor(
    private readonly app: App,
    private readonly onDone: () => void,
  ) {}

  get isBusy(): boolean {
    return this.performance !== undefined;
  }

  start(performance: Performance): void {
    this.performance = performance;
    this.resume(ANIMATION_PACE[this.app.settings.animation]);
  }

  hurry(): void {
    this.cancel?.();
    this.resume(0);
  }

  stop(): void {
    this.cancel?.();
    this.performance = undefined;
  }

  private resume(pace: number): void {
    while (this.performance !== undefined) {
      const pause = this.performance.next();
      if (pause.done) {
        this.performance = undefined;
        this.onDone();
        return;
      }
      if (pace > 0) {
        this.cancel = this.app.after(pause.value * pace, () => this.resume(pace));
        return;
      }
    }
  }
}
