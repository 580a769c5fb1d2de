import { InputError } from "../../core/input-error.js";
import { formatAction } from "../actions/format-action.js";
import { parseAction } from "../actions/parse-action.js";
import { quotedIfNeeded } from "../actions/quoting.js";
import { writeScript } from "../scripts/write-script.js";
import type { Step } from "./format.js";
import type { Recording } from "./read.js";

const STANDINGS = { playing: "alive", won: "won", died: "dead" } as const;

/** The plain claims come before the hash, as they say more when they fail. */
function claimsAbout({ standing, depth, turn, hash }: Step): string[] {
  return [STANDINGS[standing], `depth ${depth}`, `turn ${turn}`, `hash ${quotedIfNeeded(hash)}`];
}

/** A script of a recording's actions, up to any that are lost. `mapPath` is where its map will be, if it has one. */
export function scriptOf({ about, steps, mapText }: Recording, mapPath: string): string {
  if (about === null || steps[0]?.number !== 0 || (about.map !== null && mapText === null))
    throw new InputError("the start of this recording is damaged, so it cannot become a script");
  const unbroken = steps.filter(({ number }, index) => number === index && index > 0);
  // Through the parser, so that a forged action cannot become one of the script's settings.
  const actions = unbroken.map(({ action }) => formatAction(parseAction(action)));
  const settings = { ...about, version: about.release, map: about.map === null ? null : mapPath };
  return writeScript(settings, actions, claimsAbout(unbroken.at(-1) ?? steps[0]));
}
