import { printable } from "../core/safe-text.js";
import { Canvas } from "./terminal/canvas.js";
import { FULL_LOOK } from "./terminal/look.js";
import { ansiRows } from "./terminal/print.js";

const WIDTH = 80;
const HEIGHT = 24;

/** One picture of a cast, and how many milliseconds it stays. */
export type CastFrame = readonly [draw: (canvas: Canvas) => void, lasts: number];

/** The lines of an asciicast v2 file. */
export function* castLines(title: string, frames: Iterable<CastFrame>, ascii: boolean): Generator<string> {
  yield `${JSON.stringify({ version: 2, width: WIDTH, height: HEIGHT, title: printable(title) })}\n`;
  let time = 0;
  let shown: string[] = [];
  const event = (output: string): string => `${JSON.stringify([time / 1000, "o", output])}\n`;
  yield event("\x1b[2J\x1b[?25l");
  for (const [draw, lasts] of frames) {
    const canvas = Canvas.blank(WIDTH, HEIGHT);
    draw(canvas);
    const rows = ansiRows(canvas, { ...FULL_LOOK, ascii });
    yield event(rows.map((row, y) => (row === shown[y] ? "" : `\x1b[${y + 1}H\x1b[2K${row}`)).join(""));
    shown = rows;
    time += lasts;
  }
  yield event("\x1b[?25h\r\n");
}
