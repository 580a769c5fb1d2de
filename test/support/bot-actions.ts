import { playBotGame, playerOf } from "../../src/bots/bot-game.js";
import { styles } from "../../src/bots/style.js";
import { act } from "../../src/engine/act.js";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { newGame } from "../../src/play/start/new-game.js";

/** The actions of one whole game of the tactician's, in the action language. */
export function botActions(seed: string): string[] {
  const game = newGame({ seed });
  const actions: string[] = [];
  playBotGame(game, playerOf(styles.get("tactician")), {
    perform(action) {
      const refusal = act(game, action);
      if (refusal === null) actions.push(formatAction(action));
      return refusal;
    },
  });
  return actions;
}
