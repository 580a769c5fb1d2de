import type { Command } from "commander";
import type { CatalogOptions } from "../catalog.js";
import { dailyOption, examples, jsonOption, rulesOption, seedOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("list what a seed holds")
    .addOption(seedOption())
    .addOption(dailyOption())
    .addOption(rulesOption())
    .option("--wands", "list the kinds of wand instead")
    .addOption(jsonOption("level or wand"))
    .addHelpText("after", examples("brainfire catalog --seed 42"))
    .action(async (options: CatalogOptions) => (await import("../catalog.js")).printCatalog(options));
}
