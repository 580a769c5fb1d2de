import { viewOf } from "../../../engine/view.js";
import { sceneOf } from "../../../play/scene/scene.js";
import { dailySeed } from "../../../play/start/seed.js";
import { type Leg, nextRung, seededLeg, shippedLeg } from "../../../puzzles/course.js";
import { ladderSeed, seededId } from "../../../puzzles/generator/generate.js";
import { openingOf } from "../../../puzzles/position.js";
import { NO_LUCK, type Puzzle, TUTORIAL_LENGTH } from "../../../puzzles/puzzle.js";
import type { PuzzleProgress } from "../../../storage/progress.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { drawMap } from "../../scene/map.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import type { Text } from "../../terminal/text.js";
import { withKeys } from "../../widgets/key-text.js";
import { Menu, type MenuItem } from "../../widgets/menu.js";
import { drawPanel } from "../../widgets/panel.js";
import { type PuzzleHost, PuzzlePlay } from "./puzzle-play.js";

const LIST_WIDTH = 40;
const MAP_HEIGHT = 11;
const HINTS = [
  ["enter", "play"],
  ["escape", "leave"],
] as const;

interface PuzzleRow extends MenuItem {
  readonly about?: string;
  readonly puzzle?: Puzzle;
}

function standing({ par }: Puzzle, best: number | undefined): Text {
  if (best === undefined) return `par ${par}`;
  return best <= par ? { text: `★ ${best}/${par}`, ...INK.title } : { text: `done ${best}/${par}`, ...INK.good };
}

/** Every puzzle with its best result, and a picture of the selected one. */
export class PuzzleList implements Screen {
  private readonly menu = new Menu([]);
  private rows: readonly PuzzleRow[] = [];

  constructor(
    private readonly app: App,
    private readonly puzzles: readonly Puzzle[],
    private readonly progress: PuzzleProgress,
    private readonly startRun: PuzzleHost["startRun"],
  ) {
    this.select(puzzles.find(({ id }) => !progress.isSolved(id)));
  }

  draw(canvas: Canvas): void {
    const { puzzles, progress } = this;
    const solved = puzzles.filter(({ id }) => progress.isSolved(id)).length;
    const title = `Puzzles: ${solved} of ${puzzles.length} solved`;
    const inside = drawPanel(canvas.centred(92, this.rows.length + 2), title, HINTS);
    this.menu.draw(inside.region(0, 0, LIST_WIDTH - 4));
    const { puzzle, about = "" } = this.rows[this.menu.selected] ?? {};
    const side = inside.region(LIST_WIDTH - 2, 0);
    const picture = side.region(0, 0, side.width, MAP_HEIGHT);
    if (puzzle !== undefined)
      drawMap(picture, sceneOf(viewOf(openingOf(puzzle.map))), { ascii: this.app.settings.ascii });
    const y = side.paragraph(puzzle === undefined ? 1 : MAP_HEIGHT, withKeys(about, this.app.settings.keymap));
    side.paragraph(y + 1, progress.problem ?? "", INK.warning);
  }

  handle(event: InputEvent): void {
    if (!this.menu.handle(event) && ["escape", "q"].includes(keyOf(event))) this.app.pop(this);
  }

  /** A generated puzzle has no row of its own, and leaves the selection where it is. */
  private select(puzzle: Puzzle | undefined): void {
    const shipped = this.puzzles.map((each, index) => this.rowOf(each, index));
    this.rows = [
      { label: "New ones" },
      ...this.generatedRows(),
      { label: "Tutorial" },
      ...shipped.slice(0, TUTORIAL_LENGTH),
      { label: "Trick shots" },
      ...shipped.slice(TUTORIAL_LENGTH),
    ];
    const index = this.rows.findIndex((row) => puzzle !== undefined && row.puzzle === puzzle);
    this.menu.setItems(this.rows, index < 0 ? Math.max(1, this.menu.selected) : index);
  }

  private generatedRows(): PuzzleRow[] {
    const { progress } = this;
    const today = dailySeed(new Date());
    const rung = nextRung(progress);
    return [
      {
        key: "d",
        label: "Daily puzzle",
        note: progress.isSolved(seededId(today)) ? { text: "done", ...INK.good } : "",
        about: `A new puzzle each day, the same for everyone.\n\n${NO_LUCK}`,
        run: () => this.play(seededLeg(today)),
      },
      {
        key: "l",
        label: "Endless ladder",
        note: `rung ${rung}`,
        about: `One puzzle after another. They take more shots and more steps as you climb.\n\n${NO_LUCK}`,
        run: () => this.play(seededLeg(ladderSeed(rung))),
      },
    ];
  }

  private rowOf(puzzle: Puzzle, index: number): PuzzleRow {
    return {
      label: `${`${index + 1}`.padStart(2)} ${puzzle.name}`,
      note: standing(puzzle, this.progress.best(puzzle.id)),
      about: puzzle.about,
      puzzle,
      run: () => this.play(shippedLeg(this.puzzles, index)),
    };
  }

  private play(leg: Leg | undefined): void {
    PuzzlePlay.open(this.app, leg, {
      progress: this.progress,
      startRun: this.startRun,
      onLeave: (puzzle) => this.select(puzzle),
    });
  }
}
