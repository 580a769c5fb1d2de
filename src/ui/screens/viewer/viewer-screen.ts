import { type Moment, Playback } from "../../../formats/recordings/playback.js";
import type { Recording } from "../../../formats/recordings/read.js";
import type { Flash } from "../../../play/scene/flashes.js";
import { isAtStake } from "../../../storage/ranking.js";
import { ANIMATION_PACE } from "../../../storage/settings.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { drawFlashes, flashDelay } from "../../scene/flashes.js";
import { drawGameFrame } from "../../scene/frame.js";
import type { Viewport } from "../../scene/viewport.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import type { Cancel } from "../../terminal/terminal.js";
import type { Text } from "../../terminal/text.js";
import { showMenu } from "../../widgets/dialogs.js";
import { drawHints, type Hint } from "../../widgets/hints.js";
import { askExport, askTakeOver, askTurn, type GameOpener, studyMoment } from "./dialogs.js";
import { type ExportOptions, exportCast, exportScript, revealsUnasked } from "./export.js";
import { dwell, SPEEDS } from "./pace.js";
import { Timeline } from "./timeline.js";

type Command = readonly [keys: readonly [string, ...string[]], label: string, run: () => void];

const STRIDE = 50;
/** In milliseconds. Faster than this, steps are skipped and effects are not animated. */
const SHORTEST_FRAME = 16;
const FASTEST_ANIMATED = 4;

/** The whole path of a step's effects, around whoever stands in it. */
function trailOf({ flashes, scene }: Moment): Flash[] {
  const taken = new Set([scene.hero, ...scene.monsters].map(({ x, y }) => `${x},${y}`));
  return flashes.map((flash) => ({
    ...flash,
    begins: false,
    squares: flash.squares.filter(({ x, y }) => !taken.has(`${x},${y}`)),
  }));
}

/** Plays a recording. */
export class ViewerScreen implements Screen {
  private readonly playback: Playback;
  private readonly timeline: Timeline;
  private speed: number = 1;
  /** Cancels the next frame. Null while paused. */
  private stop: Cancel | null = null;
  /** While the current step's effects fly over the scene before it. */
  private flight: { readonly over: Moment; count: number } | null = null;
  private notice: string | null = null;
  private map: Viewport | undefined;
  /** The turns to export. Empty is no limit. */
  private readonly clip = { from: "", to: "" };

  private readonly commands: readonly Command[] = [
    [["space", "enter", "p"], "Play or pause", () => (this.stop === null ? this.play() : this.pause())],
    [["right", "l", ".", "6"], "Step forward", () => this.go(this.playback.index + 1)],
    [["left", "h", ",", "4"], "Step back", () => this.go(this.playback.index - 1)],
    [["pagedown"], `Forward ${STRIDE} actions`, () => this.go(this.playback.index + STRIDE)],
    [["pageup"], `Back ${STRIDE} actions`, () => this.go(this.playback.index - STRIDE)],
    [["+", "=", "up"], "Faster", () => this.changeSpeed(1)],
    [["-", "down"], "Slower", () => this.changeSpeed(-1)],
    [["z"], "Next zap", () => this.go(this.playback.indexOfZap(1), "No later zap.")],
    [["Z"], "Previous zap", () => this.go(this.playback.indexOfZap(-1), "No earlier zap.")],
    [[">"], "Next level", () => this.go(this.playback.indexOfLevel(1), "No later level.")],
    [["<"], "Previous level", () => this.go(this.playback.indexOfLevel(-1), "No earlier level.")],
    [["g"], "Go to a turn", () => this.askTurn()],
    [["home"], "Go to the start", () => this.go(0)],
    [["d", "end"], "Go to the death, or the end", () => this.go(this.playback.last)],
    [["t"], "Take over from here, unscored", () => this.askTakeOver()],
    [["L"], "Open this moment in the lab", () => this.study()],
    [["a"], "Show or hide what the hero did not see", () => this.toggleReveal()],
    [["["], "Start exports here", () => this.markClip("from")],
    [["]"], "End exports here", () => this.markClip("to")],
    [["s"], "Export as a script", () => this.askScript()],
    [["c"], "Export as an asciicast", () => this.askCast()],
    [["escape", "q"], "Close", () => this.app.pop(this)],
  ];

  /** Throws an `InputError` if nothing in the recording can be shown. */
  constructor(
    private readonly app: App,
    private readonly recording: Recording,
    private readonly openGame: GameOpener,
  ) {
    this.playback = new Playback(recording, revealsUnasked(recording));
    this.timeline = new Timeline(this.playback);
  }

  play(): void {
    this.pause();
    if (this.playback.index === this.playback.last) this.playback.seek(0);
    if (this.playback.last > 0) this.schedule(dwell(this.playback.moment) / this.speed);
  }

