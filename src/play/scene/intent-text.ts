import { capitalised, counted, percent } from "../../text/names.js";
import { NEVER, RARE, type SceneIntent } from "./intents.js";
import type { Scene } from "./scene.js";

const WORTH_NAMING = 0.02;

/** Whether the hero is in a ray's way, and will turn it. That is no miss, since it wears the reflection. */
export function isReflected({ hero, monsters }: Scene, { id, path }: SceneIntent): boolean {
  const threat = monsters.find((monster) => monster.id === id)?.threat;
  if (!hero.properties.includes("reflection") || (threat !== "wand" && threat !== "breath")) return false;
  return path.some(({ x, y, chance }) => x === hero.x && y === hero.y && chance >= RARE);
}

function fateOf(scene: Scene, intent: SceneIntent, mark: string): string {
  const { name, hero, warp, path } = intent;
  if (hero === null)
    return warp === null ? "cast once it can step or leap to you" : `warps to ${mark}, and casts if you are beside it`;
  if (hero.hit === 0) {
    if (warp !== null) return `it warps to ${mark} if that is free; safe as things stand`;
    if (isReflected(scene, intent)) return "you reflect it";
    return path.length === 0 ? "held until it can reach you" : "misses you here";
  }
  return `${warp === null ? "" : `warps to ${mark}, `}${hitText(hero)}${name === "harpoon" ? ", and drags you to it" : ""}`;
}

export function hitText({ hit, damage, killed }: Readonly<Record<"hit" | "damage" | "killed", number>>): string {
  const cost = damage > 0 ? ` for ~${Math.round(damage / hit)}` : "";
  return `hits you ${percent(hit)}${cost}${killed > NEVER ? `, ${percent(killed)} FATAL` : ""}`;
}

/** A committed attack in words. Where room is short, a `brief` stands in for its `full`. */
export interface IntentWords {
  /** What it does to the hero. */
  readonly main: { readonly full: string; readonly brief: string };
  /** What it does to the pack and to other monsters. */
  readonly rest: { readonly full: string; readonly brief: string };
}

/** `mark` names the square that a caster warps to. */
export function intentText(scene: Scene, intent: SceneIntent, mark = "the O"): IntentWords {
  const nameOf = (id: number) => scene.monsters.find((monster) => monster.id === id)?.name ?? "monster";
  const risks = intent.atRisk.filter(({ chance }) => chance >= WORTH_NAMING);
  // A chain of embers would crowd out those who matter.
  const caught = intent.catches.filter(({ id, hit }) => hit >= WORTH_NAMING && nameOf(id) !== "ember");
  const list = (verb: string, parts: readonly string[]) => (parts.length > 0 ? ` ${verb} ${parts.join(", ")}.` : "");
  const attack = `${intent.name}: ${fateOf(scene, intent, mark)}${intent.estimated ? " (estimate)" : ""}.`;
  const things = risks.map(({ name, chance }) => `${name} ${percent(chance)}`);
  const others = caught.map(({ id, hit }) => `${nameOf(id)} ${percent(hit)}`);
  return {
    main: { full: `${capitalised(nameOf(intent.id))}'s ${attack}`, brief: attack.replace("wand of ", "") },
    rest: {
      full: list("Catches", others) + list("Risks", things),
      brief: risks[0]
        ? ` Risks ${counted("item", risks.length)}, worst ${percent(risks[0].chance)}.`
        : list("Catches", caught.length > 0 ? [counted("monster", caught.length)] : []),
    },
  };
}
