import type { Command } from "commander";
import {
  asciiOption,
  dailyOption,
  examples,
  heatOption,
  lineModeOption,
  mapOption,
  roleOption,
  rulesOption,
  seedOption,
} from "../options.js";
import { printLine } from "../output.js";
import type { SetupOptions } from "../setup.js";

interface PlayOptions extends SetupOptions {
  readonly ascii?: boolean;
  readonly lineMode?: boolean;
}

async function play({ ascii, lineMode, ...wanted }: PlayOptions): Promise<void> {
  const { loadSettings } = await import("../../storage/settings-file.js");
  const { runApp, playsByLines } = await import("../../ui/app/run.js");
  const settings = loadSettings({ ascii, lineMode });
  const setup = Object.keys(wanted).length === 0 ? undefined : (await import("../setup.js")).setupFromOptions(wanted);
  if (playsByLines(settings)) {
    return (await import("../line-mode.js")).playByLines(setup);
  }
  if (setup === undefined) {
    const { TitleScreen } = await import("../../ui/screens/title/title-screen.js");
    await runApp(settings, (app) => app.push(new TitleScreen(app)));
  } else {
    const { openNewGame } = await import("../../ui/screens/open-game.js");
    await runApp(settings, (app) => openNewGame(app, setup));
  }
  for (const line of (await import("../../ui/report/leaving.js")).partingLines()) printLine(line);
}

export function define(command: Command): void {
  command
    .description("A short roguelike about wands. With no options it opens the title menu.")
    .addOption(seedOption())
    .addOption(dailyOption())
    .addOption(roleOption())
    .addOption(rulesOption())
    .addOption(heatOption())
    .addOption(mapOption())
    .addOption(asciiOption())
    .addOption(lineModeOption())
    .addHelpText("after", examples("brainfire", "brainfire --seed 42", "brainfire odds --help"))
    .action(play);
}
