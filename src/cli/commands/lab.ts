import type { Command } from "commander";
import type { LabOptions } from "../lab.js";
import { addPositionOptions, asciiOption, examples, rulesOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("explore ray geometry by hand, with exact odds")
    .argument("[map]", "a map or a NetHack screen, or - for standard input (default: choose an example)")
    .addOption(rulesOption())
    .addOption(asciiOption())
    .addHelpText("after", examples("brainfire lab", "brainfire lab corner.toml"))
    .action(async (file: string | undefined, options: LabOptions) => (await import("../lab.js")).runLab(file, options));
  addPositionOptions(command);
}
