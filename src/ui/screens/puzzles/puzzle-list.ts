import { viewOf } from "../../../engine/view.js";
import { openingOf, type Puzzle, resumePuzzle, TUTORIAL_LENGTH } from "../../../play/puzzles/puzzle.js";
import { type Scene, sceneOf } from "../../../play/scene/scene.js";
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
import { type Course, PuzzlePlay } from "./puzzle-play.js";

const LIST_WIDTH = 40;
const MAP_HEIGHT = 11;

function standing({ par }: Puzzle, best: number | undefined): Text {
  if (best === undefined) return `par ${par}`;
  return best <= par ? { text: `★ ${best}/${par}`, ...INK.title } : { text: `done ${best}/${par}`, ...INK.good };
}

/** Every puzzle with its best result, and a picture of the selected one. */
export class PuzzleList implements Screen {
  private readonly menu = new Menu([]);
  /** A puzzle, or a heading, for each row of the menu. */
  private readonly rows: readonly (Puzzle | string)[];
  private readonly scenes = new Map<Puzzle, Scene>();
  /** The puzzles as last played, until the list has caught up with them. */
  private played: Course | undefined;

  constructor(
    private readonly app: App,
    private readonly puzzles: readonly Puzzle[],
    private readonly progress: PuzzleProgress,
  ) {
    this.rows = ["Tutorial", ...puzzles.slice(0, TUTORIAL_LENGTH), "Trick shots", ...puzzles.slice(TUTORIAL_LENGTH)];
    this.select(puzzles.find(({ id }) => progress.best(id) === undefined));
  }

  draw(canvas: Canvas): void {
    this.catchUp();
    const { puzzles, progress } = this;
    const solved = puzzles.filter(({ id }) => progress.best(id) !== undefined).length;
    const inside = drawPanel(
      canvas.centred(92, this.rows.length + 2),
      `Puzzles: ${solved} of ${puzzles.length} solved`,
      [
        ["enter", "play"],
        ["escape", "leave"],
      ],
    );
    this.menu.draw(inside.region(0, 0, LIST_WIDTH - 4));
    const puzzle = this.rows[this.menu.selected];
    if (typeof puzzle !== "object") return;
    const side = inside.region(LIST_WIDTH - 2, 0);
    drawMap(side.region(0, 0, side.width, MAP_HEIGHT), this.sceneOf(puzzle), { ascii: this.app.settings.ascii });
    const y = side.paragraph(MAP_HEIGHT, withKeys(puzzle.about, this.app.settings.keymap));
    side.paragraph(y + 1, progress.problem ?? "", INK.warning);
  }

  handle(event: InputEvent): void {
    this.catchUp();
    if (!this.menu.handle(event) && ["escape", "q"].includes(keyOf(event))) this.app.pop(this);
  }

  private catchUp(): void {
    if (this.played !== undefined) this.select(this.puzzles[this.played.index]);
    this.played = undefined;
  }

  private select(puzzle: Puzzle | undefined): void {
    const items = this.rows.map((row) => (typeof row === "string" ? { label: row } : this.itemOf(row)));
    this.menu.setItems(items, this.rows.indexOf(puzzle ?? ""));
  }

  private itemOf(puzzle: Puzzle): MenuItem {
    const { puzzles, progress } = this;
    const index = puzzles.indexOf(puzzle);
    return {
      label: `${`${index + 1}`.padStart(2)} ${puzzle.name}`,
      note: standing(puzzle, progress.best(puzzle.id)),
      run: () => {
        this.played = { puzzles, progress, index };
        PuzzlePlay.open(this.app, this.played);
      },
    };
  }

  private sceneOf(puzzle: Puzzle): Scene {
    const scene = this.scenes.get(puzzle) ?? sceneOf(viewOf(resumePuzzle(openingOf(puzzle), "")));
    this.scenes.set(puzzle, scene);
    return scene;
  }
}
