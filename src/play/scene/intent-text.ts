import { capitalised, percent } from "../../text/names.js";
import type { SceneIntent } from "./intents.js";
import type { Scene } from "./scene.js";

const WORTH_NAMING = 0.02;

function fateOf({ hero, warp, path }: SceneIntent, mark: string): string {
  if (hero === null)
    return warp === null ? "held until it can reach you" : `warps to ${mark}, and casts if you are beside it`;
  if (hero.hit === 0) {
    if (warp !== null) return `it warps to ${mark}, too far off to reach you`;
    return path.length === 0 ? "held until it can reach you" : "misses you here";
  }
  const cost = hero.damage > 0 ? ` for ~${Math.round(hero.damage / hero.hit)}` : "";
  const death = hero.killed > 0 ? `, ${percent(hero.killed)} FATAL` : "";
  return `${warp === null ? "" : `warps to ${mark}, `}hits you ${percent(hero.hit)}${cost}${death}`;
}

/**
 * A committed attack in words: what it does to the hero, and then to the pack and to other monsters. `mark` names the
 * square that a caster warps to.
 */
export function intentText(
  { monsters }: Scene,
  intent: SceneIntent,
  mark = "the O",
): readonly [main: string, rest: string] {
  const nameOf = (id: number) => monsters.find((monster) => monster.id === id)?.name ?? "monster";
  const risks = intent.atRisk
    .filter(({ chance }) => chance >= WORTH_NAMING)
    .map(({ name, chance }) => `${name} ${percent(chance)}`);
  const caught = intent.catches
    .filter(({ hit }) => hit >= WORTH_NAMING)
    .map(({ id, hit }) => `${nameOf(id)} ${percent(hit)}`);
  const list = (verb: string, parts: readonly string[]) => (parts.length > 0 ? ` ${verb} ${parts.join(", ")}.` : "");
  return [
    `${capitalised(nameOf(intent.id))}'s ${intent.name}: ${fateOf(intent, mark)}.`,
    list("Catches", caught) + list("Risks", risks),
  ];
}
