import { basename } from "node:path";
import { homePath } from "../../storage/folders.js";
import { readScores } from "../../storage/scores.js";
import type { App } from "../app/app.js";
import { INK } from "../palette.js";
import { NO_SCORES, scoreDetails, scoreTable } from "../report/score-table.js";
import { plainText, truncate } from "../terminal/text.js";
import { Dialog } from "../widgets/dialog.js";
import { showText } from "../widgets/dialogs.js";
import { Menu } from "../widgets/menu.js";
import type { GameOpener } from "./viewer/dialogs.js";
import { openViewer } from "./viewer/open.js";

const MOST_SHOWN = 100;
const LONGEST_DETAIL = 300;

export function showScores(app: App, openGame: GameOpener): void {
  const { entries, problem } = readScores();
  const best = entries.slice(0, MOST_SHOWN);
  const [heading = "", ...rows] = scoreTable(best);
  const items = best.map((entry, index) => ({
    label: { text: rows[index] ?? "", ...(entry.won ? INK.good : {}) },
    detail: plainText(truncate(`${entry.fate}. ${scoreDetails(entry)}`, LONGEST_DETAIL)),
    run: () =>
      entry.recording === null
        ? showText(app, { paragraphs: ["This game was not recorded."] })
        : openViewer(app, homePath("recordings", basename(entry.recording)), openGame),
  }));
  const hints = [
    ["enter", "watch the replay"],
    ["escape", "close"],
  ] as const;
  if (best.length === 0) showText(app, { title: "Scores", paragraphs: [NO_SCORES] });
  else app.push(new Dialog(app, new Menu([{ label: `  ${heading}` }, ...items]), { title: "Scores", hints }));
  if (problem !== null) showText(app, { title: "Warning", paragraphs: [problem] });
}
