import { printable } from "../../../core/safe-text.js";
import type { Clip } from "../../../formats/recordings/clip.js";
import type { Moment, Playback } from "../../../formats/recordings/playback.js";
import type { Flash } from "../../../play/scene/flashes.js";
import { drawFlashes, flashDelay } from "../../scene/flashes.js";
import { drawGameFrame } from "../../scene/frame.js";
import { Canvas } from "../../terminal/canvas.js";
import { FULL_LOOK } from "../../terminal/look.js";
import { ansiRows } from "../../terminal/print.js";
import { dwell, OPENING_MS } from "./pace.js";

const WIDTH = 80;
const HEIGHT = 24;

/** The lines of an asciicast v2 file that shows a recording as the viewer plays it. */
export function* castLines(playback: Playback, clip: Clip, ascii: boolean): Generator<string> {
  const { seed } = playback;
  yield `${JSON.stringify({ version: 2, width: WIDTH, height: HEIGHT, title: `Brainfire, seed ${printable(seed)}` })}\n`;
  let time = 0;
  let shown: string[] = [];
  const event = (output: string, lasts: number): string => {
    const line = JSON.stringify([time / 1000, "o", output]);
    time += lasts;
    return `${line}\n`;
  };
  const changes = (moment: Moment, flashes: readonly Flash[] = [], count = 0): string => {
    const canvas = Canvas.blank(WIDTH, HEIGHT);
    const { map } = drawGameFrame(canvas, { ...moment, seed, ascii, notice: moment.step.action });
    drawFlashes(map, flashes, count);
    const rows = ansiRows(canvas, { ...FULL_LOOK, ascii });
    const output = rows.map((row, y) => (row === shown[y] ? "" : `\x1b[${y + 1}H\x1b[2K${row}`)).join("");
    shown = rows;
    return output;
  };
  yield event("\x1b[2J\x1b[?25l", 0);
  let before: Moment | undefined;
  for (const moment of playback.moments(clip)) {
    // A clip opens on a position, not on the shot that led to it.
    if (before !== undefined)
      for (const index of moment.flashes.keys())
        yield event(changes(before, moment.flashes, index + 1), flashDelay(moment.flashes, index));
    yield event(changes(moment), before === undefined ? OPENING_MS : dwell(moment));
    before = moment;
  }
  yield event("\x1b[?25h\r\n", 0);
}
