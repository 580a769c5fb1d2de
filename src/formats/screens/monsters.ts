import type { Species } from "../../engine/species.js";
import { allSpecies, nethackSpecies } from "../maps/all-species.js";
import type { Spot } from "./surroundings.js";

/** Species that a level seldom has unless it was built for them. */
const RARE =
  /^baby .* dragon|human form|^(human|elf|orc|giant|guard|prisoner|archeologist|barbarian|cave(wo)?man|healer|knight|monk|priest(ess)?|ranger|rogue|samurai|tourist|valkyrie|wizard|mail daemon)$/;
/** `I`, and a warning's digit, show only that something is there. */
const UNSEEN = "I12345";
const DEEP = 30;

function byGlyph({ sign: { glyph, colour } }: Spot): Species[] {
  if (glyph === "~") return [allSpecies().get("long worm")];
  const inClass = nethackSpecies().filter((row) => row.glyph === (glyph === "]" ? "m" : glyph));
  // Some terminals show black as blue.
  const matching = inClass.filter((row) => row.colour === colour || (colour === "blue" && row.colour === "black"));
  // A statue is drawn as its monster, in white.
  return (matching.length > 0 || colour === "white" ? matching : inClass).map(({ species }) => species);
}

/** The species that a glyph may be, the likeliest first, and whether it may be only a statue. */
export function speciesFor(spot: Spot): { species: Species[]; mayBeStatue: boolean } | undefined {
  const { hero, depth = DEEP } = spot.screen.status;
  const isKnown = nethackSpecies().some(({ glyph }) => spot.is(glyph.charAt(0))) || spot.is("~]");
  if (!isKnown && !spot.is(UNSEEN)) return undefined;
  const isAnything = spot.is(UNSEEN) || "hallucinating" in Object(hero.statuses);
  const found = isAnything ? nethackSpecies().map(({ species }) => species) : byGlyph(spot);
  const usualLevel = (depth + Number(hero.level ?? depth)) / 2;
  const oddness = ({ name, level, traits }: Species): number =>
    Math.abs(level - usualLevel) + (traits.unique ? 200 : RARE.test(name) ? 100 : 0);
  const { colour } = spot.sign;
  return {
    species: found.toSorted((a, b) => oddness(a) - oddness(b)),
    mayBeStatue: isAnything || colour === undefined || colour === "white",
  };
}
