import { Bot } from "../../src/bots/bot.js";
import { styles } from "../../src/bots/style.js";
import { act } from "../../src/engine/act.js";
import { viewOf } from "../../src/engine/view.js";
import { formatAction } from "../../src/formats/actions/format-action.js";

/** Has a bot play up to so many actions of a game, or until `isDone`, and returns them as text. */
export function botPlays(game, name, most, isDone = () => false) {
  const bot = new Bot(styles.get(name));
  const actions = [];
  while (actions.length < most && game.outcome === null && !isDone()) {
    const action = bot.choose(viewOf(game));
    actions.push(formatAction(action));
    const refusal = act(game, action);
    if (refusal !== null) throw new Error(`"${actions.at(-1)}" was refused: ${refusal}`);
  }
  return actions;
}
