import type { Command } from "commander";
import type { AgentOptions } from "../agent.js";
import { dailyOption, examples, heatOption, mapOption, roleOption, rulesOption, seedOption } from "../options.js";

const PROTOCOL = `
The first observation comes before any action. After that, each line gets one
line back: an observation for an action ("move ne", "zap a 10,4"), for "explore"
and for "reset [SEED]"; odds for "odds zap a ne"; the legal actions for
"actions"; or {"error": ...}. See docs/programs.md.
`;

export function define(command: Command): void {
  command
    .description("play by pipe: an action a line in, JSON out")
    .addOption(seedOption())
    .addOption(dailyOption())
    .addOption(roleOption())
    .addOption(rulesOption())
    .addOption(heatOption())
    .addOption(mapOption())
    .option("--record <folder>", "write a recording of each game there, or to a file named NAME.rec")
    .addHelpText("after", PROTOCOL + examples('echo "move e" | brainfire agent --seed 42'))
    .action(async (options: AgentOptions) => (await import("../agent.js")).serveAgent(options));
}
