import { fail } from "../../../core/input-error.js";
import { type Moment, Playback } from "../../../formats/recordings/playback.js";
import type { Recording } from "../../../formats/recordings/read.js";
import type { Flash } from "../../../play/scene/flashes.js";
import { type Review, reviewOf } from "../../../review/review.js";
import type { TurningPoint } from "../../../review/turning-point.js";
import { isAtStake } from "../../../storage/ranking.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { drawFlashes } from "../../scene/flashes.js";
import { drawGameFrame } from "../../scene/frame.js";
import type { Viewport } from "../../scene/viewport.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import type { Text } from "../../terminal/text.js";
import { Dialog } from "../../widgets/dialog.js";
import { askPath, askText, reporting, showMenu, showText } from "../../widgets/dialogs.js";
import { drawHints, type Hint } from "../../widgets/hints.js";
import { askTakeOver, type GameOpener, studyMoment } from "./dialogs.js";
import { exportCast, exportScript, revealsUnasked } from "./export.js";
import { Projector } from "./projector.js";
import { pointText, ReviewList } from "./review-list.js";
import { Timeline } from "./timeline.js";

type ViewerCommand = readonly [keys: readonly [string, ...string[]], label: string, run: () => void];

const STRIDE = 50;

/** The whole path of a step's effects, around whoever stands in it. */
function trailOf({ flashes, scene }: Moment): Flash[] {
  const taken = new Set([scene.hero, ...scene.monsters].map(({ x, y }) => `${x},${y}`));
  return flashes
    .filter(({ beat }) => beat === undefined)
    .map((flash) => ({
      ...flash,
      begins: false,
      squares: flash.squares.filter(({ x, y }) => !taken.has(`${x},${y}`)),
    }));
}

/** Plays a recording. */
export class ViewerScreen implements Screen {
  readonly projector: Projector;
  private readonly playback: Playback;
  private readonly timeline: Timeline;
  private notice: string | null = null;
  private review: Review | undefined;
  /** The turning point that was last opened. It is explained whenever its position is shown. */
  private point: TurningPoint | undefined;
  /** The effects of the action that it is about. */
  private coming: readonly Flash[] = [];
  private map: Viewport | undefined;
  /** The turns to export. Empty is no limit. */
  private readonly clip = { from: "", to: "" };

  private readonly commands: readonly ViewerCommand[] = [
    [["space", "enter", "p"], "Play or pause", () => this.projector.toggle()],
    [["right", "l", ".", "6"], "Step forward", () => this.go(this.playback.index + 1)],
    [["left", "h", ",", "4"], "Step back", () => this.go(this.playback.index - 1)],
    [["pagedown"], `Forward ${STRIDE} actions`, () => this.go(this.playback.index + STRIDE)],
    [["pageup"], `Back ${STRIDE} actions`, () => this.go(this.playback.index - STRIDE)],
    [["+", "=", "up"], "Faster", () => this.projector.changeSpeed(1)],
    [["-", "down"], "Slower", () => this.projector.changeSpeed(-1)],
    [["z"], "Next zap", () => this.go(this.playback.indexOfZap(1), "No later zap.")],
    [["Z"], "Previous zap", () => this.go(this.playback.indexOfZap(-1), "No earlier zap.")],
    [[">"], "Next level", () => this.go(this.playback.indexOfLevel(1), "No later level.")],
    [["<"], "Previous level", () => this.go(this.playback.indexOfLevel(-1), "No earlier level.")],
    [["g"], "Go to a turn", () => this.askTurn()],
    [["home"], "Go to the start", () => this.go(0)],
    [["d", "end"], "Go to the death, or the end", () => this.go(this.playback.last)],
    [["t"], "Take over from here, unranked", () => this.askTakeOver()],
    [["r"], "Review the turning points", () => this.showReview()],
    [["L"], "Open this moment in the lab", () => this.study()],
    [["a"], "Show or hide what the hero did not see", () => this.toggleReveal()],
    [["["], "Start exports here", () => this.markClip("from")],
    [["]"], "End exports here", () => this.markClip("to")],
    [["s"], "Export as a script", () => this.askExport("Export as a script", "replay.txt", exportScript)],
    [["c"], "Export as an asciicast", () => this.askExport("Export as an asciicast", "replay.cast", exportCast)],
    [["escape", "q"], "Close", () => this.app.pop(this)],
  ];

