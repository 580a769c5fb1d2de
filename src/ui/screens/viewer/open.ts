import { withOrigin } from "../../../core/input-error.js";
import { describeDamage, type Recording } from "../../../formats/recordings/read.js";
import type { TurningPoint } from "../../../review/turning-point.js";
import { type GameFile, type GameSummary, listShelf, readRecordingFile } from "../../../storage/recordings.js";
import type { App } from "../../app/app.js";
import { reporting, showMenu, showText } from "../../widgets/dialogs.js";
import type { MenuItem } from "../../widgets/menu.js";
import type { GameOpener } from "./dialogs.js";
import { ViewerScreen } from "./viewer-screen.js";

/** Each game on a page is read for its label. */
const PAGE = 30;

/** Opens the viewer and starts playing. Throws an `InputError` if nothing can be shown. */
export function watch(app: App, recording: Recording, file: string, openGame: GameOpener): void {
  const viewer = withOrigin({ file }, () => new ViewerScreen(app, recording, openGame));
  app.push(viewer);
  if (recording.damage === null) viewer.projector.play();
  else {
    const paragraphs = [`In ${file}, ${describeDamage(recording.damage)}.`, "", "All that is whole will be shown."];
    showText(app, { title: "Damaged recording", paragraphs, onCancel: () => viewer.projector.play() });
  }
}

/** Watches a recording's file, or says why it cannot. */
export function openViewer(app: App, path: string, openGame: GameOpener): void {
  reporting(app, "Cannot show the replay", () => watch(app, readRecordingFile(path), path, openGame));
}

function labelOf({ role, map, standing, depth, turn }: GameSummary): string {
  const fate = standing === "playing" ? "unfinished" : standing;
  return `${(role ?? "Hero").padEnd(12)} ${fate.padEnd(10)} ${map ?? `depth ${depth}`}, T:${turn}`;
}

function itemOf(app: App, { path, played, summary, problem }: GameFile, openGame: GameOpener): MenuItem {
  const local = new Date(played.getTime() - played.getTimezoneOffset() * 60_000);
  return {
    label: summary === null ? `(${problem})` : labelOf(summary),
    note: local.toISOString().slice(0, 16).replace("T", " "),
    detail:
      summary === null
        ? path
        : `Seed ${summary.seed.slice(0, 60)}, ${summary.rules} rules, heat ${summary.heat}\n${path}`,
    run: () => openViewer(app, path, openGame),
  };
}

function showPage(app: App, files: readonly GameFile[], openGame: GameOpener): void {
  const items = files.slice(0, PAGE).map((file) => itemOf(app, file, openGame));
  if (files.length > PAGE) items.push({ label: "Older games", run: () => showPage(app, files.slice(PAGE), openGame) });
  showMenu(app, { title: "Replays", items });
}

/** Every game played here, finished or not, the latest first. */
export function openReplayList(app: App, openGame: GameOpener): void {
  const files = listShelf("saves", "recordings");
  if (files.length > 0) showPage(app, files, openGame);
  else showText(app, { title: "Replays", paragraphs: ["Nothing to watch yet. Every game that you play is recorded."] });
}

/** Opens the viewer, paused, on one of a game's turning points or else on the list of them. */
export function watchReview(app: App, recording: Recording, openGame: GameOpener, point?: TurningPoint): void {
  const viewer = new ViewerScreen(app, recording, openGame);
  app.push(viewer);
  if (point === undefined) viewer.showReview();
  else viewer.showPoint(point);
}
