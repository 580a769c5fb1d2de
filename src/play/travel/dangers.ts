import { TOWN } from "../../content/areas.js";
import { highestOf } from "../../core/dice.js";
import { type Direction, step } from "../../core/direction.js";
import { distance, type Square, squareAt } from "../../core/grid.js";
import { resists, wouldFollow } from "../../engine/creature.js";
import { burstOf } from "../../engine/death.js";
import { isSparedBy } from "../../engine/effects/spores.js";
import { isVeiled } from "../../engine/effects/strike.js";
import { isHunted } from "../../engine/hero/descending.js";
import { blowDamage } from "../../engine/hero/melee.js";
import { canEnter, maySwim } from "../../engine/passage.js";
import { isHelpless } from "../../engine/status.js";
import { isWater, Terrain, terrainAt } from "../../engine/terrain.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { rollText, theSpecies } from "../../text/names.js";
import { intentsOf, squaresUnderFire } from "../scene/intents.js";
import { firstStep } from "./routes.js";

/** A monster that must go farther afield than this to reach the hero is no danger yet. */
const FARTHEST_WAY_ROUND = 20;
const LIKELY = 0.5;

export function isActive({ alertness, statuses, species }: SeenCreature): boolean {
  return alertness === "awake" && !isHelpless(statuses) && !species.traits.inert;
}

/** A mirror or a gas spore does nothing to one who leaves it alone. */
export function isHarmless({ species, inventory }: SeenCreature): boolean {
  return species.traits.inert || (species.attacks.length === 0 && inventory.length === 0 && !species.traits.rooted);
}

/** A dozer in sight that could come for the hero once awake. */
export function dozerOf({ monsters }: View): SeenCreature | undefined {
  return monsters.find((who) => who.alertness === "dozing" && !isHarmless(who) && !who.species.traits.swims);
}

/** Whether a monster will probably be where it is for the next few turns. */
export function staysPut(monster: SeenCreature): boolean {
  return !isActive(monster) || monster.species.traits.swims || monster.species.traits.rooted;
}

function isMenace(view: View, monster: SeenCreature): boolean {
  if (!isActive(monster) || isHarmless(monster)) return false;
  const { square, threat } = monster;
  if (distance(view, square, view.hero.square) <= 1 || threat === "ball") return true;
  if (threat !== null && squaresUnderFire(view).includes(view.hero.square)) return true;
  if (staysPut(monster)) return false;
  const canCross = (at: Square): boolean => {
    if (distance(view, at, view.hero.square) > FARTHEST_WAY_ROUND) return false;
    return at === square || canEnter(monster, terrainAt(view, at));
  };
  return firstStep(view, (at) => at === square, canCross) !== undefined;
}

/** A monster in sight that is awake and can get at the hero. */
export function menaceOf(view: View): SeenCreature | undefined {
  return view.monsters.find((monster) => isMenace(view, monster));
}

function burstWarning({ hero, sheet }: View, target: SeenCreature): string | null {
  const burst = burstOf(target);
  const mayKill = !isVeiled(target) && Math.max(1, highestOf(blowDamage(hero, sheet))) >= target.hp;
  if (burst === null || !mayKill || isSparedBy(sheet, target)) return null;
  return `Strike ${theSpecies(target.species)}? If that kills it, it bursts over you for ${rollText(burst)}.`;
}

/** What to ask before a step that may cost the hero dearly. Null for any other step. */
export function stepWarning(view: View, direction: Direction): string | null {
  const { hero } = view;
  const to = step(view, hero.square, direction);
  const target = view.monsters.find(({ square }) => square === to);
  if (target !== undefined) return burstWarning(view, target);
  if (view.sensed.includes(to)) return null;
  const terrain = terrainAt(view, to);
  if (terrain === Terrain.Lava) {
    return `Step into the lava? ${resists(hero, "fire") ? "You will start to sink." : "It will kill you."}`;
  }
  if (isWater(terrain) && maySwim(view, view, hero.square)) return "Swim for the shore? It ruins scrolls and potions.";
  if (isWater(terrain))
    return "Step into deep water? It ruins scrolls and potions, and you drown if you cannot crawl out.";
  if (terrain !== Terrain.Trifid) return null;
  const hasWater = hero.inventory.some(({ kind, bagged }) => kind.use === "weedkiller" && !bagged);
  return `Step into the trifid? ${hasWater ? "A potion of water will be spent to kill it." : "It grips, and squeezes harder every turn."}`;
}

/** What to ask before a step that only repeats the last, as a held key does, if it ends in the way of an attack. */
export function walkingOnWarning(view: View, direction: Direction): string | null {
  const to = step(view, view.hero.square, direction);
  if (!canEnter(view.hero, terrainAt(view, to)) || view.monsters.some(({ square }) => square === to)) return null;
  const attack = intentsOf(view).find(({ path }) =>
    path.some(({ x, y, chance }) => chance >= LIKELY && squareAt(view, x, y) === to),
  );
  return attack === undefined ? null : `Walk on, into the way of the ${attack.name}?`;
}

/** What to ask before taking the stairs. Null if nothing would be lost. */
export function stairsWarning(view: View): string | null {
  const exit = view.exits.find(({ square }) => square === view.hero.square);
  if (exit === undefined) return null;
  const prince = view.rules.warnings && exit.to.area !== TOWN ? view.monsters.find(wouldFollow) : undefined;
  const losses = [
    ...(isHunted(view) ? ["An enemy is near, so the stairs will neither heal nor toughen you."] : []),
    ...(prince === undefined ? [] : [`${prince.species.name} will follow you.`]),
  ];
  return losses.length === 0 ? null : `${losses.join(" ")} Go down?`;
}
