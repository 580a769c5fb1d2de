import { type Command, InvalidArgumentError, Option } from "commander";
import { RULESETS } from "../content/rulesets.js";
import { HIGHEST_HEAT } from "../engine/heat.js";
import { readHeat } from "../play/start/heat.js";

// Options that several commands share.

export const seedOption = () => new Option("--seed <text>", "any text; the same seed gives the same result");
export const dailyOption = () =>
  new Option("--daily", "use today's run (UTC): the same seed and role for everyone").conflicts("seed");
export const roleOption = () => new Option("--role <name>", "the hero's role");
export const rulesOption = () => {
  const names = RULESETS.map(({ name, aliases }) => [name, ...aliases].join(" or "));
  return new Option("--rules <name>", `the ruleset: ${names.join(", ")}`);
};
export const heatOption = () =>
  new Option(
    "--heat <number>",
    `0, the default, to ${HIGHEST_HEAT}; each adds a rule that makes the run harder`,
  ).argParser(readHeat);
export const mapOption = () => new Option("--map <file>", "play on this map");
export const actionOption = () =>
  new Option("--do <action>", 'the action, such as "zap a ne" (default: the map\'s try)');
export const jsonOption = (each: string) => new Option("--json", `print one line of JSON per ${each}`);
export const lineModeOption = () => new Option("--line-mode", "play line by line, with no cursor movement");
export const asciiOption = () => new Option("--ascii", "draw with ASCII characters only");

/** Adds the options that say what a NetHack screen or a level file does not. */
export function addPositionOptions(command: Command): void {
  const gather = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  command
    .optionsGroup("For a NetHack screen, a level file or any map:")
    .option("--nethack", "read it as a screen, though it has no status lines")
    .option("--at <x,y=what>", 'what a square holds: a monster, a terrain or "you"', gather)
    .option("--reflection", "you have reflection")
    .option("--resist <kinds>", "your resistances, such as fire,shock,magic", gather)
    .option("--has <properties>", 'any other property, such as "half spell damage"', gather)
    .option("--mines", "the walls are those of the Gnomish Mines")
    .option("--no-mines", "they are not")
    .option("--level <name>", "which level of a .des file");
}

/** An option whose value is a whole number from 1 to `most`. */
export function countOption(flags: string, description: string, most: number): Option {
  return new Option(flags, description).argParser((text) => {
    const count = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, "")) : 0;
    if (count < 1 || count > most) throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
    return count;
  });
}

/** For `addHelpText("after", ...)`. */
export function examples(...lines: string[]): string {
  return `\n${lines.length > 1 ? "Examples" : "Example"}:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
