import type { ToldTurn } from "../../../play/ending/obituary.js";
import type { Review } from "../../../review/review.js";
import type { TurningPoint } from "../../../review/turning-point.js";
import type { Ending } from "../../../storage/filing.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { messageRun } from "../../scene/messages.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import { type Text, wrap } from "../../terminal/text.js";
import type { Hint } from "../../widgets/hints.js";
import { Pager } from "../../widgets/pager.js";
import { drawPanel } from "../../widgets/panel.js";
import { ReviewList } from "../viewer/review-list.js";
import { drawMonument, MONUMENT } from "./monument.js";
import { Pause } from "./pause.js";

export interface EndingKey {
  readonly key: string;
  readonly label: string;
  readonly run: () => void;
}

export interface EndingOptions {
  readonly review: Review;
  readonly watch: (point: TurningPoint) => void;
  /** Starts the next run. Its label says what that will be. */
  readonly again: EndingKey;
  readonly others: readonly EndingKey[];
}

function turnRow({ turn, hp, messages }: ToldTurn): Text {
  const when = { text: `T:${turn} HP:${hp} `.padEnd(13), ...INK.muted };
  return [when, ...messageRun(messages)];
}

const label = (text: string) => ({ text: `${text} `, ...INK.heading });

/** The tombstone or the victory, with the score, the run's turning points and the way to the next run. */
export class EndingScreen implements Screen {
  private readonly review: ReviewList;
  private readonly details: Pager;
  private readonly pause: Pause;
  private showsReview: boolean;

  constructor(
    app: App,
    private readonly ending: Ending,
    private readonly options: EndingOptions,
  ) {
    const { lastMoments, recordingFile, dumpFile, warnings } = ending;
    const facts = [recordingFile && `Recording: ${recordingFile}`, dumpFile && `Character dump: ${dumpFile}`].flatMap(
      (text) => (text ? [{ text, ...INK.muted }] : []),
    );
    const troubles = warnings.map((text) => ({ text, ...INK.warning }));
    this.details = new Pager([...facts, ...lastMoments.map(turnRow), ...troubles], "end");
    this.review = new ReviewList(options.review, options.watch);
    this.showsReview = options.review.points.length > 0 && warnings.length === 0;
    this.pause = new Pause(app);
  }

  draw(canvas: Canvas): void {
    const { ending, options, showsReview } = this;
    const hints: Hint[] = [
      ["tab", showsReview ? "last turns" : "review"],
      ...options.others.map(({ key, label }): Hint => [key, label]),
    ];
    const title = ending.hasWon ? "You have won" : "You have died";
    const inside = drawPanel(canvas.centred(104, 32), title, this.pause.isOver ? hints : []);
    drawMonument(inside, ending);
    this.drawFacts(inside.region(MONUMENT.width + 1, 0, undefined, MONUMENT.height));
    const heading = showsReview
      ? [label("Turning points"), { text: "(a number shows one)", ...INK.muted }]
      : label("The last turns");
    inside.text(0, MONUMENT.height, heading);
    (showsReview ? this.review : this.details).draw(inside.region(0, MONUMENT.height + 1));
  }

  handle(event: InputEvent): void {
    const { again, others } = this.options;
    const key = keyOf(event);
    if (this.pause.swallows(event) || (this.showsReview ? this.review : this.details).handle(event)) return;
    if (key === "tab") this.showsReview = !this.showsReview;
    else if (key === "enter") again.run();
    else [again, ...others].find((each) => each.key === key)?.run();
  }

  onClose(): void {
    this.pause.cancel();
  }

  private drawFacts(area: Canvas): void {
    const { hasWon, score, standing, share, goal } = this.ending;
    const { again } = this.options;
    const parts = score.parts.map(([reason, points]) => `${reason} ${points}`).join(", ");
    const conducts = score.conducts.map(({ name }) => name).join(", ");
    let y = area.paragraph(0, share, hasWon ? { ...INK.good, bold: true } : INK.danger);
    y = area.paragraph(y, [label("Score"), { text: `${score.total}`, ...INK.title }, `, ${standing}`]);
    const invitation = area.height - 2;
    const top = invitation - wrap(goal, area.width).length;
    const rest = area.region(0, y, area.width, Math.max(0, top - y));
    y = parts === "" ? 0 : rest.paragraph(0, parts, INK.muted);
    if (conducts !== "") rest.paragraph(y, [label("Conducts"), conducts]);
    area.paragraph(top, goal);
    if (!this.pause.isOver) return;
    const end = area.text(0, invitation, ` Enter: ${again.label} `, { ...INK.selected, bold: true });
    area.region(0, invitation, end, 1).clickAs(again.key);
  }
}
