import { Command, InvalidArgumentError, Option } from "commander";
import { RULESETS } from "../content/rulesets.js";
import { HIGHEST_HEAT } from "../engine/heat.js";
import { readHeat } from "../play/start/heat.js";

export const another = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

const RULESET_NAMES = RULESETS.map(({ name, aliases }) => [name, ...aliases].join(" or ")).join(", ");
const HEAT_HELP = `0, the default, to ${HIGHEST_HEAT}; each adds a rule that makes the run harder`;

const SHARED = {
  seed: new Option("--seed <text>", "any text; the same seed gives the same result"),
  daily: new Option("--daily", "use today's run (UTC): the same seed and role for everyone").conflicts("seed"),
  role: new Option("--role <name>", "the hero's role"),
  rules: new Option("--rules <name>", `the ruleset: ${RULESET_NAMES}`),
  heat: new Option("--heat <number>", HEAT_HELP).argParser(readHeat),
  map: new Option("--map <file>", "play on this map"),
  action: new Option("--do <action>", 'the action, such as "zap a ne" (default: the map\'s try)'),
  lineMode: new Option("--line-mode", "play line by line, with no cursor movement"),
  ascii: new Option("--ascii", "draw with ASCII characters only"),
};

/** A command that knows the options that several share. */
export class BrainfireCommand extends Command {
  override createCommand(name?: string): BrainfireCommand {
    return new BrainfireCommand(name);
  }

  shared(...names: (keyof typeof SHARED)[]): this {
    for (const name of names) this.addOption(SHARED[name]);
    return this;
  }

  json(each: string): this {
    return this.option("--json", `print one line of JSON per ${each}`);
  }

  /** Adds the options that say what a NetHack screen or a level file does not. */
  positionOptions(): this {
    return this.optionsGroup("For a NetHack screen, a level file or any map:")
      .option("--nethack", "read it as a screen, though it has no status lines")
      .option("--at <x,y=what>", 'what a square holds: a monster, a terrain or "you"', another)
      .option("--reflection", "you have reflection")
      .option("--resist <kinds>", "your resistances, such as fire,shock,magic", another)
      .option("--has <properties>", 'any other property, such as "half spell damage"', another)
      .option("--mines", "the walls are those of the Gnomish Mines")
      .option("--no-mines", "they are not")
      .option("--level <name>", "which level of a .des file");
  }

  examples(...lines: string[]): this {
    return this.addHelpText("after", `\n${lines.length > 1 ? "Examples" : "Example"}:\n  ${lines.join("\n  ")}`);
  }
}

/** An option whose value is a whole number from 1 to `most`. */
export function countOption(flags: string, description: string, most: number): Option {
  return new Option(flags, description).argParser((text) => {
    const count = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, "")) : 0;
    if (count < 1 || count > most) throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
    return count;
  });
}
