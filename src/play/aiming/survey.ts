import { DIRECTIONS } from "../../core/direction.js";
import { blockAround, isOnGrid, pointOf } from "../../core/grid.js";
import type { Work } from "../../core/work.js";
import type { Action, Aim } from "../../engine/action.js";
import { isSolid, terrainAt } from "../../engine/terrain.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { aimingOf, dischargeOf } from "../../engine/weapon.js";
import { type Oddsmaker, PATIENCE } from "../../odds/exact.js";
import { blowsFrom } from "../scene/blows.js";
import { intentsOf } from "../scene/intents.js";
import { isActive, isHarmless } from "../travel/dangers.js";
import { assessing, type Preview, type Prospect } from "./preview.js";

/** One way to aim a weapon, and what would come of it. */
export interface AimOption {
  readonly aim: Aim;
  readonly preview: Preview;
  /** In enemies dealt with, less the harm to the hero. It only puts shots in order. */
  readonly worth: number;
}

/** Below this chance a shot does not count as one that hits. */
export const FAIR_CHANCE = 0.1;

/** Wounds do not heal by themselves, so even a hale hero should not give more HP than this for a middling enemy. */
const HP_PER_ENEMY = 6;

const URGENCY = 5;

function isHarmed({ who, hit, killed, stopped, damage, effects }: Prospect): boolean {
  if (who.species.traits.inert || Math.max(hit, stopped) < FAIR_CHANCE) return false;
  return killed === null || killed > 0 || damage > 0 || effects.length > 0;
}

/** Whether a shot has a fair chance to do an enemy some harm. One that is only reflected or resisted has none. */
export function harmsEnemy({ preview }: AimOption): boolean {
  return preview.monsters.some(isHarmed);
}

/** One that is about to strike matters the more, the nearer that would bring the hero to death. */
function importanceOf(view: View, who: SeenCreature): number {
  if (who.species.traits.inert) return 0.01;
  if (!isActive(who) || isHarmless(who)) return 0.4;
  const coming = (intentsOf(view).find(({ id }) => id === who.id)?.hero?.damage ?? 0) + (blowsFrom(view, who) ?? 0);
  return (who.threat === null ? 1 : 1.5) + (URGENCY * coming) / view.hero.hp;
}

function gainFrom(view: View, { who, hit, killed, damage, effects }: Prospect): number {
  const importance = importanceOf(view, who);
  const hindered = Math.max(0, ...effects.map(({ chance }) => chance));
  const gain = killed === null ? hit / 2 : hit / 20 + killed / 2 + damage / who.hp / 2 + hindered / 4;
  return gain * importance * (0.5 + who.maxHp / 40);
}

function worthOf(view: View, { monsters, hero, atRisk }: Preview): number {
  const wounds = hero.damage / HP_PER_ENEMY + (hero.damage / hero.who.hp) * 5;
  const harm = hero.killed === null ? hero.hit : hero.killed * 30 + wounds;
  const losses = [...atRisk, ...hero.effects].reduce((sum, { chance }) => sum + chance, 0);
  return monsters.reduce((sum, prospect) => sum + gainFrom(view, prospect), 0) - harm - losses / 2;
}

function aimsOf(view: View, sample: Action): Aim[] {
  const aiming = aimingOf(view.hero, sample);
  if (aiming !== "square")
    return aiming === "none" ? [] : DIRECTIONS.map((direction) => ({ type: "direction", direction }));
  const targets = view.monsters.flatMap(({ square, mark }) => (mark === 0 ? [square] : [square, mark]));
  const isExact = dischargeOf(view.hero, sample)?.shape === "bolt";
  const squares = new Set([...targets, ...(isExact ? [] : targets.flatMap((square) => blockAround(view, square)))]);
  return [...squares]
    .filter((square) => square !== view.hero.square && isOnGrid(view, square) && !isSolid(terrainAt(view, square)))
    .map((square) => ({ type: "square", ...pointOf(view, square) }));
}

/** Every direction of a ray, or every square near a monster for a bolt or ball. What is exact in `rough` is kept. */
export function* surveying(
  view: View,
  actionOf: (aim: Aim) => Action,
  maker: Oddsmaker,
  patience: number = PATIENCE.survey,
  rough?: readonly AimOption[],
): Work<AimOption[]> {
  const options: AimOption[] = [];
  for (const aim of rough?.map((option) => option.aim) ?? aimsOf(view, actionOf({ type: "self" }))) {
    const known = rough?.find((option) => option.aim === aim)?.preview;
    const preview = known?.odds.isExact ? known : yield* assessing(view, actionOf(aim), maker, patience);
    if (typeof preview !== "string") options.push({ aim, preview, worth: worthOf(view, preview) });
    yield;
  }
  return options;
}

function isSuicidal({ preview: { hero, monsters }, worth }: AimOption): boolean {
  const fatal = hero.killed ?? 0;
  return fatal >= FAIR_CHANCE && (worth < 0 || monsters.every(({ killed }) => (killed ?? 0) < fatal));
}

/**
 * The shots that harm an enemy or, if there are none, those that hit anything but the hero, best first. Of the squares
 * that catch the same creatures, only the best is kept. One that is not worth its fair chance to kill the hero is left out.
 */
export function shotsThatHit(options: readonly AimOption[]): AimOption[] {
  const victimsOf = ({ preview }: AimOption) =>
    preview.monsters.filter(
      ({ hit, killed, reflects, reached }) => Math.max(hit, killed ?? 0, reflects ? reached : 0) >= FAIR_CHANCE,
    );
  const hitsSafely = (option: AimOption) => victimsOf(option).length > 0 && option.preview.hero.hit < FAIR_CHANCE;
  const seen = new Set<string>();
  const sane = options.filter((option) => !isSuicidal(option));
  return sane
    .filter(sane.some(harmsEnemy) ? harmsEnemy : hitsSafely)
    .sort((a, b) => b.worth - a.worth)
    .filter((option) => {
      const key = `${victimsOf(option)
        .map(({ who }) => who.id)
        .sort()}`;
      return option.aim.type === "direction" || (!seen.has(key) && seen.add(key));
    });
}