  /** Throws an `InputError` if nothing in the recording can be shown. */
  constructor(
    private readonly app: App,
    private readonly recording: Recording,
    private readonly openGame: GameOpener,
  ) {
    this.playback = new Playback(recording, revealsUnasked(recording));
    this.projector = new Projector(app, this.playback);
    this.timeline = new Timeline(this.playback);
  }

  showPoint(point: TurningPoint): void {
    this.point = point;
    this.go(point.index + 1);
    this.coming = this.playback.moment.flashes;
    this.go(point.index);
  }

  showReview(): void {
    const { app } = this;
    reporting(app, "Cannot review this game", () => {
      this.review ??= reviewOf(this.recording);
      const list = new ReviewList(this.review, (point) => {
        app.pop();
        this.showPoint(point);
      });
      app.push(new Dialog(app, list, { title: "Turning points", hints: [["escape", "close"]] }));
    });
  }

  draw(canvas: Canvas): void {
    const { playback } = this;
    const { flight, isPlaying, speed } = this.projector;
    const { moment, seed } = playback;
    const point = this.pointShown;
    const options = {
      ...(flight?.over ?? moment),
      seed,
      ascii: this.app.settings.ascii,
      previous: this.map,
      flashes: moment.flashes.slice(0, flight?.count),
      isFlashing: flight !== null,
      caption: point && [pointText(point)],
    };
    this.map = drawGameFrame(canvas.region(0, 0, canvas.width, canvas.height - 1), options).map;
    if (flight !== null) drawFlashes(this.map, moment.flashes, flight.count);
    else if (!isPlaying)
      drawFlashes(this.map, trailOf(point === undefined ? moment : { ...moment, flashes: this.coming }));
    const transport = { isPlaying, speed, caption: this.caption() };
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
    if (this.app.top !== this) this.projector.pause();
  }

  onClose(): void {
    this.projector.pause();
  }

  private get pointShown(): TurningPoint | undefined {
    return this.point?.index === this.playback.index ? this.point : undefined;
  }

  private caption(): Text {
    const { problem, moment } = this.playback;
    const warning = problem === null ? this.notice : "This step is damaged.";
    const { action } = moment.step;
    if (warning === null && this.pointShown !== undefined)
      return `next: ${this.playback.steps[this.playback.index + 1]?.action}`;
    return warning === null ? action : { text: warning, ...INK.warning };
  }

  private hints(): Hint[] {
    if (this.pointShown !== undefined)
      return [
        ["right", "see what happened"],
        ["L", "lab"],
        ["t", "try again"],
        ["r", "review"],
        ["escape", "close"],
      ];
    return [
      ["space", this.projector.isPlaying ? "pause" : "play "],
      ["z", "zap"],
      ["r", "review"],
      ["d", this.playback.steps.at(-1)?.standing === "died" ? "death" : "end"],
      ["t", "take over"],
      ["L", "lab"],
      ["?", "more"],
      ["escape", "close"],
      ["g", "turn"],
      [">", "next level"],
      ["s", "export script"],
      ["c", "export asciicast"],
    ];
  }

  private go(index: number | undefined, otherwise: string | null = null): void {
    this.notice = index === undefined ? otherwise : null;
    if (index === undefined) return;
    this.projector.pause();
    this.playback.seek(index);
  }

  private showCommands(): void {
    const items = this.commands.map(([[key], label, run]) => ({ label, run, key: key === "escape" ? "q" : key }));
    showMenu(this.app, { title: "Replay", items });
  }

  private askTurn(): void {
    const onSubmit = (text: string) =>
      this.go(this.playback.indexOfTurn(Number(/^\s*\d+\s*$/.test(text) ? text : fail("Type a number."))));
    askText(this.app, {
      title: "Go to turn",
      prompt: `From 1 to ${this.playback.steps.at(-1)?.turn}.`,
      limit: 10,
      onSubmit,
    });
  }

  private askTakeOver(): void {
    askTakeOver(this.app, this.recording, this.playback.index, this.openGame);
  }

  private study(): void {
    studyMoment(this.app, this.recording, this.playback.index, this.playback.reveals, this.pointShown?.better);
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
    this.notice = `Export T:${this.clip.from}..${this.clip.to}`;
  }

  private askExport(title: string, initial: string, write: typeof exportCast): void {
    const { app, clip, playback, recording } = this;
    const options = { turns: `${clip.from}..${clip.to}`, reveal: playback.reveals, ascii: app.settings.ascii };
    const onSubmit = (path: string) =>
      showText(app, { title, paragraphs: [`Wrote ${write(recording, path, options).join(" and ")}.`] });
    askPath(app, { title, prompt: "The name of a new file.", initial, onSubmit });
  }
}
