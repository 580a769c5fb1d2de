import { printable } from "../../core/safe-text.js";
import type { Canvas } from "./canvas.js";
import { InputDecoder } from "./decoder.js";
import type { InputEvent } from "./events.js";
import type { Look } from "./look.js";
import { Painter } from "./painter.js";
import type { Cancel, Terminal } from "./terminal.js";

// The alternate screen, no cursor, no wrapping, bracketed paste. Leaving clears first, for terminals with one screen.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const MOUSE_ON = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

const FATAL_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

export interface TtyListener {
  input(events: readonly InputEvent[]): void;
  redraw(): void;
  /** The process is about to end. The listener saves what it must, and closes the terminal. */
  stop(): void;
  crash(error: unknown): void;
}

/** The terminal on standard input and output. */
export class Tty implements Terminal {
  private readonly painter: Painter;
  private readonly decoder = new InputDecoder();
  private readonly undo: Cancel[] = [];
  private cancelFlush: Cancel | undefined;
  private isEntered = false;

  constructor(
    look: Look,
    private readonly mouse: boolean,
    private readonly onClosed: () => void,
  ) {
    this.painter = new Painter(look);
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
      process.kill(process.pid, signal);
    };
    const repaint = () => {
      this.repaint();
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
    this.listen(process.stdin, "data", (bytes: Buffer) => this.read(bytes, listener));
  }

  show(canvas: Canvas): void {
    const changes = this.painter.paint(canvas.cells);
    if (changes !== "") process.stdout.write(changes);
  }

  after(milliseconds: number, run: () => void): Cancel {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  }

  repaint(): void {
    this.painter.forget();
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
      const immediate = setImmediate(() => listener.input(this.decoder.flush()));
      this.cancelFlush = () => clearImmediate(immediate);
    });
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.isEntered = true;
    process.stdout.write(ENTER + (this.mouse ? MOUSE_ON : ""));
    this.repaint();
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
