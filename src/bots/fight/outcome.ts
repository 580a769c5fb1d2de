import type { Status } from "../../engine/status.js";
import type { CreatureOdds, Odds } from "../../odds/odds.js";
import { rateOf } from "../items/power.js";
import { eachWorth } from "../items/worth.js";
import { DEATH } from "../stakes.js";
import { type Battle, burdenOf, type Foe } from "./battle.js";
import { type Bite, statusesIn, strandingIn } from "./bites.js";

type Chances = Bite["statuses"];

/** The share of what is left of a monster's burden that each status takes away, besides the turns that it loses. */
const CRIPPLING: Partial<Record<Status, number>> = { asleep: 0.65, confused: 0.35, blind: 0.3 };
const TURNS_LOST: Partial<Record<Status, number>> = { stunned: 0.9, paralysed: 3 };
/** What each status costs the hero: so much, and so many turns of the enemies' harm. */
const HERO_SUFFERS: Partial<Record<Status, readonly [number, number]>> = {
  blind: [10, 2.5],
  asleep: [15, 5],
  paralysed: [2, 2.5],
  confused: [1, 1],
  stunned: [1, 1],
};
/** How much of a monster's pack the hero can hope to end up with. */
const LOOT_SHARE = 0.35;
const BURN = 4;
const USUAL_CHARGE = 21;

/** What an attack does to one foe. */
export interface ExpectedBlow {
  /** By how much it lightens the fight. */
  readonly gain: number;
  /** The chance that the foe does nothing in the coming turn. */
  readonly stop: number;
}

/** The hero's side of an attack, and each foe's. */
export interface Upshot {
  gain: number;
  /** All that it costs the hero, but for `damage`. */
  cost: number;
  damage: number;
  readonly stops: number[];
}

export function statusCost({ menace, hpWeight }: Battle, status: Status): number {
  const [flat, turns] = HERO_SUFFERS[status] ?? [0, 0];
  return flat + turns * menace * hpWeight;
}

/** What an attack does to one monster. */
type Injury = Pick<CreatureOdds, "hit" | "damage" | "killed"> & { readonly statuses: Chances };

export function judge(battle: Battle, foe: Foe, { hit, damage, killed, statuses }: Injury): ExpectedBlow {
  const { who, care, menace } = foe;
  const dealt = foe.perHp * damage + foe.perKill * killed;
  const left = killed > 0.999 ? 0 : Math.max(0, burdenOf(foe) - dealt) / (1 - killed);
  let gain = care * (dealt + (who.species.traits.final ? (DEATH / 4) * killed : 0));
  let stop = killed;
  // A sleeper that might have been left alone must be fought once it is woken.
  const woken = foe.isActive || menace === 0 || who.statuses.paralysed > 0 ? 0 : Math.max(0, hit - killed);
  gain -= woken * Math.max(0, 1 - care) * left;
  for (const [status, given] of statuses) {
    const chance = who.statuses[status] > 0 ? 0 : Math.min(given, 1 - killed);
    // A caster needs no eyes.
    const share = status === "blind" ? 1 - foe.spells / (menace + 0.01) : 1;
    const turns = (TURNS_LOST[status] ?? 0) * menace * battle.hpWeight;
    gain += care * chance * (share * (CRIPPLING[status] ?? 0) * left + turns);
    stop += chance * (status !== "blind" ? 1 : who.threat === null ? 0.1 : share);
  }
  return { gain, stop: Math.min(1, stop) };
}

/** A guess at the chance that a hit of this mean damage kills. */
export const roughKill = (damage: number, hp: number): number => Math.max(0, Math.min(1, (damage / hp - 0.6) / 0.8));

