import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../core/input-error.js";
import { quote } from "../core/safe-text.js";
import type { Action, Refusal } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import { parseAction } from "../formats/actions/parse-action.js";
import { splitRepeat } from "../formats/actions/repeat.js";
import type { Message } from "../text/message.js";
import { type ActionData, lineOf } from "./library/action.js";
import { guarded, type LibraryGame } from "./library/game.js";
import { NO_RESULT, type Observation, observe, ownCopyOf, type Result, resultOf } from "./observation.js";
import { isExplore, Pathfinder } from "./pathfinder.js";
import { Playthrough } from "./playthrough.js";

/** What a bot may ask of its game. It is one object for the whole game, and shows nothing that the hero cannot know. */
export type BotAids = Pick<LibraryGame, "odds" | "actions">;

/** Gives the hero's next action, or "explore". After a refusal it is asked again. */
export type UserBot = (seen: Observation, game: BotAids) => ActionData | string;

const MOST_REFUSALS_IN_A_ROW = 100;

/** An import's syntax error does not say where it is, but Node's own check of the file does. */
function lineOfFault(file: string, error: unknown): number | undefined {
  if (!(error instanceof SyntaxError)) return undefined;
  const { stderr } = spawnSync(process.execPath, ["--check", resolve(file)], { encoding: "utf8" });
  return Number(/:(\d+)$/m.exec(stderr)?.[1]) || undefined;
}

/** A bot is the default export of a module. */
export async function loadBot(file: string): Promise<UserBot> {
  if (!existsSync(file)) throw new InputError("no such file", { file });
  const { default: bot } = await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new InputError(`the bot cannot be loaded: ${error}`, { file, line: lineOfFault(file, error) });
  });
  if (typeof bot === "function") return bot;
  throw new InputError("a bot's default export must be a function: see docs/programs.md", { file });
}

/** Has a user's bot choose the actions of one game. */
export class UserPlayer {
  private readonly pathfinder: Pathfinder;
  private readonly aids: BotAids;
  private last = NO_RESULT;
  private refusals = 0;
  /** The bot's last answer, and how many more times it is to be taken. */
  private order = { text: "", repeats: 0 };

  constructor(
    private readonly bot: UserBot,
    private readonly game: Game,
  ) {
    const library = guarded(new Playthrough(game, { isPuzzle: false }));
    this.aids = { odds: (action) => library.odds(action), actions: () => library.actions() };
    this.pathfinder = new Pathfinder(game);
  }

  choose(): Action {
    const { bot, aids } = this;
    while (this.refusals < MOST_REFUSALS_IN_A_ROW) {
      if (this.order.repeats === 0 || this.last.refused !== null)
        this.order = splitRepeat(lineOf(bot(ownCopyOf(observe(this.game, this.last)), aids)));
      this.order.repeats--;
      const line = this.order.text;
      const step = isExplore(line) ? this.pathfinder.step() : parseAction(line);
      if ("verb" in step) return step;
      this.note(step);
    }
    const last = `${quote(this.order.text)} with "${this.last.messages[0]}"`;
    throw new InputError(`it was refused ${this.refusals} times in a row, last ${last}`);
  }

  /** Call it with what came of each action that was chosen. */
  hear(action: Action, told: readonly Message[] | Refusal): void {
    this.note(resultOf(told));
    if (typeof told !== "string") this.pathfinder.follow(action);
  }

  /** The bot sees a refusal in its next observation, so none is a fault. */
  learnsFrom(): boolean {
    return true;
  }

  private note(result: Result): void {
    this.last = result;
    this.refusals = result.refused === null ? 0 : this.refusals + 1;
  }
}
