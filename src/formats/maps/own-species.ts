import { breath, hit, species, spell } from "../../content/species-builder.js";
import { NameIndex } from "../../core/names.js";
import { printable } from "../../core/safe-text.js";
import { COLOUR_NAMES, type Species, TRAITS } from "../../engine/species.js";
import type { TomlTable } from "../toml/patch.js";
import type { TomlValue } from "../toml/read.js";
import { MAP_LIMITS } from "./map-file.js";
import { properties } from "./read-fields.js";

const KEYS = [
  "name",
  "glyph",
  "colour",
  "level",
  "speed",
  "ac",
  "mr",
  "hp",
  "properties",
  "traits",
  "blows",
  "spell",
  "breath",
] as const;
const MOST_BLOWS = 6;
const MOST_DICE = 50;

const colours = NameIndex.ofWords("colour", COLOUR_NAMES);
const traits = NameIndex.ofWords("trait", TRAITS);
const breaths = NameIndex.ofWords("breath", ["fire", "cold", "shock", "magic", "sleep"]);

const descriptions = new WeakMap<Species, TomlTable>();

function readDice(value: TomlValue): [count: number, sides: number] {
  const [count = 0, sides = 0] = /^(\d+)d(\d+)$/i.exec(value.text().trim())?.slice(1).map(Number) ?? [];
  const fits = count >= 1 && count <= MOST_DICE && sides >= 1 && sides <= MOST_DICE;
  return fits ? [count, sides] : value.fail(`dice are written as "2d6", with each number from 1 to ${MOST_DICE}`);
}

function readBreath(value: TomlValue) {
  const { element, dice } = value.table(["element", "dice"]);
  if (element === undefined) return value.fail('a breath needs its element, as in { element = "fire", dice = 6 }');
  return breath(element.name(breaths), dice?.whole(1, MOST_DICE) ?? 4);
}

/** A monster that is described in full. One with no `blows` has a single blow that grows with its level. */
export function readSpecies(value: TomlValue): Species {
  const fields = value.table(KEYS);
  const name = printable(fields.name?.text(40) ?? "").trim();
  if (name === "") value.fail('a monster of the map\'s own needs a name, as in { name = "frost wyrm" }');
  const glyph = fields.glyph?.text() ?? /[a-z]/i.exec(name)?.[0] ?? "m";
  if (!/^[!-~]$/.test(glyph)) fields.glyph?.fail('"glyph" must be one ASCII character');
  const level = fields.level?.whole(0, MAP_LIMITS.level) ?? 1;
  return species(
    name,
    [fields.colour?.name(colours) ?? "gray", glyph],
    [
      level,
      fields.speed?.whole(0, 48) ?? 12,
      fields.ac?.whole(-MAP_LIMITS.ac, MAP_LIMITS.ac) ?? 10,
      fields.mr?.whole(0, 127) ?? 0,
    ],
    [
      ...(fields.properties?.list().map((each) => each.name(properties)) ?? []),
      ...(fields.traits?.list().map((each) => each.name(traits)) ?? []),
    ],
    [
      ...(fields.blows?.list(MOST_BLOWS).map((each) => hit(...readDice(each))) ?? [hit(1 + (level >> 2), 6)]),
      ...(fields.spell ? [spell(...readDice(fields.spell))] : []),
      ...(fields.breath ? [readBreath(fields.breath)] : []),
    ],
    { hp: fields.hp?.whole(1, MAP_LIMITS.hp) ?? null },
  );
}

/** As `readSpecies`, for one that no catalogue has, so that it must be saved in full. */
export function readOwnSpecies(value: TomlValue): Species {
  const made = readSpecies(value);
  descriptions.set(made, JSON.parse(JSON.stringify(value.raw)));
  return made;
}

/** What a map or a save says to mean this species: its name, or the table that described it. */
export function spellingOf(made: Species): string | TomlTable {
  return descriptions.get(made) ?? made.name;
}
