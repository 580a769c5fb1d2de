import { loadSettings } from "../storage/settings-file.js";
import type { App } from "../ui/app/app.js";
import { playsByLines, runApp } from "../ui/app/run.js";
import type { LineMenu } from "../ui/line-mode/line-menu.js";
import { printLine } from "./output.js";
import type { SetupOptions } from "./setup.js";

export interface PlayOptions extends SetupOptions {
  readonly ascii?: boolean;
  readonly lineMode?: boolean;
}

/** Plays by lines or on the full screen, as the settings say. Only the one that is used is loaded. */
export async function sitDown(
  flags: Pick<PlayOptions, "ascii" | "lineMode">,
  firstLines: (menu: LineMenu) => string[],
  firstScreen: () => Promise<(app: App) => void>,
): Promise<void> {
  const settings = loadSettings(flags);
  if (playsByLines(settings)) return (await import("./line-mode.js")).converse(firstLines);
  await runApp(settings, await firstScreen());
  for (const line of (await import("../ui/report/leaving.js")).partingLines()) printLine(line);
}

export async function play({ ascii, lineMode, ...wanted }: PlayOptions): Promise<void> {
  const setup = Object.keys(wanted).length === 0 ? undefined : (await import("./setup.js")).setupFromOptions(wanted);
  const firstScreen = async () => {
    if (setup === undefined) {
      const { TitleScreen } = await import("../ui/screens/title/title-screen.js");
      return (app: App) => app.push(new TitleScreen(app));
    }
    const { openNewGame } = await import("../ui/screens/open-game.js");
    return (app: App) => openNewGame(app, setup);
  };
  await sitDown({ ascii, lineMode }, (menu) => (setup ? menu.start(setup) : menu.greeting()), firstScreen);
}
