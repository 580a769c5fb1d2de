// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal's codes are control characters
import { InputError } from "../../core/input-error.js";
import { unixText } from "../toml/read.js";

/** One character of a copied screen. */
export interface ScreenCell {
  readonly shown: string;
  /** NetHack's name for its colour: gray if none was set, and undefined for one that NetHack does not use. */
  readonly colour: string | undefined;
  /** Whether the terminal was in its line-drawing set, where letters stand for other shapes. */
  readonly isDrawn: boolean;
}

const DIM = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "gray"];
const BRIGHT = ["black", "orange", "bright-green", "yellow", "bright-blue", "bright-magenta", "bright-cyan", "white"];
const [GRAY, DARK_GRAY] = [7, 8];
/** The curses interface draws black in this dark blue. */
const NAVY = 17;
const TAB_STOP = 8;

const CODE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\x1b[()].|[\x0e\x0f]/g;
const CODE_OR_CHARACTER = new RegExp(`${CODE.source}|[^]`, "gu");

export function withoutCodes(text: string): string {
  return unixText(text).replace(CODE, "");
}

/** The state that a terminal keeps from one character to the next. */
class Pen {
  isDrawing = false;
  private isBold = false;
  private ink = GRAY;

  get colour(): string | undefined {
    return this.ink < 8 && !this.isBold ? DIM[this.ink] : this.ink < 16 ? BRIGHT[this.ink % 8] : undefined;
  }

  restyle(parameters: string): void {
    const numbers = parameters.split(/[;:]/).map(Number);
    for (let code = numbers.shift(); code !== undefined; code = numbers.shift()) {
      if (code === 0 || code === 39) this.ink = GRAY;
      if (code === 0 || code === 1 || code === 22) this.isBold = code === 1;
      else if (code >= 30 && code <= 37) this.ink = code - 30;
      else if (code >= 90 && code <= 97) this.ink = code - 82;
      else if (code === 38 || code === 48) {
        const [kind, index = GRAY] = numbers.splice(0, numbers[0] === 5 ? 2 : 4);
        if (code === 38) this.ink = kind !== 5 ? Infinity : index === NAVY ? DARK_GRAY : index;
      }
    }
  }
}

/** The rows of a screen as text with colour codes gives them. A fence around it, as forums use, is blank. */
export function readCells(text: string): ScreenCell[][] {
  const pen = new Pen();
  return unixText(text)
    .split("\n")
    .map((line, y) => {
      const row: ScreenCell[] = [];
      const put = (shown: string) => row.push({ shown, colour: pen.colour, isDrawn: pen.isDrawing });
      for (const [token] of line.replace(/^```\w*\s*$/, "").matchAll(CODE_OR_CHARACTER)) {
        if (token === "\x0e" || token === "\x1b(0") pen.isDrawing = true;
        else if (token === "\x0f" || token === "\x1b(B") pen.isDrawing = false;
        else if (/^\x1b\[[\d;:]*m$/.test(token)) pen.restyle(token.slice(2, -1));
        else if (/^\x1b\[[\d;]*[A-Hdf]$/.test(token) && (y > 0 || row.length > 0)) {
          const reason = "this is a terminal's raw output, which moves the cursor; copy the screen itself";
          throw new InputError(reason, { line: y + 1 });
        } else if (token === "\t") {
          do put(" ");
          while (row.length % TAB_STOP !== 0);
        } else if (!token.startsWith("\x1b")) put(token === "\u00a0" ? " " : token);
      }
      return row;
    });
}
