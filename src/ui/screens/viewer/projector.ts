import type { Moment, Playback } from "../../../formats/recordings/playback.js";
import { ANIMATION_PACE } from "../../../storage/settings.js";
import type { App } from "../../app/app.js";
import { flashDelay } from "../../scene/flashes.js";
import type { Cancel } from "../../terminal/terminal.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64] as const;

export const OPENING_MS = 800;

/** How long a moment stays at normal speed, in milliseconds: longer when there is something to read. */
export function dwell({ fresh, step }: Moment): number {
  return step.number === 0 ? OPENING_MS : 140 + 300 * Math.min(fresh, 4);
}

/** In milliseconds. Faster than this, steps are skipped and effects are not animated. */
const SHORTEST_FRAME = 16;
const FASTEST_ANIMATED = 4;

/** Moves a playback on in time. */
export class Projector {
  speed: number = 1;
  /** While the current step's effects fly over the scene before it. */
  flight: { readonly over: Moment; count: number } | null = null;
  /** Cancels the next frame. Null while paused. */
  private stop: Cancel | null = null;

  constructor(
    private readonly app: App,
    private readonly playback: Playback,
  ) {}

  get isPlaying(): boolean {
    return this.stop !== null;
  }

  play(): void {
    this.pause();
    if (this.playback.index === this.playback.last) this.playback.seek(0);
    if (this.playback.last > 0) this.schedule(dwell(this.playback.moment) / this.speed);
  }

  pause(): void {
    this.stop?.();
    this.stop = null;
    this.flight = null;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  changeSpeed(direction: 1 | -1): void {
    const next =
      direction > 0 ? SPEEDS.find((each) => each > this.speed) : SPEEDS.findLast((each) => each < this.speed);
    this.speed = next ?? this.speed;
  }

  private schedule(delay: number): void {
    this.stop = this.app.after(Math.max(SHORTEST_FRAME, delay), () => this.tick());
  }

  private tick(): void {
    const { playback, speed } = this;
    const pace = speed > FASTEST_ANIMATED ? 0 : ANIMATION_PACE[this.app.settings.animation];
    if (this.flight === null) {
      const over = playback.moment;
      playback.seek(playback.index + Math.max(1, Math.round((SHORTEST_FRAME * speed) / dwell(over))));
      if (pace > 0 && playback.problem === null) this.flight = { over, count: 0 };
    }
    const { moment } = playback;
    if (this.flight !== null && this.flight.count < moment.flashes.length) {
      this.schedule((flashDelay(moment.flashes, this.flight.count++) * pace) / speed);
    } else {
      this.pause();
      if (playback.index < playback.last) this.schedule(dwell(moment) / speed);
    }
  }
}
