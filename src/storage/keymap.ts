import { DIRECTIONS, type Direction } from "../core/direction.js";

export interface Binding {
  readonly keys: readonly string[];
  readonly description: string;
}

const bind = (keys: string, description: string): Binding => ({ keys: keys.split(" "), description });

/** The game's commands, by the names that the settings file uses, in the order that help lists them. */
const DEFAULTS = {
  "move-n": bind("up k 8", "Move or attack north"),
  "move-ne": bind("pageup u 9", "Move or attack north-east"),
  "move-e": bind("right l 6", "Move or attack east"),
  "move-se": bind("pagedown n 3", "Move or attack south-east"),
  "move-s": bind("down j 2", "Move or attack south"),
  "move-sw": bind("end b 1", "Move or attack south-west"),
  "move-w": bind("left h 4", "Move or attack west"),
  "move-nw": bind("home y 7", "Move or attack north-west"),
  "run-n": bind("K shift-up", "Run north"),
  "run-ne": bind("U shift-pageup", "Run north-east"),
  "run-e": bind("L shift-right", "Run east"),
  "run-se": bind("N shift-pagedown", "Run south-east"),
  "run-s": bind("J shift-down", "Run south"),
  "run-sw": bind("B shift-end", "Run south-west"),
  "run-w": bind("H shift-left", "Run west"),
  "run-nw": bind("Y shift-home", "Run north-west"),
  wait: bind(". s 5", "Wait a turn"),
  aim: bind("tab A", "Aim the best shot"),
  "fire-again": bind("f F", "Fire the last shot again"),
  zap: bind("z", "Zap a wand"),
  cast: bind("Z", "Cast a spell"),
  apply: bind("a", "Apply, or break a wand"),
  engrave: bind("E", "Engrave with wand or finger"),
  inventory: bind("i", "Show the inventory"),
  "pick-up": bind(", g", "Pick up, or trade at a shop"),
  drop: bind("d", "Drop"),
  quaff: bind("q", "Quaff a potion"),
  read: bind("r", "Read"),
  throw: bind("t", "Throw"),
  wear: bind("W P w", "Wear or put on"),
  "take-off": bind("T R", "Take off"),
  use: bind("enter", "Use what is underfoot"),
  close: bind("c", "Close a door"),
  descend: bind(">", "Go to the stairs, or down"),
  explore: bind("o x", "Explore"),
  travel: bind("_", "Travel to a square"),
  look: bind("; /", "Look around"),
  rest: bind("ctrl-r 0", "Wait out blindness"),
  discoveries: bind("\\", "List discoveries"),
  history: bind("ctrl-p m", "Show earlier messages"),
  character: bind("@", "Show the character sheet"),
  help: bind("?", "List the keys"),
  save: bind("S", "Save and quit"),
  menu: bind("escape", "Open the game menu"),
} as const;

export type GameCommand = keyof typeof DEFAULTS;
export const GAME_COMMANDS = Object.keys(DEFAULTS) as GameCommand[];

/** Which key does what, with the user's changes. */
export class Keymap {
  private readonly commandByKey = new Map<string, GameCommand>();

  /** A command in `changes` has only the keys given there, and takes them from any other command. */
  constructor(private readonly changes: Partial<Record<GameCommand, readonly string[]>> = {}) {
    const unchanged = GAME_COMMANDS.filter((command) => changes[command] === undefined);
    for (const command of unchanged) for (const key of DEFAULTS[command].keys) this.commandByKey.set(key, command);
    for (const command of GAME_COMMANDS) for (const key of changes[command] ?? []) this.commandByKey.set(key, command);
  }

  command(key: string): GameCommand | undefined {
    return this.commandByKey.get(key);
  }

  /** The direction of a move key or a run key. */
  direction(key: string, gait: "move" | "run" = "move"): Direction | undefined {
    const command = this.command(key);
    return DIRECTIONS.find(({ name }) => command === `${gait}-${name}`);
  }

  /** The keys are the real ones, best first. There may be none. */
  binding(command: GameCommand): Binding {
    const { keys, description } = DEFAULTS[command];
    return { keys: (this.changes[command] ?? keys).filter((key) => this.command(key) === command), description };
  }
}
