import { Bot } from "../../src/bots/bot.js";
import { GameLog } from "../../src/bots/report/game-log.js";
import { styles } from "../../src/bots/style.js";
import { revealMap } from "../../src/engine/sight/memory.js";
import { viewOf } from "../../src/engine/view.js";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { play } from "../../src/play/play.js";
import { scenario } from "../support/scenario.js";

export const wand = (element, charges = 8) => `{ item = "wand of ${element}", charges = ${charges} }`;
export const monster = (name, rest = "", glyph = "a") => `[legend.${glyph}]\nmonster = "${name}"\n${rest}\n`;

/** A walled room that the hero knows by heart. */
export function room(rows, { pack = [wand("cold")], hero = "", legend = "", top = "" } = {}) {
  const edge = "-".repeat(rows[0].length + 2);
  const grid = [edge, ...rows.map((row) => `|${row}|`), edge];
  const played = scenario(grid, `${top}\n[hero]\ninventory = [${pack}]\n${hero}\n${legend}`);
  revealMap(played.game.level);
  return played;
}

/** Has a bot play up to so many actions, or until `isDone`. Returns them as text, with the report's account. */
export function botRun(game, name, most, isDone = () => false) {
  const bot = new Bot(styles.get(name));
  const log = new GameLog(game);
  const actions = [];
  while (actions.length < most && game.outcome === null && !isDone()) {
    const action = bot.choose(viewOf(game));
    actions.push(formatAction(action));
    const refusal = log.follow(action, (onEvent) => {
      const told = play(game, action, { onEvent });
      return typeof told === "string" ? told : null;
    });
    if (refusal !== null) throw new Error(`"${actions.at(-1)}" was refused: ${refusal}`);
  }
  return { actions, ...log.story() };
}

export const botPlays = (...args) => botRun(...args).actions;
