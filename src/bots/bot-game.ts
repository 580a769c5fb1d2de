import { InputError } from "../core/input-error.js";
import { act } from "../engine/act.js";
import type { Action, Refusal } from "../engine/action.js";
import type { GameEvent } from "../engine/events.js";
import type { Deeds, Game, Outcome, Place } from "../engine/state.js";
import { viewOf } from "../engine/view.js";
import { formatAction } from "../formats/actions/format-action.js";
import { Bot } from "./bot.js";
import { checkInvariants } from "./invariants.js";
import { chargesOf, GameLog, type GameStory } from "./report/game-log.js";
import type { BotStyle } from "./style.js";

/** A bot that takes this many actions on one level has stalled. */
const MOST_ACTIONS_ON_A_LEVEL = 1500;

/** Whatever chooses the actions of one game. */
export interface Player {
  choose(game: Game): Action;
  /** Whether the player can go on after this refusal. Otherwise the refusal is a fault. */
  learnsFrom?(action: Action, refusal: Refusal): boolean;
}

/** How one bot's game went. It is plain data, so it can cross between threads. */
export interface GameResult extends GameStory {
  readonly seed: string;
  readonly role: string;
  readonly knacks: readonly string[];
  readonly place: Place;
  /** Null if a fault ended the game. */
  readonly outcome: Outcome | null;
  /** A crash, a stall, an action that was refused or a broken invariant. */
  readonly fault: string | null;
  readonly turns: number;
  readonly unusedCharges: number;
  readonly deeds: Deeds;
}

export interface BotGameOptions {
  readonly checksInvariants?: boolean | undefined;
  /** Stands in for `act`, to record or watch the game. It passes the action's events on to `onEvent`. */
  readonly perform?: ((action: Action, onEvent: (event: GameEvent) => void) => Refusal | null) | undefined;
}

/** A built-in bot, for one game. It is shown the view and nothing else. */
export function playerOf(style: BotStyle): Player {
  const bot = new Bot(style);
  return { choose: (game) => bot.choose(viewOf(game)), learnsFrom: (_, refusal) => bot.expects(refusal) };
}

/** Plays until the game is over. Returns the fault that stopped it, if any. */
function playOut(game: Game, player: Player, log: GameLog, options: BotGameOptions): string | null {
  const actAloud: BotGameOptions["perform"] = (action, onEvent) => {
    game.onEvent = onEvent;
    const refusal = act(game, action);
    game.onEvent = null;
    return refusal;
  };
  const { checksInvariants = false, perform = actAloud } = options;
  let { level } = game;
  for (let tries = 0; game.outcome === null; tries = level === game.level ? tries + 1 : 0) {
    level = game.level;
    if (tries >= MOST_ACTIONS_ON_A_LEVEL) return "stalled";
    const action = player.choose(game);
    const refusal = log.follow(action, (onEvent) => perform(action, onEvent));
    if (refusal !== null && !player.learnsFrom?.(action, refusal))
      return `"${formatAction(action)}" was refused: ${refusal}`;
    const [problem] = checksInvariants ? checkInvariants(game) : [];
    if (problem !== undefined) return problem;
  }
  return null;
}

/** Has a player play a game to its end. */
export function playBotGame(game: Game, player: Player, options: BotGameOptions = {}): GameResult {
  const log = new GameLog(game);
  let fault: string | null;
  try {
    fault = playOut(game, player, log, options);
  } catch (error) {
    fault = error instanceof InputError ? error.message : `crashed: ${error instanceof Error ? error.stack : error}`;
  }
  return {
    ...log.story(),
    seed: game.seed,
    role: game.role?.name ?? "none",
    knacks: game.sheet.knacks.map(({ name }) => name),
    place: game.level.place,
    outcome: fault === null ? game.outcome : null,
    fault,
    turns: game.turn,
    unusedCharges: chargesOf(game.hero),
    deeds: game.deeds,
  };
}