/** What one hit would do to a foe with the HP that it has. */
export function judgeBite(battle: Battle, foe: Foe, { damage, hit, doom, stranded, statuses }: Bite): ExpectedBlow {
  const { hp } = foe.who;
  const sure = Math.max(doom, stranded);
  const each = hit > 0 ? damage / hit : 0;
  const killed = sure + (1 - sure) * hit * roughKill(each, hp);
  const surviving = statuses.map(([status, chance]) => [status, chance * (1 - killed)] as const);
  const dealt = sure * hp + (1 - sure) * hit * Math.min(each, hp);
  return judge(battle, foe, { hit, damage: dealt, killed, statuses: surviving });
}

export function ownCostOf(battle: Battle, killed: number, statuses: Chances): number {
  return statuses.reduce((sum, [status, chance]) => sum + chance * statusCost(battle, status), DEATH * killed);
}

/** What the hero's pack is likely to lose. */
export function packCostOf({ situation, view }: Battle, odds: CreatureOdds): number {
  let cost = 0;
  if (odds.hit === 0) return 0;
  for (const [letter, { chance }] of odds.atRisk) {
    const item = view.hero.inventory.find((each) => each.letter === letter);
    if (item !== undefined) cost += chance * item.count * eachWorth(situation, item);
  }
  for (const burns of odds.burnt.values()) cost += BURN * burns;
  return cost;
}

/** Wrecking a monster's pack keeps it from using what is in it, and the hero from looting it. */
function spoilsOf({ situation }: Battle, foe: Foe, odds: CreatureOdds): number {
  let gain = 0;
  for (const [letter, { chance }] of foe.who.inventory.length === 0 ? [] : odds.atRisk) {
    const item = foe.who.inventory.find((each) => each.letter === letter);
    if (item === undefined) continue;
    const worth = eachWorth(situation, item);
    const isWeapon = item.kind.itemClass === "wand" && foe.shooting > 0;
    const use = isWeapon ? foe.shooting * foe.actions : item.kind.dose?.heals ? 0.7 * worth * foe.perHp : 0;
    gain += chance * item.count * ((1 - odds.killed) * use - LOOT_SHARE * worth);
  }
  return gain;
}

function judgeOdds(battle: Battle, foe: Foe, each: CreatureOdds, stranded: number, isHeros: boolean): ExpectedBlow {
  const isWhole = battle.situation.style.banks || !isHeros;
  const damage = isWhole ? each.damage : each.directDamage;
  const killed = isWhole ? each.killed : each.directKilled;
  const share = isWhole || each.hit === 0 ? 1 : each.directHit / each.hit;
  const statuses = each.killed > 0.99 ? [] : statusesIn(each);
  // Reeling comes only after a bounce.
  for (const entry of isWhole ? [] : statuses) entry[1] *= entry[0] === "stunned" ? 0 : share;
  const { hp } = foe.who;
  const blow = judge(battle, foe, {
    // A sleeper that the odds list but do not touch is woken by the noise.
    hit: each.hit === 0 ? 1 : share * each.hit,
    damage: damage + stranded * (hp - damage),
    killed: killed + stranded * (1 - killed),
    statuses,
  });
  return { gain: blow.gain + share * spoilsOf(battle, foe, each), stop: blow.stop };
}

/** The worth of any attack, the hero's or a monster's, by its exact odds. */
export function upshotOf(battle: Battle, odds: Odds, isHeros: boolean): Upshot {
  const { foes, situation } = battle;
  const upshot: Upshot = { gain: 0, cost: 0, damage: 0, stops: foes.map(() => 0) };
  if (odds.chargesGained !== 0) upshot.gain += odds.chargesGained * USUAL_CHARGE * rateOf(situation);
  for (const each of odds.creatures) {
    const index = foes.findIndex(({ who }) => who.id === each.id);
    const foe = foes[index];
    if (foe !== undefined) {
      const { gain, stop } = judgeOdds(battle, foe, each, strandingIn(odds, foe.who, each.square), isHeros);
      upshot.gain += gain;
      upshot.stops[index] = stop;
    } else if (each.hit + each.damage > 0) {
      upshot.damage = each.damage;
      upshot.cost = ownCostOf(battle, each.killed, statusesIn(each)) + packCostOf(battle, each);
    }
  }
  return upshot;
}
