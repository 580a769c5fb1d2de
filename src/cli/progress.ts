import { printable } from "../core/safe-text.js";
import { isDumb } from "../ui/terminal/capabilities.js";

/** In milliseconds. A short job shows nothing, and a log gets a line only now and then. */
const FIRST_AFTER = 500;
const EVERY = { terminal: 100, log: 5000 };

/** Shows on standard error how far a long job has come. */
export class Progress {
  private readonly isLive = process.stderr.isTTY && !isDumb();
  private readonly started = performance.now();
  private due = this.started + (this.isLive ? FIRST_AFTER : EVERY.log);
  private isShowing = false;

  /** `unit` is a plural: "trials", "games". */
  constructor(
    private readonly total: number,
    private readonly unit: string,
  ) {}

  /** Reads the clock, so call it per batch in a very tight loop. */
  update(done: number): void {
    const now = performance.now();
    if (now < this.due || done <= 0) return;
    this.due = now + (this.isLive ? EVERY.terminal : EVERY.log);
    const secondsLeft = Math.ceil(((now - this.started) * (this.total - done)) / done / 1000);
    const percent = Math.floor((100 * done) / this.total);
    const line = `${percent}%: ${done} of ${this.total} ${printable(this.unit)}, ${secondsLeft} s left`;
    process.stderr.write(this.isLive ? `\r${line}\x1b[K` : `${line}\n`);
    this.isShowing = this.isLive;
  }

  /** Takes the line away. Call it before printing a result. */
  clear(): void {
    if (this.isShowing) process.stderr.write("\r\x1b[K");
    this.isShowing = false;
  }
}
