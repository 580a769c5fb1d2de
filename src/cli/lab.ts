import { rulesets } from "../content/rulesets.js";
import { loadSettings } from "../storage/settings-file.js";
import { runApp, takeKeysFromTerminal } from "../ui/app/run.js";
import { openLab, showLab } from "../ui/screens/lab/open.js";
import { loadOpening, type OpeningOptions } from "../ui/screens/lab/opening.js";

export interface LabOptions extends OpeningOptions {
  readonly ascii?: boolean;
}

export async function runLab(file: string | undefined, options: LabOptions): Promise<void> {
  if (options.rules !== undefined) rulesets.get(options.rules);
  // A broken map is reported before the terminal is touched, and even without one.
  const opening = file === undefined ? undefined : loadOpening(file, options);
  const piped = file === "-" ? opening : undefined;
  if (piped !== undefined) takeKeysFromTerminal();
  await runApp(loadSettings(options), (app) => (piped ? showLab(app, piped, options) : openLab(app, file, options)));
}
