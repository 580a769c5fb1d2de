// Every workaround for blessed is in this file, each with its reason.

import { EventEmitter } from "node:events";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import type { Widgets } from "blessed";
import program from "blessed/lib/program.js";
import unicode from "blessed/lib/unicode.js";
import screen from "blessed/lib/widgets/screen.js";
import { isClear, PLAIN, packStyle, selectStyle } from "./style.js";
import { glyphsOf, glyphWidth, isOrdinary, spansOf, type Text } from "./text.js";

export { default as box } from "blessed/lib/widgets/box.js";
export { default as list } from "blessed/lib/widgets/list.js";

export type Cell = readonly [style: number, glyph: string];

/** What the cell under the right half of a wide character holds: blessed's mark, and ours for what it takes as narrow. */
export const RIGHT_HALVES = ["\x03", "\ue000"] as const;

/** blessed misreads many systems' terminfo. Given a path that is not there, it takes its own entry of that name. */
const SHIPPED_TERMINFO = join("blessed's own", "xterm-256color");

/** blessed has no dim, so dim goes through it as blink. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches an escape sequence
const BLINK = /(\x1b\[(?:1;)?(?:4;)?)5(?=(?:;[\d;]*)?m)/g;

/** blessed would leave without saving, and tell the shell that all went well. */
const PROCESS_EVENTS = ["uncaughtException", "SIGTERM", "SIGINT", "SIGQUIT", "exit"];

function withoutProcessListeners<Made>(make: () => Made): Made {
  const events: EventEmitter = process;
  const before = new Set(PROCESS_EVENTS.flatMap((name) => events.listeners(name)));
  const made = make();
  for (const name of PROCESS_EVENTS) {
    for (const listener of events.listeners(name)) if (!before.has(listener)) events.off(name, listener as () => void);
  }
  return made;
}

/** A blessed screen that only draws. Its key reader loses and doubles keys, so it gets an input that stays silent. */
export class BlessedScreen {
  readonly screen: Widgets.Screen;
  private readonly output = Object.assign(new EventEmitter(), { writable: false, isTTY: true, columns: 1, rows: 1 });

  constructor(write?: (text: string) => void) {
    const output = Object.assign(this.output, { write: (text: string) => write?.(text.replace(BLINK, "$12")) });
    // Lines go out as Unicode, since many terminals have no alternate character set. blessed heeds this as ncurses does.
    process.env.NCURSES_NO_UTF8_ACS = "1";
    this.screen = withoutProcessListeners(() => {
      const options = {
        input: new PassThrough(),
        output: output as unknown as PassThrough,
        terminal: SHIPPED_TERMINFO,
        // It compiles every capability that it reads, and draws with none of the extended ones.
        extended: false,
      };
      const terminal = program(options);
      // A screen that finds the terminal entered already does not enter it, which on Windows would run `cls`.
      terminal.alternateBuffer();
      terminal.hideCursor();
      return screen({ program: terminal, forceUnicode: true, fullUnicode: true });
    });

    this.output.writable = write !== undefined;
  }

  /** The screen's buffer, which is only read. Looks and tints need what blessed has rendered, and no call gives that. */
  get lines(): readonly (readonly Cell[])[] {
    return (this.screen as unknown as { lines: Cell[][] }).lines;
  }

  /** Sets one cell, or a run of them. A tag for each square of a map would take 7 ms a frame. */
  put(x: number, y: number, style: number, glyph: string, cells = 1): void {
    // blessed's types have the style as a string, but it is a number.
    this.screen.fillRegion(style as unknown as string, glyph, x, x + cells, y, y + 1);
  }

  resize(columns: number, rows: number): void {
    Object.assign(this.output, { columns, rows }).emit("resize");
  }
}

/** blessed's width table is older than emoji. */
const seemsNarrow = (glyph: string): boolean => glyphWidth(glyph) > unicode.charWidth(glyph);

/** What to send for the two cells of a wide character at `x`. Each leaves the cursor where blessed takes it to be. */
export function halvesOf(glyph: string, x: number): readonly [string, string] {
  return seemsNarrow(glyph) ? [`${glyph}\x1b[${x + 2}G`, "\x1b[C"] : [glyph, ""];
}

const measured = (glyph: string): string => (seemsNarrow(glyph) ? glyph + RIGHT_HALVES[1] : glyph);

/** One line as an element's content. Tags stay off, and styles are escape codes, so that users' text stays text. */
export function contentOf(text: Text): string {
  let content = "";
  let current = PLAIN;
  for (const span of spansOf(text)) {
    const style = packStyle(span);
    // blessed reads each code several times in every frame, so none is given that would change nothing to see.
    const isSame = style === current || (span.text.trim() === "" && isClear(style) && isClear(current));
    if (!isSame) content += selectStyle(style, "blink");
    if (!isSame) current = style;
    content += isOrdinary(span.text) ? span.text : glyphsOf(span.text).map(measured).join("");
  }
  return current === PLAIN ? content : `${content}\x1b[m`;
}
