import { Attempt } from "../../../puzzles/attempt.js";
import type { Leg } from "../../../puzzles/course.js";
import type { Puzzle } from "../../../puzzles/puzzle.js";
import { praise, shareLine } from "../../../puzzles/result.js";
import type { PuzzleProgress } from "../../../storage/progress.js";
import type { App } from "../../app/app.js";
import { INK } from "../../palette.js";
import { keepToShare } from "../../report/leaving.js";
import type { Style } from "../../terminal/style.js";
import type { Text } from "../../terminal/text.js";
import { showMenu } from "../../widgets/dialogs.js";
import { withKeys } from "../../widgets/key-text.js";
import { GameScreen, type GameScreenOptions } from "../game/game-screen.js";
import { showHelp } from "../help.js";

export interface PuzzleHost {
  /** Null for a puzzle that is only being tried out. */
  readonly progress: PuzzleProgress | null;
  /** Starts a run, for one who has finished the tutorial. */
  readonly startRun?: ((app: App) => void) | undefined;
  onLeave?(puzzle: Puzzle): void;
}

/** One puzzle on the game's own screen. */
export class PuzzlePlay {
  private readonly attempt: Attempt;
  /** Each is a capital where the puzzle may need the game's own use of that key. */
  private readonly hintKey: string;
  private readonly retryKey: string;
  private screen: GameScreen | undefined;
  /** As far as the player has been shown: a ray in flight has not yet solved anything. */
  private standing: Attempt["standing"] = "open";
  private hint: string | undefined;
  private warning: string | null = null;

  static open(app: App, leg: Leg | undefined, host: PuzzleHost): void {
    if (leg !== undefined) new PuzzlePlay(app, leg, host).show();
  }

  private constructor(
    private readonly app: App,
    private readonly leg: Leg,
    private readonly host: PuzzleHost,
  ) {
    this.attempt = new Attempt(leg.puzzle);
    this.hintKey = this.attempt.mayNeed("throw") ? "T" : "t";
    this.retryKey = this.attempt.mayNeed("read") ? "R" : "r";
  }

  private get share(): string | undefined {
    return this.leg.isLesson || this.host.progress === null ? undefined : shareLine(this.attempt);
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
    if (this.screen === undefined) return;
    this.app.pop(this.screen);
    this.host.onLeave?.(this.leg.puzzle);
  }

  private judge(): void {
    const { attempt } = this;
    this.standing = attempt.standing;
    if (this.standing !== "solved") return;
    this.warning = this.host.progress?.record(attempt.puzzle.id, attempt.moves) ?? this.warning;
    keepToShare(this.share);
  }

  private keys(): NonNullable<GameScreenOptions["keys"]> {
    const rewind = (how: "undo" | "retry") => () => {
      this.attempt[how]();
      this.show();
    };
    const askHint = () => {
      this.hint = this.attempt.askHint();
    };
    return [
      this.standing === "solved"
        ? { key: "space", label: this.leg.next ? "next" : "finish", run: () => this.goOn() }
        : { key: this.hintKey, label: this.hint === undefined ? "hint" : "answer", run: askHint },
      { key: "backspace", label: "undo", run: rewind("undo") },
      { key: this.retryKey, label: "retry", run: rewind("retry") },
      { key: "escape", label: "leave", run: () => this.leave() },
    ];
  }

  private goOn(): void {
    const { app, leg } = this;
    const following = leg.next?.();
    const next = () => {
      this.leave();
      PuzzlePlay.open(app, following, this.host);
    };
    const descend = () => {
      this.leave();
      this.host.startRun?.(app);
    };
    const items = [
      { key: "n", label: "Take on the dungeon", run: descend },
      { key: "p", label: "Go on to harder trick shots", run: next },
    ];
    if (leg.isLesson && !following?.isLesson) showMenu(app, { title: "That was the last lesson", items });
    else next();
  }

  private banner(): Text {
    const { attempt, leg, standing } = this;
    const { puzzle } = leg;
    const say = (text: string, style?: Style) => withKeys(text, this.app.settings.keymap, style);
    const heading = [
      { text: `${leg.place}: ${puzzle.name}`, ...INK.title },
      {
        text: `  Moves ${attempt.moves}, par ${puzzle.par}${leg.isLesson ? "" : ". Kill all, no dice"}\n`,
        ...INK.muted,
      },
    ];
    const hint = this.hint === undefined ? [] : say(`\nHint: ${this.hint}`, INK.warning);
    if (standing === "open") return [...heading, ...say(puzzle.about), ...hint];
    if (standing !== "solved") {
      const trouble = standing === "died" ? "You died." : "You are out of charges.";
      const ways = `{backspace} undoes a move, and {${this.retryKey}} starts again. {${this.hintKey}} gives a hint.`;
      return [...heading, ...say(`${trouble} ${ways}`, INK.warning), ...hint];
    }
    const star = attempt.moves <= puzzle.par ? "★ " : "";
    return [
      ...heading,
      ...say(`${star}${praise(attempt)} Press {space} ${leg.next ? "for the next" : "to finish"}.`, INK.good),
      { text: this.share === undefined ? "" : `\nTo share: ${this.share}` },
      { text: `\n${this.warning ?? ""}`, ...INK.warning },
    ];
  }
}
