import { expect, test, vi } from "vitest";
import { RandomStream } from "../../src/core/random.js";
import { act } from "../../src/engine/act.js";
import { viewOf } from "../../src/engine/view.js";
import { verifyRecording } from "../../src/formats/recordings/verify.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { sceneOf } from "../../src/play/scene/scene.js";
import { newGame } from "../../src/play/start/new-game.js";
import { readRecordingFile } from "../../src/storage/recordings.js";
import { resumeSession, startSession } from "../../src/storage/saves.js";
import { GameScreen } from "../../src/ui/screens/game/game-screen.js";
import { scratchFolder } from "../support/scratch.js";
import { openScreens } from "../support/terminal-memory.js";
import { playRandomly, setupNumber } from "./support.js";

const KEYS = [..."hjklyubn.zzaabcei;", "enter", "enter", "escape", "tab"];

/** Plays random keys on the real screen, with its previews, prompts, animation and a resize. */
function playOnScreen(session, dice, onAction) {
  const watched = Object.create(session);
  watched.play = (action, watcher) => {
    const result = session.play(action, watcher);
    if (typeof result !== "string") onAction(action);
    return result;
  };
  const options = { onEnd() {}, onLeave() {}, onHelp() {}, tips: false };
  const terminal = openScreens((app) => app.push(new GameScreen(app, watched, options)));
  const keys = () => Array.from({ length: 6 }, () => ({ type: "key", key: dice.pick(KEYS) }));
  terminal.send(...keys());
  terminal.resize(dice.between(80, 90), dice.between(24, 28));
  terminal.send(...keys());
  terminal.advance(50);
}

const GAMES = 1000;
const SITTINGS = 3;

test.each([0, 1, 2, 3].map((part) => (part * GAMES) / 4))(
  "random games from %i come out the same bare, and saved, loaded and played on a screen",
  (first) => {
    for (let number = first; number < first + GAMES / 4; number++) {
      vi.stubEnv("BRAINFIRE_HOME", scratchFolder());
      const setup = setupNumber(number);
      const dice = RandomStream.of(setup.seed, "fuzz");
      const bare = newGame(setup);
      let session = startSession(setup);
      for (let sitting = 0; sitting < SITTINGS && bare.outcome === null; sitting++) {
        if (sitting > 0) session = resumeSession({ path: session.recordingFile });
        expect(stateHash(session.game), setup.seed).toBe(stateHash(bare));
        playRandomly(session, dice.between(1, 24), dice, (action) => act(bare, action));
        if (sitting === number % SITTINGS) playOnScreen(session, dice, (action) => act(bare, action));
        session.close();
      }
      expect(sceneOf(viewOf(session.game)), setup.seed).toEqual(sceneOf(viewOf(bare)));
      const { result, last } = verifyRecording(readRecordingFile(session.recordingFile));
      expect([result, last.hash, stateHash(session.game)], setup.seed).toEqual([
        "verified",
        stateHash(bare),
        stateHash(bare),
      ]);
    }
  },
);
