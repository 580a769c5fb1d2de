import { existsSync } from "node:fs";
import { NameIndex } from "../core/names.js";
import { quote } from "../core/safe-text.js";
import { readToml, type TomlValue } from "../formats/toml/read.js";
import { homePath } from "./folders.js";
import { parseKey } from "./key-names.js";
import { GAME_COMMANDS, type GameCommand, Keymap } from "./keymap.js";
import { KIB, readTextFile } from "./read-text.js";
import { ANIMATION_PACE, DEFAULT_SETTINGS, type Settings } from "./settings.js";

const VERSION = 1;
const LARGEST_FILE = 64 * KIB;
const MOST_KEYS = 16;
const SPEEDS = NameIndex.ofWords("animation speed", Object.keys(ANIMATION_PACE) as Settings["animation"][]);

function settingsPath(): string {
  return homePath("settings.toml");
}

/** The user's settings, with the command line's `--ascii` and `--line-mode` on top. */
export function loadSettings(flags: { readonly ascii?: boolean; readonly lineMode?: boolean } = {}): Settings {
  const path = settingsPath();
  const settings = existsSync(path) ? parseSettings(readTextFile(path, LARGEST_FILE), path) : DEFAULT_SETTINGS;
  return { ...settings, ascii: flags.ascii ?? settings.ascii, lineMode: flags.lineMode ?? settings.lineMode };
}

export function parseSettings(text: string, file: string): Settings {
  const fields = readToml(text, file).table(["version", "ascii", "animation", "line-mode", "mouse", "hints", "keys"]);
  if (fields.version !== undefined && fields.version.whole(1, 999) > VERSION) {
    fields.version.fail(`these settings are for a later release; this one reads version ${VERSION}`);
  }
  return {
    ascii: fields.ascii?.flag() ?? DEFAULT_SETTINGS.ascii,
    animation: fields.animation?.name(SPEEDS) ?? DEFAULT_SETTINGS.animation,
    lineMode: fields["line-mode"]?.flag() ?? DEFAULT_SETTINGS.lineMode,
    mouse: fields.mouse?.flag() ?? DEFAULT_SETTINGS.mouse,
    hints: fields.hints?.flag() ?? DEFAULT_SETTINGS.hints,
    keymap: fields.keys === undefined ? DEFAULT_SETTINGS.keymap : readKeymap(fields.keys),
  };
}

function readKeymap(table: TomlValue): Keymap {
  const changes: Partial<Record<GameCommand, string[]>> = {};
  const owners = new Map<string, GameCommand>();
  for (const [command, value] of Object.entries(table.table(GAME_COMMANDS)) as [GameCommand, TomlValue][]) {
    changes[command] = (Array.isArray(value.raw) ? value.list(MOST_KEYS) : [value]).map((entry) => {
      const key = entry.parsed(parseKey);
      const owner = owners.get(key);
      if (owner !== undefined) entry.fail(`${quote(key)} is already given to ${owner}`);
      owners.set(key, command);
      return key;
    });
  }
  return new Keymap(changes);
}
