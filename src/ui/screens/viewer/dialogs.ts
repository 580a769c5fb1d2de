import type { Action } from "../../../engine/action.js";
import { parseAction } from "../../../formats/actions/parse-action.js";
import { writeMap } from "../../../formats/maps/write-map.js";
import type { Recording } from "../../../formats/recordings/read.js";
import { mapOfMoment } from "../../../formats/recordings/to-map.js";
import { gameAt } from "../../../formats/recordings/track.js";
import { verifyRecording } from "../../../formats/recordings/verify.js";
import { isAtStake } from "../../../storage/ranking.js";
import type { SavedSession } from "../../../storage/saved-session.js";
import { takeOverSession } from "../../../storage/saves.js";
import type { App } from "../../app/app.js";
import { confirm, reporting } from "../../widgets/dialogs.js";
import { openLabOnText } from "../lab/open.js";

/** Shows a game. The viewer is given this, since a game's ending opens the viewer in turn. */
export type GameOpener = (app: App, session: SavedSession) => void;

const RULES_CHANGED =
  "The rules have changed since this was recorded. The position is exact, but you play on under today's rules, so " +
  "the same actions may turn out differently.";

const FORFEITS = "This run is still being played. If you take it over, the run itself will no longer be ranked.";

/** The end of a finished game stands for the moment before its last action. */
function playableIndex({ steps }: Recording, index: number): number {
  return steps[index]?.standing === "playing" ? index : Math.max(0, index - 1);
}

export function askTakeOver(app: App, recording: Recording, wanted: number, openGame: GameOpener): void {
  const { steps } = recording;
  const index = playableIndex(recording, wanted);
  const caveats = [
    ...(isAtStake(recording.about) ? [FORFEITS] : []),
    ...(verifyRecording(recording).result === "diverged" ? [RULES_CHANGED] : []),
  ];
  const caveat = caveats.map((text) => `\n\n${text}`).join("");
  const when = `turn ${steps[index]?.turn}${index < wanted ? ", just before the end" : ""}`;
  confirm(app, {
    title: "Take over",
    question: `Play on from ${when}? It becomes a new, unranked game, and this recording stays as it is.${caveat}`,
    onYes: () => reporting(app, "Cannot take over", () => openGame(app, takeOverSession(recording, index))),
  });
}

/** Opens a position in the lab, aiming `shot` or else the shot that came next. The lab keeps a ranked run's secrets. */
export function studyMoment(app: App, recording: Recording, wanted: number, showsUnseen: boolean, shot?: Action): void {
  const { steps, about } = recording;
  const index = playableIndex(recording, wanted);
  const next = steps[index + 1]?.action;
  reporting(app, "Cannot open the lab", () => {
    const wishes = {
      shot: shot ?? (next === undefined ? undefined : parseAction(next)),
      showsUnseen,
      namesUnknown: !isAtStake(about),
    };
    openLabOnText(app, writeMap(mapOfMoment(gameAt(steps, index), wishes)).toml);
  });
}
