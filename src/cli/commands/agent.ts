import type { Command } from "commander";
import { dailyOption, examples, mapOption, roleOption, rulesOption, seedOption } from "../options.js";
import type { SetupOptions } from "../setup.js";

const PROTOCOL = `
The first observation comes before any action. After that, each line gets one
line back: an observation for an action ("move ne", "zap a 10,4"), odds for a
query ("odds zap a ne"), or {"error": ...}. See docs/agent.md.
`;

export function define(command: Command): void {
  command
    .description("play by pipe: an action a line in, JSON out")
    .addOption(seedOption())
    .addOption(dailyOption())
    .addOption(roleOption())
    .addOption(rulesOption())
    .addOption(mapOption())
    .addHelpText("after", PROTOCOL + examples('echo "move e" | brainfire agent --seed 42'))
    .action(async (options: SetupOptions) => {
      const [{ serveAgent }, { setupFromOptions }] = await Promise.all([import("../agent.js"), import("../setup.js")]);
      await serveAgent(setupFromOptions(options));
    });
}
