import { InputError } from "../../core/input-error.js";
import { NameIndex } from "../../core/names.js";
import { dailySeed } from "../../play/start/seed.js";
import { Attempt } from "../../puzzles/attempt.js";
import { firstUnsolved, type Leg, nextRung, seededLeg, shippedLeg } from "../../puzzles/course.js";
import { ladderSeed } from "../../puzzles/generator/generate.js";
import { NO_LUCK, type Puzzle } from "../../puzzles/puzzle.js";
import { praise, shareLine } from "../../puzzles/result.js";
import { PuzzleProgress } from "../../storage/progress.js";
import { readPuzzles } from "../../storage/puzzle-files.js";
import { LineGame } from "./line-game.js";

const CHOICES = 'Type "puzzle" and a number, "next" for the next unsolved one, "daily", "ladder", "list" or "leave".';
const AIDS = 'In a puzzle, "undo", "retry", "hint" and "goal" work too.';

/** Leaves out the sentences that name keys of the full screen. */
function withoutKeys(text: string): string {
  return text
    .split(/(?<=[.!?]) /)
    .filter((sentence) => !sentence.includes("{"))
    .join(" ");
}

interface Sitting {
  readonly leg: Leg;
  readonly attempt: Attempt;
  game: LineGame;
}

/** The puzzles, chosen and played by typed commands. */
export class LinePuzzles {
  private readonly progress = new PuzzleProgress();
  private readonly puzzles = readPuzzles();
  private sitting: Sitting | undefined;

  private readonly commands = new NameIndex<(argument: string) => string[]>("command", [
    ["list", () => [...this.puzzles.map((puzzle, index) => this.entry(puzzle, index)), CHOICES]],
    ["puzzle", (number) => this.open(shippedLeg(this.puzzles, Number(number) - 1))],
    ["daily", () => this.open(seededLeg(dailySeed(new Date())))],
    ["ladder", () => this.open(seededLeg(ladderSeed(nextRung(this.progress))))],
    [
      "next",
      () =>
        this.open(this.sitting?.leg.next?.() ?? shippedLeg(this.puzzles, firstUnsolved(this.puzzles, this.progress))),
    ],
    ["undo", () => this.rewind("undo")],
    ["retry", () => this.rewind("retry")],
    ["hint", () => [this.current().attempt.askHint()]],
    ["goal", () => this.goal()],
    ["help", () => [...(this.sitting?.game.respond("help") ?? []), AIDS, CHOICES]],
  ]);

  greeting(): string[] {
    const solved = this.puzzles.filter(({ id }) => this.progress.isSolved(id)).length;
    return [`Puzzles: ${solved} of ${this.puzzles.length} solved.`, this.progress.problem ?? "", NO_LUCK, CHOICES];
  }

  open(leg: Leg | undefined): string[] {
    if (leg === undefined) throw new InputError(`give a puzzle's number, from 1 to ${this.puzzles.length}`);
    const attempt = new Attempt({ ...leg.puzzle, hint: withoutKeys(leg.puzzle.hint) });
    this.sitting = { leg, attempt, game: new LineGame(attempt) };
    return [...this.goal(), `"odds" tells what each aim would do. ${AIDS}`, ...this.sitting.game.outlook()];
  }

  respond(line: string): string[] {
    const [word = "", ...words] = line.split(/\s+/);
    const { sitting } = this;
    const command = sitting === undefined ? this.commands.get(word || "help") : this.commands.find(word);
    if (command !== undefined) return command(words.join(" "));
    const { attempt, game } = this.current();
    const { moves } = attempt;
    const said = game.respond(line);
    return attempt.moves === moves ? said : [...said, ...this.verdict()];
  }

  private current(): Sitting {
    if (this.sitting === undefined) throw new InputError(`no puzzle is open. ${CHOICES}`);
    return this.sitting;
  }

  private entry({ id, name, par }: Puzzle, index: number): string {
    const best = this.progress.best(id);
    return `puzzle ${index + 1}: ${name}, par ${par}${best === undefined ? "" : `, solved in ${best}`}.`;
  }

  private goal(): string[] {
    const { place, puzzle } = this.current().leg;
    return [`${place}: ${puzzle.name}. Kill every monster and live. Par ${puzzle.par}.`, withoutKeys(puzzle.about)];
  }

  private rewind(how: "undo" | "retry"): string[] {
    const sitting = this.current();
    sitting.attempt[how]();
    sitting.game = new LineGame(sitting.attempt);
    return [`Back to move ${sitting.attempt.moves + 1}.`, ...sitting.game.respond("")];
  }

  private verdict(): string[] {
    const { attempt, leg } = this.current();
    const { standing } = attempt;
    if (standing === "open") return [];
    if (standing !== "solved")
      return [`${standing === "died" ? "You died." : "You are out of charges."} Type "undo", "retry" or "hint".`];
    return [
      this.progress.record(leg.puzzle.id, attempt.moves) ?? "",
      leg.isLesson ? "" : `To share: ${shareLine(attempt)}`,
      `${praise(attempt)} Type "next" for another.`,
    ];
  }
}
