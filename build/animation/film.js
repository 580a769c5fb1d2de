import { passingSession } from "../../src/play/session.js";
import { newGame } from "../../src/play/start/new-game.js";
import { GameScreen } from "../../src/ui/screens/game/game-screen.js";
import { FULL_LOOK, shownStyle } from "../../src/ui/terminal/look.js";
import { openScreens } from "../../test/support/terminal-memory.js";

/** How often the screen is looked at, in milliseconds. */
const TICK = 60;
const MOST_SHOTS = 5;
/** The milliseconds that a viewer gets to read the screen after each kind of key. */
const PAUSES = { opening: 2600, aim: 1700, result: 1500, ending: 2000 };

/** Plays a fight on the game's own screen: one step aside, and then the best shot that Tab offers until it is won. */
export function filmFight(map, seed) {
  const game = newGame({ seed, map });
  const ignore = () => {};
  const options = { onEnd: ignore, onLeave: ignore, onHelp: ignore, tips: false };
  const screen = openScreens((app) => app.push(new GameScreen(app, passingSession(game), options)));
  const frames = [];
  const hold = (milliseconds) => {
    const cells = screen.display
      .render()
      .map((row) => row.map(([style, glyph]) => [shownStyle(style, FULL_LOOK), glyph]));
    frames.push({ cells, text: screen.text, milliseconds });
  };
  const press = (key, pause) => {
    for (screen.press(key); !screen.isIdle; screen.advance(TICK)) hold(TICK);
    hold(pause);
  };
  hold(PAUSES.opening);
  press("up", PAUSES.result);
  for (let shots = 0; shots < MOST_SHOTS && game.level.monsters.length > 0; shots++) {
    press("tab", PAUSES.aim);
    press("enter", PAUSES.result);
  }
  hold(PAUSES.ending);
  return { frames, game };
}
