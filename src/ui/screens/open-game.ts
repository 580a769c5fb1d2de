import type { Session } from "../../play/session.js";
import type { Setup } from "../../play/start/new-game.js";
import { reviewOf } from "../../review/review.js";
import type { Ending } from "../../storage/filing.js";
import type { SavedSession } from "../../storage/saved-session.js";
import { startSession } from "../../storage/saves.js";
import { anotherGame, sameGame } from "../again.js";
import type { App } from "../app/app.js";
import { showText } from "../widgets/dialogs.js";
import { EndingScreen } from "./ending/ending-screen.js";
import { GameScreen } from "./game/game-screen.js";
import { showHelp } from "./help.js";
import { showScores } from "./scores.js";
import { watch, watchReview } from "./viewer/open.js";

export function openNewGame(app: App, setup: Setup): void {
  openGame(app, startSession(setup), setup);
}

function showEnding(app: App, { game }: Session, ending: Ending, setup: Setup | undefined): void {
  const { recording, recordingFile, nextHeat } = ending;
  const start = (next: Setup) => () => {
    app.pop();
    openNewGame(app, next);
  };
  const same = setup ?? sameGame(game);
  const next = anotherGame(game, setup, nextHeat);
  // None of these letters does anything in the game, so none is pressed out of habit.
  const others = [
    ...(same === undefined ? [] : [{ key: "e", label: "same seed", run: start(same) }]),
    { key: "v", label: "view replay", run: () => watch(app, recording, recordingFile ?? "this game", openGame) },
    { key: "f", label: "scores", run: () => showScores(app, openGame) },
    { key: "escape", label: "leave", run: () => app.pop() },
  ];
  const screen = new EndingScreen(app, ending, {
    review: () => reviewOf(recording),
    watch: (point) => watchReview(app, recording, openGame, point),
    again: { key: "p", label: nextHeat > game.heat ? `play heat ${nextHeat}` : "play again", run: start(next) },
    others,
  });
  app.push(screen);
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
      if (ending !== null) showEnding(app, session, ending, setup);
    },
  });
  app.push(screen);
}
