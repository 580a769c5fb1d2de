import type { Command } from "commander";
import { examples, jsonOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("list the best games")
    .addOption(jsonOption("game"))
    .addHelpText("after", examples("brainfire scores"));
}
