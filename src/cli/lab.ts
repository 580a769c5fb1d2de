import { rulesets } from "../content/rulesets.js";
import { InputError } from "../core/input-error.js";
import { loadSettings } from "../storage/settings-file.js";
import { runApp } from "../ui/app/run.js";
import { loadDraft, openLab } from "../ui/screens/lab/open.js";

export interface LabOptions {
  readonly rules?: string;
  readonly ascii?: boolean;
}

export async function runLab(file: string | undefined, options: LabOptions): Promise<void> {
  if (file === "-") throw new InputError("the lab reads keys from standard input, so its map must be a file");
  const rules = options.rules === undefined ? undefined : rulesets.get(options.rules);
  // A broken map is reported before the terminal is touched, and even without one.
  loadDraft(file, rules);
  await runApp(loadSettings(options), (app) => openLab(app, file, rules));
}
