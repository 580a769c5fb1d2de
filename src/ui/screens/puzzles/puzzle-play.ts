import { Attempt, type Puzzle, TUTORIAL_LENGTH, type Verdict, verdictOf } from "../../../play/puzzles/puzzle.js";
import type { PuzzleProgress } from "../../../storage/progress.js";
import { randomSeed } from "../../again.js";
import type { App } from "../../app/app.js";
import { INK } from "../../palette.js";
import type { Style } from "../../terminal/style.js";
import type { Text } from "../../terminal/text.js";
import { showMenu } from "../../widgets/dialogs.js";
import { withKeys } from "../../widgets/key-text.js";
import { GameScreen, type GameScreenOptions } from "../game/game-screen.js";
import { showHelp } from "../help.js";
import { showNewGame } from "../new-game-menu.js";

/** The puzzles in order, and the one that the player is at. */
export interface Course {
  readonly puzzles: readonly Puzzle[];
  readonly progress: PuzzleProgress;
  index: number;
}

const WAYS_BACK = "{backspace} undoes a move, and {r} starts again.";

/** One puzzle on the game's own screen. */
export class PuzzlePlay {
  private readonly attempt: Attempt;
  private screen: GameScreen | undefined;
  /** As far as the player has been shown: a ray in flight has not yet solved anything. */
  private standing: Verdict | "spent" = "open";
  private showsHint = false;
  private warning: string | null = null;

  static open(app: App, course: Course): void {
    const puzzle = course.puzzles[course.index];
    if (puzzle !== undefined) new PuzzlePlay(app, course, puzzle).show();
  }

  private constructor(
    private readonly app: App,
    private readonly course: Course,
    private readonly puzzle: Puzzle,
  ) {
    this.attempt = new Attempt(puzzle, randomSeed());
  }

  private show(): void {
    const keys = () => this.keys();
    this.leave();
    this.judge();
    this.screen = new GameScreen(this.app, this.attempt, {
      tips: false,
      get keys() {
        return keys();
      },
      banner: () => this.banner(),
      afterAction: () => this.judge(),
      onEnd: () => this.judge(),
      onHelp: () => showHelp(this.app),
      onLeave: () => this.leave(),
    });
    this.app.push(this.screen);
  }

  private leave(): void {
    if (this.screen !== undefined) this.app.pop(this.screen);
  }

  private judge(): void {
    const { attempt, puzzle } = this;
    const verdict = verdictOf(attempt.game);
    this.standing = verdict === "open" && attempt.isSpent ? "spent" : verdict;
    if (verdict === "solved") this.warning = this.course.progress.record(puzzle.id, attempt.moves) ?? this.warning;
  }

  private keys(): NonNullable<GameScreenOptions["keys"]> {
    const rewind = (how: "undo" | "retry") => () => {
      this.attempt[how]();
      this.show();
    };
    const toggleHint = () => {
      this.showsHint = !this.showsHint;
    };
    return [
      this.standing === "solved"
        ? { key: "space", label: "next", run: () => this.goOn() }
        : { key: "t", label: "hint", run: toggleHint },
      { key: "backspace", label: "undo", run: rewind("undo") },
      { key: "r", label: "retry", run: rewind("retry") },
      { key: "escape", label: "leave", run: () => this.leave() },
    ];
  }

  private goOn(): void {
    const { app, course } = this;
    const next = () => {
      this.leave();
      course.index++;
      PuzzlePlay.open(app, course);
    };
    const descend = () => {
      this.leave();
      showNewGame(app);
    };
    const items = [
      { key: "n", label: "Take on the dungeon", run: descend },
      { key: "p", label: "Go on to harder trick shots", run: next },
    ];
    if (course.index === TUTORIAL_LENGTH - 1) showMenu(app, { title: "That was the last lesson", items });
    else next();
  }

  private banner(): Text {
    const { puzzle, course, standing } = this;
    const say = (text: string, style?: Style) => withKeys(text, this.app.settings.keymap, style);
    const number = course.index + 1;
    const place = number <= TUTORIAL_LENGTH ? `Lesson ${number} of ${TUTORIAL_LENGTH}` : `Puzzle ${number}`;
    const heading = [
      { text: `${place}: ${puzzle.name}`, ...INK.title },
      { text: `  Moves ${this.attempt.moves}, par ${puzzle.par}\n`, ...INK.muted },
    ];
    const hint = this.showsHint ? say(`\nHint: ${puzzle.hint}`, INK.warning) : [];
    if (standing === "open") return [...heading, ...say(puzzle.about), ...hint];
    if (standing === "solved")
      return [...heading, ...say(this.praise(), INK.good), { text: `\n${this.warning ?? ""}`, ...INK.warning }];
    const trouble = standing === "died" ? "You died." : "You are out of charges.";
    return [...heading, ...say(`${trouble} ${WAYS_BACK} {t} gives a hint.`, INK.warning), ...hint];
  }

  private praise(): string {
    const over = this.attempt.moves - this.puzzle.par;
    const result =
      over > 0 ? `Solved, ${over} over par.` : over < 0 ? "★ Solved under par. Lucky!" : "★ Solved in par!";
    const isLast = this.course.index === this.course.puzzles.length - 1;
    return `${result} Press {space} ${isLast ? "to finish: that was the last" : "for the next"}.`;
  }
}
