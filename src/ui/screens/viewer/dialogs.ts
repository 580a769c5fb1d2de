import { InputError } from "../../../core/input-error.js";
import type { Recording } from "../../../formats/recordings/read.js";
import { verifyRecording } from "../../../formats/recordings/verify.js";
import { isAtStake } from "../../../storage/ranking.js";
import { takeOverSession } from "../../../storage/saves.js";
import type { App } from "../../app/app.js";
import { askText, confirm, reporting, showText } from "../../widgets/dialogs.js";
import { openGame } from "../open-game.js";

export function askTurn(app: App, lastTurn: number, onTurn: (turn: number) => void): void {
  const onSubmit = (text: string) => {
    if (!/^\s*\d+\s*$/.test(text)) throw new InputError("Type a number.");
    onTurn(Number(text));
  };
  askText(app, { title: "Go to turn", prompt: `From 1 to ${lastTurn}.`, limit: 10, onSubmit });
}

export function askExport(app: App, title: string, initial: string, write: (path: string) => string[]): void {
  const onSubmit = (path: string) => showText(app, { title, paragraphs: [`Wrote ${write(path).join(" and ")}.`] });
  askText(app, { title, prompt: "The name of a new file.", initial, limit: 1000, onSubmit });
}

const RULES_CHANGED =
  "The rules have changed since this was recorded. The position is exact, but you play on under today's rules, so " +
  "the same actions may turn out differently.";

const FORFEITS = "This run is still being played. If you take it over, the run itself will no longer be ranked.";

/** At the end of a finished game, it offers the moment before the last action. */
export function askTakeOver(app: App, recording: Recording, wanted: number): void {
  const { steps } = recording;
  const index = steps[wanted]?.standing === "playing" ? wanted : Math.max(0, wanted - 1);
  const caveats = [
    ...(isAtStake(recording.about) ? [FORFEITS] : []),
    ...(verifyRecording(recording).result === "diverged" ? [RULES_CHANGED] : []),
  ];
  const caveat = caveats.map((text) => `\n\n${text}`).join("");
  const when = `turn ${steps[index]?.turn}${index < wanted ? ", just before the end" : ""}`;
  confirm(app, {
    title: "Take over",
    question: `Play on from ${when}? It becomes a new, unscored game, and this recording stays as it is.${caveat}`,
    onYes: () => reporting(app, "Cannot take over", () => openGame(app, takeOverSession(recording, index))),
  });
}
