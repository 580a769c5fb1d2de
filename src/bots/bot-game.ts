import { act } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import type { Deeds, Game, Outcome, Place } from "../engine/state.js";
import { viewOf } from "../engine/view.js";
import { formatAction } from "../formats/actions/format-action.js";
import { Bot } from "./bot.js";
import { checkInvariants } from "./invariants.js";
import type { Style } from "./style.js";

/** A bot that takes this many actions on one level has stalled. */
const MOST_ACTIONS_ON_A_LEVEL = 4000;

/** How one bot's game went. It is plain data, so it can cross between threads. */
export interface GameResult {
  readonly seed: string;
  readonly role: string;
  readonly place: Place;
  /** Null if a fault ended the game. */
  readonly outcome: Outcome | null;
  /** A crash, a stall, an action that was refused or a broken invariant. */
  readonly fault: string | null;
  readonly actions: number;
  readonly turns: number;
  readonly unusedCharges: number;
  readonly deeds: Deeds;
}

export interface BotGameOptions {
  readonly checksInvariants?: boolean | undefined;
  /** Stands in for `act`, to record or watch the game. */
  readonly perform?: ((action: Action) => Refusal | null) | undefined;
}

/** Plays until the game is over, calling `onAction` after each action. Returns the fault that stopped it, if any. */
function playOut(game: Game, bot: Bot, options: BotGameOptions, onAction: () => void): string | null {
  const { checksInvariants = false, perform = (action) => act(game, action) } = options;
  let { level } = game;
  for (let tries = 0; game.outcome === null; tries = level === game.level ? tries + 1 : 0) {
    level = game.level;
    if (tries >= MOST_ACTIONS_ON_A_LEVEL) return "stalled";
    const action = bot.choose(viewOf(game));
    const refusal = perform(action);
    if (refusal === null) onAction();
    else if (refusal === "no charges" && action.verb === "ready") bot.foundEmpty(action.letter);
    else if (refusal === "no charges" && action.verb === "zap") bot.foundEmpty(`${action.wand}`);
    else return `"${formatAction(action)}" was refused: ${refusal}`;
    const [problem] = checksInvariants ? checkInvariants(game) : [];
    if (problem !== undefined) return problem;
  }
  return null;
}

/** Has a bot play a game to its end. */
export function playBotGame(game: Game, style: Style, options: BotGameOptions = {}): GameResult {
  let actions = 0;
  let fault: string | null;
  try {
    fault = playOut(game, new Bot(style), options, () => actions++);
  } catch (error) {
    fault = `crashed: ${error instanceof Error ? error.stack : error}`;
  }
  return {
    seed: game.seed,
    role: game.role?.name ?? "none",
    place: game.level.place,
    outcome: fault === null ? game.outcome : null,
    fault,
    actions,
    turns: game.turn,
    unusedCharges: game.hero.inventory.reduce((sum, item) => sum + item.charges, 0),
    deeds: game.deeds,
  };
}
