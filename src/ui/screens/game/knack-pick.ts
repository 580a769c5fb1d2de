import type { Knack } from "../../../engine/knack.js";
import { knackDiagram } from "../../../play/knack-diagram.js";
import { noveltyOf } from "../../../storage/career.js";
import { readScores } from "../../../storage/scores.js";
import { capitalised } from "../../../text/names.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { MARKS, TERRAIN_LOOKS } from "../../scene/looks.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import type { Style } from "../../terminal/style.js";
import { truncate } from "../../terminal/text.js";
import { confirm } from "../../widgets/dialogs.js";
import type { Hint } from "../../widgets/hints.js";
import { drawPanel } from "../../widgets/panel.js";
import type { Stage } from "./stage.js";

const CARD_HEIGHT = 6;
const DIAGRAM_WIDTH = 27;
const RAY = { fg: 220, bg: 124, bold: true } as const;
const KILL = { fg: 196, bg: 231, inverse: true, bold: true } as const;
const REELING = { fg: 220, inverse: true, bold: true } as const;
const MONSTER = { fg: 83, bold: true } as const;

/** How each sign of a diagram is drawn, across two cells. */
const SIGNS: Readonly<Record<string, readonly [string, Style | undefined]>> = {
  ".": ["· ", INK.frame],
  "#": ["██", { fg: 101 }],
  "+": ["+ ", TERRAIN_LOOKS["+"]?.style],
  P: ["~~", TERRAIN_LOOKS.P?.style],
  "@": ["@ ", MARKS.hero.style],
  x: ["X ", KILL],
  "!": ["! ", REELING],
  "-": ["--", RAY],
  "*": ["**", RAY],
  ...Object.fromEntries([..."|/\\"].map((line) => [line, [`${line} `, RAY]])),
};

function drawDiagram(canvas: Canvas, knack: Knack): void {
  const rows = knackDiagram(knack);
  const area = canvas.centred(2 * (rows[0]?.length ?? 0), rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const [cells, style] = SIGNS[sign] ?? [sign, MONSTER];
      area.text(2 * x, y, cells, style);
    }
  }
}

/** The knacks on offer, each beside its diagram. None is selected at first, so a stray Enter takes nothing. */
export class KnackPick implements Screen {
  private selected = -1;
  private isPeeking = false;
  private readonly scores = readScores().entries;

  constructor(
    private readonly stage: Stage,
    private readonly offers: readonly Knack[],
  ) {}

  draw(canvas: Canvas): void {
    const { stage, offers } = this;
    stage.draw(canvas, { hints: [["space", "back to the knacks"]] });
    if (this.isPeeking) return;
    const hints: Hint[] = [
      this.selected < 0 ? ["down", "or 1, 2, 3 selects"] : ["enter", `take ${offers[this.selected]?.name}`],
      ["space", "see the level"],
      ["escape", "take none"],
    ];
    const { dare } = stage.scene;
    const isPrize = dare !== null && dare.progress >= dare.goal && offers.some(({ family }) => family !== "pacts");
    const title = `${isPrize ? "You win the dare! " : ""}Pick a knack. It is yours for the rest of the run`;
    const inside = drawPanel(canvas.centred(80, 24), title, hints);
    for (const [index, knack] of offers.entries()) {
      const card = inside.region(0, 1 + index * CARD_HEIGHT, inside.width, CARD_HEIGHT - 1);
      const words = card.region(DIAGRAM_WIDTH + 1, 1);
      const isSelected = index === this.selected;
      const name = `${isSelected ? "►" : " "} ${index + 1}  ${capitalised(knack.name)}${knack.family === "pacts" ? ", a pact" : ""}`;
      drawDiagram(card.region(0, 0, DIAGRAM_WIDTH), knack);
      const novelty = `${noveltyOf(knack.name, this.scores)} `;
      const end = words.text(0, 0, name.padEnd(words.width - novelty.length), isSelected ? INK.selected : INK.title);
      words.text(end, 0, novelty, isSelected ? INK.selected : INK.muted);
      words.region(5, 1).paragraph(0, knack.summary);
      card.clickAs(isSelected ? "enter" : `${index + 1}`);
    }
    const held = stage.scene.hero.knacks.join(", ") || "none yet";
    const key = [
      { text: "X", ...KILL },
      " is killed  ",
      { text: "!", ...REELING },
      " reels  ",
      { text: "*", ...RAY },
      " blast",
    ];
    inside.text(0, inside.height - 2, key, INK.muted);
    inside.text(0, inside.height - 1, truncate([{ text: "Yours: ", ...INK.muted }, held], inside.width));
  }

  handle(event: InputEvent): void {
    const { stage, offers } = this;
    const key = keyOf(event);
    const picked = offers[this.selected];
    const step = stage.app.settings.keymap.direction(key)?.dy ?? (key === "tab" ? 1 : 0);
    if (key === "space" || (this.isPeeking && key !== "")) this.isPeeking = !this.isPeeking;
    else if (offers[Number(key) - 1] !== undefined) this.selected = Number(key) - 1;
    else if (step !== 0)
      this.selected = (Math.max(this.selected, step < 0 ? 0 : -1) + step + offers.length) % offers.length;
    else if (key === "enter" && picked !== undefined) this.answer(picked);
    else if (key === "escape") confirm(stage.app, { question: "Go on with no new knack?", onYes: () => this.answer() });
  }

  private answer(knack?: Knack): void {
    this.stage.app.pop(this);
    this.stage.act({ verb: "choose", choice: knack === undefined ? { type: "cancel" } : { type: "knack", knack } });
  }
}
