import { closeSync, openSync } from "node:fs";
import { rulesets } from "../content/rulesets.js";
import { InputError } from "../core/input-error.js";
import { loadSettings } from "../storage/settings-file.js";
import { runApp } from "../ui/app/run.js";
import { openLab, showLab } from "../ui/screens/lab/open.js";
import { loadOpening, type OpeningOptions } from "../ui/screens/lab/opening.js";

export interface LabOptions extends OpeningOptions {
  readonly ascii?: boolean;
}

/** The lowest free descriptor is the one that is given out, so the terminal becomes standard input. */
function takeKeysFromTerminal(): void {
  closeSync(0);
  try {
    openSync("/dev/tty", "r+");
  } catch {
    throw new InputError("there is no terminal to read keys from; give the lab a file, or paste into it");
  }
}

export async function runLab(file: string | undefined, options: LabOptions): Promise<void> {
  if (options.rules !== undefined) rulesets.get(options.rules);
  // A broken map is reported before the terminal is touched, and even without one.
  const opening = file === undefined ? undefined : loadOpening(file, options);
  const piped = file === "-" ? opening : undefined;
  if (piped !== undefined && process.stdout.isTTY) takeKeysFromTerminal();
  await runApp(loadSettings(options), (app) => (piped ? showLab(app, piped, options) : openLab(app, file, options)));
}
