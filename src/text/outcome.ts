import { monsters } from "../content/species.js";
import type { Outcome } from "../engine/state.js";
import { aSpecies, capitalised } from "./names.js";

const HAZARDS: Readonly<Record<string, string>> = {
  drowning: "drowned",
  lava: "burned in lava",
  sliming: "turned into green slime",
  pit: "killed by a fall into a pit",
  trifid: "eaten by a trifid",
};

const BLOWS: Readonly<Record<string, string>> = { hit: "blow", freeze: "freezing blow" };

function deathText(killer: string | null, means: string): string {
  if (killer === null) return HAZARDS[means] ?? `killed by ${means}`;
  if (killer === "self") return HAZARDS[means] ?? `killed by your own ${means}`;
  const species = monsters.find(killer);
  const name = species === undefined ? killer : aSpecies(species);
  return means === "drowning" ? `drowned by ${name}` : `killed by ${name}'s ${BLOWS[means] ?? means}`;
}

/** "Killed by a soldier's bolt of fire", with no full stop. */
export function fateText(outcome: Outcome): string {
  return outcome.type === "won" ? "Destroyed Demogorgon" : capitalised(deathText(outcome.killer, outcome.means));
}
