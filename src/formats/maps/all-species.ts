import table from "../../../assets/nethack-species.tsv?raw";
import { monsters, SPECIES } from "../../content/species.js";
import { NameIndex } from "../../core/names.js";
import type { Species } from "../../engine/species.js";
import { type TomlValue, tomlValueOf } from "../toml/read.js";
import { readOwnSpecies, readSpecies } from "./own-species.js";

/** One of NetHack's species, with the glyph and colour that it has there. */
export interface NethackSpecies {
  readonly glyph: string;
  readonly colour: string;
  readonly species: Species;
}

/** Ghosts are blanks in NetHack, which would hide them here. */
const GHOST_GLYPH = "8";

/** Where the game has a species itself, that is used, since it also has its real blows. */
function readRow(row: string): NethackSpecies {
  const [name = "", glyph = "", colour = "", ...rest] = row.trimEnd().split("\t");
  const [level, speed, ac, mr, hp] = rest.map((text) => (text === "" ? undefined : Number(text)));
  const [resists = [], marks = [], [dice] = [], [element, count] = []] = rest
    .slice(5)
    .map((text) => text.split(" ").filter(Boolean));
  // The game's swimmers cannot leave the water, which in NetHack is true only of the `;` class.
  const traitOf = (mark: string) => (mark === "clings" || (mark === "swims" && glyph !== ";") ? "amphibious" : mark);
  const description = {
    ...{ name, glyph: glyph === "space" ? GHOST_GLYPH : glyph, colour, level, speed, ac, mr, hp },
    properties: [...resists.map((what) => `${what} resistance`), ...(marks.includes("reflects") ? ["reflection"] : [])],
    traits: marks.filter((mark) => mark !== "reflects").map(traitOf),
    spell: dice?.replace("0d0", "1d6"),
    breath: element && { element, dice: Number(count) },
  };
  return { glyph, colour, species: monsters.find(name) ?? readSpecies(tomlValueOf(description)) };
}

let rows: readonly NethackSpecies[] | undefined;
let index: NameIndex<Species> | undefined;

/** The table is read only when something asks for a species that the game itself lacks. */
export function nethackSpecies(): readonly NethackSpecies[] {
  rows ??= table.trim().split("\n").slice(2).map(readRow);
  return rows;
}

/** The game's species and then the rest of NetHack's. */
export function allSpecies(): NameIndex<Species> {
  index ??= NameIndex.of("monster", [...new Set([...SPECIES, ...nethackSpecies().map((row) => row.species)])]);
  return index;
}

/** A species by its name, or from a table that describes it. */
export function speciesOf(value: TomlValue): Species {
  if (typeof value.raw === "object") return readOwnSpecies(value);
  return value.parsed((name) => monsters.find(name) ?? allSpecies().get(name));
}