  draw(canvas: Canvas): void {
    const { playback, flight } = this;
    const { moment, seed } = playback;
    const isPlaying = this.stop !== null;
    const options = { ...(flight?.over ?? moment), seed, ascii: this.app.settings.ascii, previous: this.map };
    this.map = drawGameFrame(canvas.region(0, 0, canvas.width, canvas.height - 1), options).map;
    if (flight !== null) drawFlashes(this.map, moment.flashes, flight.count);
    else if (!isPlaying) drawFlashes(this.map, trailOf(moment));
    const transport = { isPlaying, speed: this.speed, caption: this.caption() };
    this.timeline.draw(canvas.region(0, canvas.height - 3, canvas.width, 1), transport);
    drawHints(canvas.region(1, canvas.height - 1), this.hints());
  }

  handle(event: InputEvent): void {
    const key = keyOf(event);
    if (event.type !== "release") this.notice = null;
    if (event.type === "wheel") this.go(this.playback.index + Math.sign(event.step));
    else if (event.type === "click" || event.type === "drag") this.go(this.timeline.indexAt(event));
    else if (key === "?") this.showCommands();
    else this.commands.find(([keys]) => keys.includes(key))?.[2]();
    if (this.app.top !== this) this.pause();
  }

  onClose(): void {
    this.pause();
  }

  private caption(): Text {
    const { problem, moment } = this.playback;
    const warning = problem === null ? this.notice : "This step is damaged.";
    return warning === null ? moment.step.action : { text: warning, ...INK.warning };
  }

  private hints(): Hint[] {
    return [
      ["space", this.stop === null ? "play " : "pause"],
      ["z", "next zap"],
      ["g", "turn"],
      ["d", this.playback.steps.at(-1)?.standing === "died" ? "death" : "end"],
      ["t", "take over"],
      ["L", "lab"],
      ["?", "more"],
      ["escape", "close"],
      [">", "next level"],
      ["s", "export script"],
      ["c", "export asciicast"],
    ];
  }

  private pause(): void {
    this.stop?.();
    this.stop = null;
    this.flight = null;
  }

  private go(index: number | undefined, otherwise: string | null = null): void {
    this.notice = index === undefined ? otherwise : null;
    if (index === undefined) return;
    this.pause();
    this.playback.seek(index);
  }

  private schedule(delay: number): void {
    this.stop = this.app.after(Math.max(SHORTEST_FRAME, delay), () => this.tick());
  }

  private tick(): void {
    const { playback, speed } = this;
    const pace = speed > FASTEST_ANIMATED ? 0 : ANIMATION_PACE[this.app.settings.animation];
    if (this.flight === null) {
      const over = playback.moment;
      playback.seek(playback.index + Math.max(1, Math.round((SHORTEST_FRAME * speed) / dwell(over))));
      if (pace > 0 && playback.problem === null) this.flight = { over, count: 0 };
    }
    const { moment } = playback;
    if (this.flight !== null && this.flight.count < moment.flashes.length) {
      this.schedule((flashDelay(moment.flashes, this.flight.count++) * pace) / speed);
    } else {
      this.pause();
      if (playback.index < playback.last) this.schedule(dwell(moment) / speed);
    }
  }

  private changeSpeed(direction: 1 | -1): void {
    const next =
      direction > 0 ? SPEEDS.find((each) => each > this.speed) : SPEEDS.findLast((each) => each < this.speed);
    this.speed = next ?? this.speed;
  }

  private showCommands(): void {
    const items = this.commands.map(([[key], label, run]) => ({ label, run, key: key === "escape" ? "q" : key }));
    showMenu(this.app, { title: "Replay", items });
  }

  private askTurn(): void {
    askTurn(this.app, this.playback.steps.at(-1)?.turn ?? 1, (turn) => this.go(this.playback.indexOfTurn(turn)));
  }

  private askTakeOver(): void {
    askTakeOver(this.app, this.recording, this.playback.index, this.openGame);
  }

  private study(): void {
    studyMoment(this.app, this.recording, this.playback.index, this.playback.reveals);
  }

  private toggleReveal(): void {
    const { playback } = this;
    if (isAtStake(this.recording.about)) this.notice = "Not during a ranked run.";
    else {
      playback.reveals = !playback.reveals;
      playback.seek(playback.index);
      this.notice = playback.reveals ? "Showing everything." : "As the hero saw it.";
    }
  }

  private markClip(end: "from" | "to"): void {
    this.clip[end] = `${this.playback.moment.step.turn}`;
    this.notice = `Export T:${this.exportOptions().turns}`;
  }

  private exportOptions(): ExportOptions {
    const { from, to } = this.clip;
    return { turns: `${from}..${to}`, reveal: this.playback.reveals, ascii: this.app.settings.ascii };
  }

  private askScript(): void {
    const write = (path: string) => exportScript(this.recording, path, this.exportOptions());
    askExport(this.app, "Export as a script", "replay.txt", write);
  }

  private askCast(): void {
    const write = (path: string) => exportCast(this.recording, path, this.exportOptions());
    askExport(this.app, "Export as an asciicast", "replay.cast", write);
  }
}
