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
  readonly review: () => Review;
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
  private review: ReviewList | undefined;
  private readonly details: Pager;
  /** Starts once the review is made. No key counts before then. */
  private pause: Pause | undefined;
  private readonly cancelReview: () => void;
  private showsReview = false;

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
    // The review takes a moment, so the tombstone is drawn first.
    this.cancelReview = app.after(0, () => {
      const review = options.review();
      this.review = new ReviewList(review, options.watch);
      this.showsReview = review.points.length > 0 && warnings.length === 0;
      this.pause = new Pause(app);
    });
  }

  draw(canvas: Canvas): void {
    const { ending, options, showsReview } = this;
    const hints: Hint[] = [
      ["tab", showsReview ? "last turns" : "review"],
      ...options.others.map(({ key, label }): Hint => [key, label]),
    ];
    const title = ending.hasWon ? "You have won" : "You have died";
    const inside = drawPanel(canvas.centred(104, 32), title, this.pause?.isOver ? hints : []);
    drawMonument(inside, ending);
    this.drawFacts(inside.region(MONUMENT.width + 1, 0, undefined, MONUMENT.height - 1));
    const heading = showsReview
      ? [label("Turning points"), { text: "(a number shows one)", ...INK.muted }]
      : label("The last turns");
    inside.text(MONUMENT.width + 1, MONUMENT.height - 1, heading);
    this.page?.draw(inside.region(0, MONUMENT.height));
  }

  handle(event: InputEvent): void {
    const { again, others } = this.options;
    const key = keyOf(event);
    if (this.pause?.swallows(event) !== false || this.page?.handle(event)) return;
    if (key === "tab") this.showsReview = !this.showsReview;
    else if (key === "enter") again.run();
    else [again, ...others].find((each) => each.key === key)?.run();
  }

  onClose(): void {
    this.cancelReview();
    this.pause?.cancel();
  }

  private get page(): ReviewList | Pager | undefined {
    return this.showsReview ? this.review : this.details;
  }

  private drawFacts(area: Canvas): void {
    const { hasWon, score, standing, share, goal } = this.ending;
    const { again } = this.options;
    const parts = score.parts.map(([reason, points]) => `${reason} +${points}`).join(", ");
    const conducts = score.conducts.map(({ name }) => name).join(", ");
    const invitation = area.height - 1;
    const top = invitation - wrap(goal, area.width).length;
    const facts = area.region(0, 0, area.width, top);
    let y = facts.paragraph(0, share, hasWon ? { ...INK.good, bold: true } : INK.danger);
    y = facts.paragraph(y, [label("Score"), { text: `${score.total}`, ...INK.title }, `, ${standing}`]);
    // Half a list would not add up to the score. The character dump has it all.
    if (parts !== "" && y + wrap(parts, facts.width).length <= facts.height) y = facts.paragraph(y, parts, INK.muted);
    if (conducts !== "") facts.paragraph(y, [label("Conducts"), conducts]);
    area.paragraph(top, goal, INK.strong);
    if (!this.pause?.isOver) return;
    const end = area.text(0, invitation, ` Enter: ${again.label} `, { ...INK.selected, bold: true });
    area.region(0, invitation, end, 1).clickAs(again.key);
  }
}
