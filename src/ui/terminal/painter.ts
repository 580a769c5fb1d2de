import { EventEmitter } from "node:events";
import Tput from "blessed/lib/tput.js";
import Element from "blessed/lib/widgets/element.js";
import Screen from "blessed/lib/widgets/screen.js";
import { Cells, RIGHT_HALF } from "./cells.js";
import { type Look, shownGlyph, shownStyle } from "./look.js";
import { PLAIN } from "./style.js";
import { tidyFrame } from "./tidy-frame.js";

// blessed misreads many terminals' own entries, so it always gets this one, and no file need be found at launch.
// Every terminal since the VT100 has these strings.
Tput.prototype.readTerminfo = () => ({
  name: "xterm-256color",
  names: ["xterm-256color"],
  bools: { eat_newline_glitch: true, back_color_erase: true },
  numbers: { max_colors: 256 },
  strings: { cursor_address: "\x1b[%i%p1%d;%p2%dH", parm_right_cursor: "\x1b[%p1%dC", clear_screen: "\x1b[H\x1b[2J" },
});

// blessed makes a do-nothing function for each of some 400 strings that the entry lacks. It calls only these.
Tput.strings = [
  "enter_ca_mode",
  "keypad_xmit",
  "change_scroll_region",
  "cursor_invisible",
  "save_cursor",
  "restore_cursor",
];

// Keeps blessed from handling signals and crashes: `Tty` does that.
Screen._bound = true;

/** Differs from every glyph, so a cell marked with it is sent again. */
const STALE = "\0";

/** Has blessed work out the text that takes a terminal from one frame to the next. */
export class Painter {
  private readonly screen: Screen;
  private cells = new Cells(0, 0);
  private output = "";
  private needsClearing = true;

  constructor(private readonly look: Look) {
    const write = (text: string) => {
      this.output += text;
    };
    const output = Object.assign(new EventEmitter(), { writable: true, isTTY: true, write });
    // Under tmux blessed would start a process, only to learn its version.
    const { TMUX } = process.env;
    delete process.env.TMUX;
    this.screen = new Screen({ input: new EventEmitter(), output, terminal: "xterm-256color", forceUnicode: true });
    if (TMUX !== undefined) process.env.TMUX = TMUX;
    new Element({ parent: this.screen }).render = () => this.copyCells();
  }

  /** Makes the next frame start from a cleared screen. */
  forget(): void {
    this.needsClearing = true;
  }

  paint(cells: Cells): string {
    const { screen } = this;
    const { program } = screen;
    program.flush();
    this.output = "";
    this.cells = cells;
    if (this.needsClearing || program.cols !== cells.width || program.rows !== cells.height) {
      program.cols = cells.width;
      program.rows = cells.height;
      screen.alloc();
      this.needsClearing = false;
    }
    screen.render();
    program.flush();
    return tidyFrame(this.output);
  }

  private copyCells(): void {
    const { glyphs, styles, width } = this.cells;
    for (const [y, line] of this.screen.lines.entries()) {
      for (let x = 0, index = y * width; x < width; x++, index++) {
        const cell = line[x];
        const glyph = shownGlyph(glyphs[index] ?? " ", this.look);
        const style = shownStyle(styles[index] ?? PLAIN, this.look);
        if (cell === undefined || (cell[0] === style && cell[1] === glyph)) continue;
        cell[0] = style;
        cell[1] = glyph;
        line.dirty = true;
        // The cursor passes both halves of a wide character, so blessed must not skip the second as unchanged.
        if (glyphs[index + 1] === RIGHT_HALF) this.screen.olines[y]?.splice(x + 1, 1, [PLAIN, STALE]);
      }
    }
  }
}
