import type { Point } from "../../../core/grid.js";
import type { Playback } from "../../../formats/recordings/playback.js";
import { INK } from "../../palette.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { Style } from "../../terminal/style.js";
import { type Text, truncate } from "../../terminal/text.js";

export interface Transport {
  readonly isPlaying: boolean;
  readonly speed: number;
  /** What is said at the right: the action, or a passing notice. */
  readonly caption: Text;
}

/** Buttons, and a bar that shows how far along the recording is and where each level begins. */
export class Timeline {
  private track: Canvas | undefined;
  private readonly arrivals: readonly number[];

  constructor(private readonly playback: Playback) {
    this.arrivals = playback.steps.flatMap(({ action }, index) => (action === "descend" ? [index] : []));
  }

  draw(row: Canvas, { isPlaying, speed, caption }: Transport): void {
    const { index, last, steps } = this.playback;
    let x = 0;
    const button = (label: string, key: string, style: Style = INK.key): void => {
      const end = row.text(x, 0, label, style);
      row.region(x, 0, end - x, 1).clickAs(key);
      x = end;
    };
    row.fill();
    button(" ◄ ", "left");
    button(isPlaying ? "Playing" : index === last ? "  End  " : "Paused ", "space", INK.strong);
    button(" ► ", "right");
    button(" -", "-");
    x = row.text(x, 0, `${speed}x`.replace(/^0/, "").padStart(4));
    button(" + ", "+");
    const total = `${steps[last]?.number}`;
    const count = `${`${steps[index]?.number}`.padStart(total.length)}/${total}`;
    const captionWidth = Math.max(24, row.width >> 2);
    const track = row.region(x + 1, 0, row.width - x - count.length - captionWidth - 4, 1);
    const columnOf = (at: number) => (last === 0 ? 0 : Math.round((at / last) * (track.width - 1)));
    track.fill("─", INK.frame);
    track.region(0, 0, columnOf(index), 1).fill("═", INK.key);
    for (const arrival of this.arrivals) track.put(columnOf(arrival), 0, ">", INK.muted);
    track.put(columnOf(index), 0, "█", INK.strong);
    x = row.text(x + track.width + 2, 0, count, INK.muted);
    row.text(x + 1, 0, truncate(caption, captionWidth));
    this.track = track;
  }

  /** The step that a mouse event on the bar points at. */
  indexAt(event: Point): number | undefined {
    const x = this.track?.locate(event)?.x;
    if (this.track === undefined || x === undefined) return undefined;
    return Math.round((x / Math.max(1, this.track.width - 1)) * this.playback.last);
  }
}
