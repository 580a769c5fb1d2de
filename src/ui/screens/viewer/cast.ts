import type { Clip } from "../../../formats/recordings/clip.js";
import type { Moment, Playback } from "../../../formats/recordings/playback.js";
import type { Flash } from "../../../play/scene/flashes.js";
import type { CastFrame } from "../../cast.js";
import { drawFlashes, flashDelay } from "../../scene/flashes.js";
import { drawGameFrame } from "../../scene/frame.js";
import type { Canvas } from "../../terminal/canvas.js";
import { dwell, OPENING_MS } from "./projector.js";

/** A recording as the viewer plays it. */
export function* castFrames(playback: Playback, clip: Clip, ascii: boolean): Generator<CastFrame> {
  const { seed } = playback;
  const picture =
    (moment: Moment, flashes: readonly Flash[] = [], count = 0) =>
    (canvas: Canvas): void => {
      const { map } = drawGameFrame(canvas, {
        ...moment,
        ...(count > 0 && { flashes: flashes.slice(0, count), isFlashing: true }),
        seed,
        ascii,
        notice: moment.step.action,
      });
      drawFlashes(map, flashes, count);
    };
  let before: Moment | undefined;
  for (const moment of playback.moments(clip)) {
    // A clip opens on a position, not on the shot that led to it.
    if (before !== undefined)
      for (const index of moment.flashes.keys())
        yield [picture(before, moment.flashes, index + 1), flashDelay(moment.flashes, index)];
    yield [picture(moment), before === undefined ? OPENING_MS : dwell(moment)];
    before = moment;
  }
}
