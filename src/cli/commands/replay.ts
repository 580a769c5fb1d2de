import type { Command } from "commander";
import { asciiOption, examples, jsonOption } from "../options.js";

export function define(command: Command): void {
  command
    .description("watch or check a script or a recording")
    .argument("<file...>", "scripts or recordings, or - for standard input")
    .option("--verify", "run the actions with no screen, and check the result")
    .addOption(jsonOption("verified file"))
    .option("--print", "print a plain transcript")
    .option("--screen", "with --print, add the final screen")
    .addOption(asciiOption())
    .addHelpText("after", examples("brainfire replay bank-shot.txt", "brainfire replay bank-shot.txt --verify --json"));
}
