import { meanOf } from "../core/dice.js";
import { step } from "../core/direction.js";
import { type Square, squareAt } from "../core/grid.js";
import { finish } from "../core/work.js";
import type { Action } from "../engine/action.js";
import { isVeiled } from "../engine/effects/strike.js";
import { blowChance, blowDamage } from "../engine/hero/melee.js";
import { heroCanEnter } from "../engine/passage.js";
import { Terrain, terrainAt } from "../engine/terrain.js";
import type { SeenCreature, View } from "../engine/view.js";
import { PATIENCE } from "../odds/exact.js";
import { previewer } from "../odds/preview.js";
import { capitalised, percent, theSpecies } from "../text/names.js";
import { assessing, assessShot, itemUsed } from "./aiming/preview.js";
import { blowsFrom } from "./scene/blows.js";
import { intentsOf } from "./scene/intents.js";

/** A question that came with every committed attack would go unread. */
const WORTH_ASKING = 0.2;
const PROBABLY = 0.5;

/** The view as it would be if the hero stood on another square, and nobody moved. */
export function standingOn(view: View, square: Square): View {
  return { ...view, hero: { ...view.hero, square } };
}

/** Some knacks move the hero, perhaps to where a victim stood. This is asked of every shot, so an estimate must do. */
function afterShot(view: View, action: Action): View {
  const shot = "aim" in action ? finish(assessing(view, action, previewer(view), PATIENCE.glance)) : "no odds";
  if (typeof shot === "string" || shot.heroEndsAt === null) return view;
  const square = squareAt(view, shot.heroEndsAt.x, shot.heroEndsAt.y);
  return { ...standingOn(view, square), monsters: view.monsters.filter((who) => who.square !== square) };
}

/** What the monsters will find after an action. Null if it takes no turn, or takes the hero away. */
function viewAfter(view: View, action: Action): View | null {
  const { hero, sheet } = view;
  const kind = itemUsed(view, action)?.kind;
  if (action.verb === "descend" || (action.verb === "read" && kind?.scroll === "teleportation")) return null;
  const heals = action.verb === "quaff" ? kind?.dose?.heals : action.verb === "cast" ? action.spell.dose?.heals : null;
  if (heals) return { ...view, hero: { ...hero, hp: Math.min(hero.maxHp, hero.hp + Math.floor(meanOf(heals))) } };
  if (action.verb !== "move" && action.verb !== "close") return afterShot(view, action);
  const square = step(view, hero.square, action.direction);
  const terrain = terrainAt(view, square);
  if (view.monsters.some((monster) => monster.square === square) || view.sensed.includes(square)) return view;
  if (action.verb === "close")
    return terrain === Terrain.OpenDoor ? { ...view, terrain: view.terrain.with(square, Terrain.ClosedDoor) } : null;
  if (terrain === Terrain.ClosedDoor) return { ...view, terrain: view.terrain.with(square, Terrain.OpenDoor) };
  if (!heroCanEnter(terrain)) return null;
  const isStuck = sheet.heldBy !== 0 || hero.statuses.trapped > 0 || hero.statuses.sinking > 0;
  return isStuck || terrainAt(view, hero.square) === Terrain.Trifid ? view : standingOn(view, square);
}

/** The chance that an action keeps a monster from attacking. A blow counts only if a middling one would kill. */
function chanceToStop(view: View, action: Action, monster: SeenCreature): number {
  const { hero, sheet } = view;
  if (action.verb === "move") {
    const isStruck = step(view, hero.square, action.direction) === monster.square && !isVeiled(monster);
    return isStruck && meanOf(blowDamage(hero, sheet)) >= monster.hp ? blowChance(view, monster) : 0;
  }
  const shot = assessShot(view, action);
  const prospect = typeof shot === "string" ? undefined : shot.monsters.find(({ who }) => who.id === monster.id);
  const hindered = prospect?.effects.map(({ chance, stops }) => (stops ? chance : 0)) ?? [];
  return (prospect?.killed ?? 0) + Math.max(0, ...hindered);
}

function attackWarning(view: View, action: Action, after: View): string | null {
  const perils = intentsOf(after).flatMap(({ id, name, hero }) => {
    const monster = view.monsters.find((each) => each.id === id);
    if (monster === undefined || !hero?.killed) return [];
    const stopped = chanceToStop(view, action, monster);
    const attack = `${theSpecies(monster.species)}'s ${name}`;
    return stopped >= PROBABLY ? [] : [{ attack, killed: hero.killed * (1 - stopped) }];
  });
  const fatal = 1 - perils.reduce((spared, { killed }) => spared * (1 - killed), 1);
  if (perils[0] === undefined || fatal < WORTH_ASKING) return null;
  const coming = perils.length > 1 ? `${perils.length} attacks come` : `${capitalised(perils[0].attack)} comes`;
  return `${coming} right after this: ${percent(fatal)} FATAL.`;
}

function blowsWarning(view: View, action: Action, after: View): string | null {
  const { hp } = after.hero;
  const totalFrom = (monsters: readonly SeenCreature[]) =>
    monsters.reduce((sum, monster) => sum + (blowsFrom(after, monster) ?? 0), 0);
  // Elbereth and scrolls have no odds to go by, and bagging may take no time.
  if (["engrave", "read", "stash"].includes(action.verb) || totalFrom(after.monsters) < hp) return null;
  const harm = totalFrom(after.monsters.filter((monster) => chanceToStop(view, action, monster) < PROBABLY));
  return harm < hp ? null : `Blows for about ${harm} come right after this, and you will have ${hp} HP.`;
}

/** Why to ask before an action that leaves the hero to a deadly committed attack, or deadly blows. Null for any other. */
export function perilWarning(view: View, action: Action): string | null {
  const after = view.sheet.pending === null && view.monsters.length > 0 ? viewAfter(view, action) : null;
  return after === null ? null : (attackWarning(view, action, after) ?? blowsWarning(view, action, after));
}
