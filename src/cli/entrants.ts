import { parse } from "node:path";
import { loadBot, type UserBot, UserPlayer } from "../api/user-bot.js";
import { type BotGameOptions, type GameResult, playBotGame, playerOf } from "../bots/bot-game.js";
import { type BotStyle, STYLES, styles } from "../bots/style.js";
import type { Action, Refusal } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import { play, type Watcher } from "../play/play.js";
import type { Message } from "../text/message.js";

/** Stands in for `play`, to record the game. */
type PlayAloud = (action: Action, watcher: Watcher) => Message[] | Refusal;

/** A bot that `brainfire bots` runs: one of its own, or a user's. */
export interface Entrant {
  /** It is fit for a file's name. */
  readonly name: string;
  playGame(game: Game, checksInvariants: boolean | undefined, record?: PlayAloud): GameResult;
}

function performBy(playAloud: PlayAloud, player?: UserPlayer): BotGameOptions["perform"] {
  return (action, onEvent) => {
    const told = playAloud(action, { onEvent });
    player?.hear(action, told);
    return typeof told === "string" ? told : null;
  };
}

function builtIn(style: BotStyle): Entrant {
  return {
    name: style.name,
    playGame: (game, checksInvariants, record) =>
      playBotGame(game, playerOf(style), { checksInvariants, perform: record && performBy(record) }),
  };
}

function fromUser(file: string, bot: UserBot): Entrant {
  return {
    name: parse(file)
      .name.replace(/[^\p{L}\p{N}_-]/gu, "_")
      .slice(0, 40),
    playGame(game, checksInvariants, record = (action, watcher) => play(game, action, watcher)) {
      const player = new UserPlayer(bot, game);
      return playBotGame(game, player, { checksInvariants, perform: performBy(record, player) });
    },
  };
}

/** `wanted` is a built-in bot's name or, if it has a dot or a slash, a module's path. */
export async function entrantsOf(wanted: string | undefined): Promise<Entrant[]> {
  if (wanted === undefined) return STYLES.map(builtIn);
  return [/[./\\]/.test(wanted) ? fromUser(wanted, await loadBot(wanted)) : builtIn(styles.get(wanted))];
}
