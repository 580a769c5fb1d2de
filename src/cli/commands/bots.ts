import type { Command } from "commander";
import type { BotOptions } from "../bot-games.js";
import { countOption, examples, heatOption, jsonOption, roleOption, rulesOption, seedOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("have bots play whole games")
    .option("--bot <name>", "brawler, gunner, tactician, runner, or a file of your own (default: the first three)")
    .addOption(countOption("--games <count>", "how many games each bot plays", 1_000_000).default(20))
    .addOption(seedOption())
    .addOption(roleOption())
    .addOption(rulesOption())
    .addOption(heatOption())
    .option("--record <folder>", "write a recording of each game there")
    .option("--check", "check the game's invariants after every action")
    .addOption(jsonOption("bot"))
    .addHelpText("after", examples("brainfire bots --bot tactician --games 100"))
    .action(async (options: BotOptions) => (await import("../bot-games.js")).printBotGames(options));
}
