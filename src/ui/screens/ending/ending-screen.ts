import type { ToldTurn } from "../../../play/ending/obituary.js";
import type { Ending } from "../../../storage/filing.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { messageRun } from "../../scene/messages.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import { type Text, truncate } from "../../terminal/text.js";
import { Pager } from "../../widgets/pager.js";
import { drawPanel } from "../../widgets/panel.js";
import { drawMonument, MONUMENT } from "./monument.js";
import { Pause } from "./pause.js";

export interface Choice {
  readonly key: string;
  readonly label: string;
  readonly run: () => void;
}

function momentRow({ turn, hp, messages }: ToldTurn): Text {
  const when = { text: `T:${turn} HP:${hp} `.padEnd(13), ...INK.muted };
  return [when, ...messageRun(messages)];
}

/** The tombstone or the victory, with the score and the last turns. */
export class EndingScreen implements Screen {
  private readonly recap: Pager;
  private readonly pause: Pause;

  constructor(
    app: App,
    private readonly ending: Ending,
    private readonly choices: readonly Choice[],
  ) {
    const dump = ending.dumpFile === null ? [] : [{ text: `Character dump: ${ending.dumpFile}`, ...INK.muted }];
    const warnings = ending.warnings.map((text) => ({ text, ...INK.warning }));
    this.recap = new Pager([...ending.lastMoments.map(momentRow), ...dump, ...warnings], "end");
    this.pause = new Pause(app);
  }

  draw(canvas: Canvas): void {
    const { ending } = this;
    const hints = this.pause.isOver ? this.choices.map(({ key, label }) => [key, label] as const) : [];
    const inside = drawPanel(canvas.centred(104, 40), ending.hasWon ? "You have won" : "You have died", hints);
    drawMonument(inside, ending);
    this.drawFacts(inside.region(MONUMENT.width + 1, 0, undefined, MONUMENT.height + 1));
    inside.text(0, MONUMENT.height + 1, "The last turns", INK.heading);
    this.recap.draw(inside.region(0, MONUMENT.height + 2));
  }

  handle(event: InputEvent): void {
    if (this.pause.swallows(event) || this.recap.handle(event)) return;
    this.choices.find(({ key }) => key === keyOf(event))?.run();
  }

  onExit(): string {
    const { fate, when, score, seed } = this.ending;
    return `${fate} ${when}. Score ${score.total}, seed ${seed}.`;
  }

  onClose(): void {
    this.pause.cancel();
  }

  private drawFacts(area: Canvas): void {
    const { hasWon, fate, when, seed, score, standing } = this.ending;
    const label = (text: string) => ({ text: `${text} `, ...INK.heading });
    let y = area.paragraph(0, `${fate} ${when}.`, hasWon ? { ...INK.good, bold: true } : INK.danger);
    area.text(0, y++, truncate([label("Seed"), seed], area.width));
    area.text(0, ++y, [label("Score"), { text: `${score.total}`, ...INK.title }, `, ${standing}`]);
    const parts = score.parts.map(([reason, points]) => `${reason} ${points}`).join(", ");
    y = parts === "" ? y + 1 : area.paragraph(y + 1, parts, INK.muted);
    area.paragraph(y + 1, [label("Conducts"), score.conducts.map(({ name }) => name).join(", ") || "none"]);
  }
}
