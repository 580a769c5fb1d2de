import { InputError } from "../../core/input-error.js";
import { RandomStream } from "../../core/random.js";

export const LONGEST_SEED = 1000;

/** Decides only a role's random kit, so that `odds`, `simulate` and the lab are all about the same hero. */
export const STUDY_SEED = "map";

/** For `simulate` and `bots`: with no seed given, the same command still gives the same figures. */
export const USUAL_SEED = "1";

const CONSONANTS = [..."bdfghjklmnprstvz"];
const VOWELS = [..."aeiou"];
const SYLLABLES_PER_WORD = 3;

/** Any text is a seed, exactly as it is given, up to a length. Pass it through `printable` before showing it. */
export function checkSeed(seed: string): string {
  if (seed.length > LONGEST_SEED) throw new InputError(`a seed is at most ${LONGEST_SEED} characters long`);
  return seed;
}

/** The same all over the world for one UTC day: "daily-2027-01-31". */
export function dailySeed(date: Date): string {
  return `daily-${date.toISOString().slice(0, 10)}`;
}

/** Turns random text, such as a random number, into a seed that is easy to say and to type: "kovura-dimesa". */
export function freshSeed(randomText: string): string {
  const dice = RandomStream.of(randomText, "seed");
  const word = (): string =>
    Array.from({ length: SYLLABLES_PER_WORD }, () => dice.pick(CONSONANTS) + dice.pick(VOWELS)).join("");
  return `${word()}-${word()}`;
}
