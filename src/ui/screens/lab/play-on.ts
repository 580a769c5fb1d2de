import { InputError } from "../../../core/input-error.js";
import { RandomStream } from "../../../core/random.js";
import { cloneGame } from "../../../engine/game.js";
import type { Game } from "../../../engine/state.js";
import { passingSession } from "../../../play/session.js";
import type { Message } from "../../../text/message.js";
import { REFUSALS } from "../../../text/refusals.js";
import { GameScreen } from "../game/game-screen.js";
import { showHelp } from "../help.js";
import type { Lab } from "./lab.js";

/** Plays a copy of a position as a real game, with new dice each time, and then returns to the lab. */
export function playOn(lab: Lab, position: Game): void {
  if (position.outcome !== null) throw new InputError(REFUSALS["game over"]);
  const { app } = lab;
  const game = cloneGame(position, RandomStream.of(`${++lab.lastRoll}`, "play on"));
  const back = (last: readonly Message[] = []): void => {
    app.pop(screen);
    lab.notice = [...last.map(({ text }) => text), "The position is as you left it."].join(" ");
  };
  const screen: GameScreen = new GameScreen(app, passingSession(game), {
    onEnd: (_, messages) => back(messages.slice(-3)),
    onLeave: back,
    onHelp: () => showHelp(app),
    keys: [{ key: "escape", label: "back to the lab", run: back }],
    tips: false,
  });
  app.push(screen);
}
