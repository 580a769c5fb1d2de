import { isNewcomer } from "../../../storage/progress.js";
import type { GameFile } from "../../../storage/recordings.js";
import { CHECKED_SAVES, listSaves } from "../../../storage/save-list.js";
import { resumeSession } from "../../../storage/saves.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { saveDetails, saveLabel } from "../../report/save-label.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { InputEvent } from "../../terminal/events.js";
import { reporting, showMenu } from "../../widgets/dialogs.js";
import { Menu, type MenuItem } from "../../widgets/menu.js";
import { showHelp } from "../help.js";
import { openLab } from "../lab/open.js";
import { showDaily, showNewGame } from "../new-game-menu.js";
import { openGame } from "../open-game.js";
import { openPuzzles, openTutorial } from "../puzzles/open.js";
import { showScores } from "../scores.js";
import { openReplayList } from "../viewer/open.js";
import { drawBankShot, drawLogo } from "./art.js";

const SIZE = { width: 76, height: 24 } as const;
const MENU = { x: 29, y: 10 } as const;

export class TitleScreen implements Screen {
  /** Undefined while another screen may be changing what is on disk. */
  private menu: Menu | undefined;
  private lastKey: string | undefined;

  constructor(private readonly app: App) {}

  draw(canvas: Canvas): void {
    // A dialog would cut the logo in two, and the menu must not be read from disk until it is needed again.
    if (this.app.top !== this) return;
    const area = canvas.centred(SIZE.width, SIZE.height);
    drawLogo(area);
    area.textCentred(8, "Wands, walls, and the exact odds of every shot", INK.heading);
    const menu = this.currentMenu();
    drawBankShot(area.region(7, MENU.y + 1));
    menu.draw(area.region(MENU.x, MENU.y));
  }

  handle(event: InputEvent): void {
    this.currentMenu().handle(event);
  }

  private currentMenu(): Menu {
    if (this.menu !== undefined) return this.menu;
    const saves = listSaves();
    const items = [...this.saveItems(saves), ...this.fixedItems()];
    const usual = saves.length > 0 ? "c" : isNewcomer() ? "t" : "n";
    const key = "cndt".includes(this.lastKey ?? "") ? usual : this.lastKey;
    const opening = (item: MenuItem) => () => {
      this.menu = undefined;
      this.lastKey = item.key;
      reporting(this.app, "Cannot open that", () => item.run?.());
    };
    this.menu = new Menu(
      items.map((item) => ({ ...item, run: opening(item) })),
      items.findIndex((item) => item.key === key),
    );
    return this.menu;
  }

  private saveItems(saves: readonly GameFile[]): MenuItem[] {
    const [latest] = saves;
    if (latest === undefined) return [];
    const resume = (save: GameFile) => () =>
      reporting(this.app, "Cannot continue", () => openGame(this.app, resumeSession(save)));
    const item = (save: GameFile) => ({ label: saveLabel(save), detail: saveDetails(save), run: resume(save) });
    const first = { ...item(latest), key: "c", label: "Continue", note: saveLabel(latest) };
    if (saves.length === 1) return [first];
    const damaged = saves.slice(0, CHECKED_SAVES).filter(({ problem }) => problem !== null).length;
    const all = {
      key: "a",
      label: "All saved games",
      note: damaged > 0 ? `${saves.length}, ${damaged} damaged` : `${saves.length}`,
      detail: "Continue an older game.",
      run: () => showMenu(this.app, { title: "Saved games", items: saves.map(item), leastWidth: 56 }),
    };
    return [first, all];
  }

  private fixedItems(): MenuItem[] {
    const item = (key: string, label: string, detail: string, open: (app: App) => void): MenuItem => ({
      key,
      label,
      detail,
      run: () => open(this.app),
    });
    return [
      item("n", "New game", "Eight depths down to Demogorgon.", showNewGame),
      item("d", "Daily seed", "The same dungeon for everyone today.", showDaily),
      item("t", "Tutorial", "New here? Press Enter to start.", (app) => openTutorial(app, showNewGame)),
      item("p", "Puzzles", "Trick shots, with undo and hints.", (app) => openPuzzles(app, showNewGame)),
      item("l", "Lab", "Build a room and study its rays.", openLab),
      item("r", "Replays", "Watch any game again.", (app) => openReplayList(app, openGame)),
      item("s", "Scores", "Your best games.", (app) => showScores(app, openGame)),
      item("?", "Help", "The keys, the map, and how rays fly.", showHelp),
      item("q", "Quit", "Games are saved as you play.", (app) => app.quit()),
    ];
  }
}
