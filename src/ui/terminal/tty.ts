import { constants } from "node:os";
import { printable } from "../../core/safe-text.js";
import { InputDecoder } from "./decoder.js";
import { Display } from "./display.js";
import type { InputEvent } from "./events.js";
import type { Look } from "./look.js";
import type { Cancel, Terminal } from "./terminal.js";

// The alternate screen, no cursor, no wrapping, bracketed paste. Leaving clears first, for terminals with one screen.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const MOUSE_ON = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

/** Writes three of our glyphs on the second row and asks where the cursor is. Some terminals draw them two cells wide. */
const MEASURE = { ask: "\x1b[2H─·♦\x1b[6n", narrowEnd: 3 } as const;

const FATAL_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGBREAK"] as const;

export interface TtyListener {
  input(events: readonly InputEvent[]): void;
  redraw(): void;
  /** The terminal has turned out to draw our glyphs too wide, so only ASCII is sent from now on. */
  keepToAscii(): void;
  /** The process is about to end. The listener saves what it must, and closes the terminal. */
  stop(): void;
  crash(error: unknown): void;
}

/** The terminal on standard input and output. */
export class Tty implements Terminal {
  readonly display = new Display((text) => this.isEntered && process.stdout.write(text));
  private readonly decoder = new InputDecoder();
  private readonly undo: Cancel[] = [];
  private cancelFlush: Cancel | undefined;
  private isEntered = false;

  constructor(
    private readonly look: Look,
    private readonly mouse: boolean,
    private readonly onClosed: () => void,
  ) {
    this.display.look = look;
  }

  // A serial line has no size.
  get width(): number {
    return process.stdout.columns || 80;
  }

  get height(): number {
    return process.stdout.rows || 24;
  }

  open(listener: TtyListener): void {
    const dieOf = (signal: NodeJS.Signals) => {
      listener.stop();
      // Windows cannot send most signals, so there the status says which it was, as a shell's would.
      if (process.platform === "win32") process.exit(128 + (constants.signals[signal] ?? 0));
      else process.kill(process.pid, signal);
    };
    const repaint = () => {
      this.display.forget();
      listener.redraw();
    };
    for (const signal of FATAL_SIGNALS) this.listen(process, signal, dieOf);
    this.listen(process, "exit", listener.stop);
    this.listen(process, "uncaughtException", listener.crash);
    this.listen(process, "SIGTSTP", () => {
      this.suspend();
      repaint();
    });
    // After SIGSTOP, which cannot be caught, the shell has changed the terminal's modes behind our back.
    this.listen(process, "SIGCONT", () => {
      process.stdin.setRawMode(false);
      this.enter();
      repaint();
    });
    this.listen(process.stdout, "resize", repaint);
    this.listen(process.stdin, "end", () => dieOf("SIGHUP"));
    // These stay on after closing, since restoring a terminal that has hung up fails too.
    for (const stream of [process.stdin, process.stdout]) {
      stream.prependListener("error", () => this.isEntered && dieOf("SIGHUP"));
    }
    this.enter();
    if (!this.look.ascii) process.stdout.write(MEASURE.ask);
    this.decoder.onCursor = (column) => {
      if (column <= MEASURE.narrowEnd) return;
      this.display.look = { ...this.look, ascii: true };
      listener.keepToAscii();
      repaint();
    };
    this.listen(process.stdin, "data", (bytes: Buffer) => this.read(bytes, listener));
  }

  show(): void {
    this.display.render();
  }

  after(milliseconds: number, run: () => void): Cancel {
    // A timer waits a millisecond at least, which would halve the work done while the player thinks.
    if (milliseconds === 0) {
      const immediate = setImmediate(run);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  }

  suspend(): void {
    if (process.platform === "win32") return;
    this.leave();
    const handlers = process.listeners("SIGTSTP");
    process.removeAllListeners("SIGTSTP");
    // The whole group stops, as it would for the terminal's own Ctrl-Z: the shell may be waiting for npm.
    process.kill(0, "SIGTSTP");
    for (const handler of handlers) process.on("SIGTSTP", handler);
    this.enter();
    // A stopped process is not told of a new size.
    process.kill(process.pid, "SIGWINCH");
  }

  close(notes: readonly string[]): void {
    this.cancelFlush?.();
    this.leave();
    for (const undo of this.undo.splice(0)) undo();
    process.stdin.pause();
    for (const note of notes) process.stdout.write(`${printable(note)}\n`);
    this.onClosed();
  }

  private read(bytes: Buffer, listener: TtyListener): void {
    this.cancelFlush?.();
    const events = this.decoder.feed(bytes);
    if (events.length > 0) listener.input(events);
    const { patience } = this.decoder;
    if (patience === undefined || !this.isEntered) return;
    // Timers run before reads. On a busy machine the rest may be waiting already, so it gets one more chance.
    this.cancelFlush = this.after(patience, () => {
      this.cancelFlush = this.after(0, () => listener.input(this.decoder.flush()));
    });
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.isEntered = true;
    process.stdout.write(ENTER + (this.mouse ? MOUSE_ON : ""));
    this.display.forget();
  }

  private leave(): void {
    if (!this.isEntered) return;
    this.isEntered = false;
    process.stdout.write((this.mouse ? MOUSE_OFF : "") + LEAVE);
    process.stdin.setRawMode(false);
  }

  private listen<T>(source: NodeJS.EventEmitter, name: string, handler: (value: T) => void): void {
    source.on(name, handler);
    this.undo.push(() => source.off(name, handler));
  }
}
