import type { Session } from "../../play/session.js";
import type { Setup } from "../../play/start/new-game.js";
import type { SavedSession } from "../../storage/saved-session.js";
import { startSession } from "../../storage/saves.js";
import { anotherGame, sameGame } from "../again.js";
import type { App } from "../app/app.js";
import { showText } from "../widgets/dialogs.js";
import { type Choice, EndingScreen } from "./ending/ending-screen.js";
import { GameScreen } from "./game/game-screen.js";
import { showHelp } from "./help.js";
import { showScores } from "./scores.js";
import { openViewer } from "./viewer/open.js";

export function openNewGame(app: App, setup: Setup): void {
  openGame(app, startSession(setup), setup);
}

function choicesAfter(app: App, { game, recordingFile }: Session, setup: Setup | undefined): Choice[] {
  const start = (next: Setup) => () => {
    app.pop();
    openNewGame(app, next);
  };
  const same = setup ?? sameGame(game);
  // None of these keys does anything in the game, so none is pressed out of habit.
  return [
    { key: "p", label: "play again", run: start(anotherGame(game, setup)) },
    ...(same === undefined ? [] : [{ key: "e", label: "same seed", run: start(same) }]),
    ...(recordingFile === null
      ? []
      : [{ key: "v", label: "view replay", run: () => openViewer(app, recordingFile, openGame) }]),
    { key: "f", label: "scores", run: () => showScores(app, openGame) },
    { key: "escape", label: "leave", run: () => app.pop() },
  ];
}

/** Plays a session, and shows its ending when it has one. `setup` is how it began, if that is known. */
export function openGame(app: App, session: SavedSession, setup?: Setup): void {
  const screen: GameScreen = new GameScreen(app, session, {
    onHelp: () => showHelp(app),
    onLeave() {
      app.pop(screen);
      const trouble = session.takeWarning();
      if (trouble !== null) showText(app, { title: "Warning", paragraphs: [trouble] });
    },
    onEnd() {
      app.pop(screen);
      const ending = session.ending();
      if (ending !== null) app.push(new EndingScreen(app, ending, choicesAfter(app, session, setup)));
    },
  });
  app.push(screen);
}
