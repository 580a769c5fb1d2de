import type { Work } from "../../core/work.js";
import type { Settings } from "../../storage/settings.js";
import { INK } from "../palette.js";
import { Canvas } from "../terminal/canvas.js";
import type { InputEvent } from "../terminal/events.js";
import type { Cancel, Terminal } from "../terminal/terminal.js";
import type { Screen } from "./screen.js";

const LEAST_WIDTH = 80;
const LEAST_HEIGHT = 24;
/** In milliseconds. A key may have to wait this long. */
const IDLE_SPELL = 0.5;
const LAYOUT_HINT = " Commands are Latin letters: switch keyboard layout, or use arrows and Enter.";

/** A stack of screens on a terminal. It ends when the last one closes. */
export class App {
  private readonly screens: Screen[] = [];
  private readonly timers = new Set<Cancel>();
  private canvas: Canvas | undefined;
  /** Whether the last key was a letter that no command has, as on a Cyrillic layout. */
  private isLayoutForeign = false;
  /** Whether anything has happened since the canvas was drawn. */
  private isStale = true;
  private isRefreshDue = false;
  private hasEnded = false;

  constructor(
    private readonly terminal: Terminal,
    public settings: Settings,
  ) {}

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  push(screen: Screen): void {
    this.screens.push(screen);
  }

  /** Closes the top screen; or the given one, with all that lie above it. */
  pop(screen = this.top): void {
    const depth = screen === undefined ? -1 : this.screens.indexOf(screen);
    if (depth >= 0) for (const closed of this.screens.splice(depth).reverse()) closed.onClose?.();
  }

  /** Runs `run` later, and then draws a frame. */
  after(milliseconds: number, run: () => void): Cancel {
    return this.later(milliseconds, () => {
      run();
      this.frame();
    });
  }

  /** Works at a task in short spells, between which keys are heard. It draws no frame. */
  whileIdle(task: Work): Cancel {
    let cancel: Cancel;
    const work = (): void => {
      for (const end = performance.now() + IDLE_SPELL; performance.now() < end; ) if (task.next().done) return;
      cancel = this.later(0, work);
    };
    cancel = this.later(0, work);
    return () => cancel();
  }

  /** Asks for a frame after a change that came from neither input nor a timer, such as a file changing on disk. */
  refresh(): void {
    if (this.isRefreshDue) return;
    this.isRefreshDue = true;
    this.after(0, () => {
      this.isRefreshDue = false;
    });
  }

  /** Ends the program. Every open screen gets to save, even if another fails to. */
  quit(note?: string): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const notes = [note];
    for (const screen of this.screens.splice(0).reverse()) {
      try {
        notes.push(screen.onExit?.());
        screen.onClose?.();
      } catch (error) {
        notes.push(`Could not finish saving: ${error instanceof Error ? error.message : error}`);
      }
    }
    for (const stop of this.timers) stop();
    this.terminal.close(notes.filter((line) => line !== undefined));
  }

  /** Handles all the events of one read, then draws one frame. */
  input(events: readonly InputEvent[]): void {
    for (const event of events) {
      if (this.top !== undefined) this.dispatch(event);
    }
    this.frame();
  }

  frame(): void {
    if (this.top === undefined) this.quit();
    if (this.hasEnded) return;
    this.draw();
    this.terminal.show();
  }

  private later(milliseconds: number, run: () => void): Cancel {
    if (this.hasEnded) return () => {};
    const stop = this.terminal.after(milliseconds, () => {
      this.timers.delete(stop);
      run();
    });
    this.timers.add(stop);
    return () => {
      this.timers.delete(stop);
      stop();
    };
  }

  private get isTooSmall(): boolean {
    return this.terminal.width < LEAST_WIDTH || this.terminal.height < LEAST_HEIGHT;
  }

  private dispatch(event: InputEvent): void {
    const key = event.type === "key" ? event.key : undefined;
    if (key === "ctrl-c") this.quit();
    else if (key === "ctrl-z") this.terminal.suspend();
    else if (key === "ctrl-l") this.terminal.display.forget();
    else if (!this.isTooSmall) {
      const meant = this.interpret(event);
      if (key !== undefined) this.isLayoutForeign = this.isForeign(key);
      this.top?.handle(meant);
      this.isStale = true;
    }
  }

  private isForeign(key: string): boolean {
    const isLetter = key > "~" && /^(?!\p{Script=Latin})\p{L}$/u.test(key);
    return isLetter && !this.top?.takesText && this.settings.keymap.command(key) === undefined;
  }

  private interpret(event: InputEvent): InputEvent {
    if (!("x" in event)) return event;
    // The mouse points at what earlier keys in the same read would have put on the screen.
    if (this.isStale) this.draw();
    const key = event.type === "click" && event.button === "left" ? this.canvas?.keyAt(event) : undefined;
    return key === undefined ? event : { type: "key", key };
  }

  private draw(): void {
    const { width, height, display } = this.terminal;
    const canvas = new Canvas(display, display.begin(width, height));
    this.canvas = canvas;
    this.isStale = false;
    if (this.isTooSmall) {
      canvas.paragraph(
        0,
        `Need ${LEAST_WIDTH}x${LEAST_HEIGHT}. This window is ${width}x${height}: enlarge it, or leave with Ctrl-C.`,
      );
      return;
    }
    const lowest = this.screens.findLastIndex((screen) => !screen.overlay);
    for (const screen of this.screens.slice(Math.max(0, lowest))) {
      display.clicks = [];
      screen.draw(canvas);
    }
    if (this.isLayoutForeign) canvas.text(0, height - 1, LAYOUT_HINT.padEnd(width), { ...INK.warning, inverse: true });
  }
}
