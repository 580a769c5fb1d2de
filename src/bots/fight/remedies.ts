import { meanOf } from "../../core/dice.js";
import { distance } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { resists } from "../../engine/creature.js";
import { elementOf } from "../../engine/discharge.js";
import { fearsElbereth, isWarded } from "../../engine/elbereth.js";
import { burnsIn, legibleChance } from "../../engine/hero/engraving.js";
import { potencyOf } from "../../engine/items/doses.js";
import { type Dose, isLightWand } from "../../engine/items/item.js";
import { SCROLL_FIRE } from "../../engine/items/scrolls.js";
import type { Status } from "../../engine/status.js";
import { isWalkable, terrainAt } from "../../engine/terrain.js";
import type { SeenItem } from "../../engine/view.js";
import { isFiery, powerOf, rateOf } from "../items/power.js";
import { eachWorth } from "../items/worth.js";
import type { ValuedAction } from "../situation.js";
import { DEATH, isLastLevel, lossOf } from "../stakes.js";
import { AT_SELF, weigh } from "./attacks.js";
import type { Battle, Foe } from "./battle.js";
import { plainBite } from "./bites.js";
import type { Lineup } from "./lineup.js";
import { judgeBite, statusCost } from "./outcome.js";

const ELBERETH = "Elbereth";
/** For about how many more turns an Elbereth keeps monsters off. A strict one goes with the first attack. */
const WARDED_TURNS = { burned: 1, dust: 0.3, strict: 0.1 } as const;
/** A potion is kept, rather than drunk with no risk to lessen, because it may be needed more later. */
const HOARDING = 1.15;
/** A teleport may land the hero among others, and the fight is still to be fought. */
const LANDING = 25;
const AILMENTS: readonly Status[] = ["blind", "stunned", "confused", "hallucinating"];

/** About how many HP it would cost to stand and kill all who are after the hero, the worst first. */
export function perilOf(battle: Battle): number {
  const urgency = ({ menace, actions }: Foe): number => menace / actions;
  const foes = battle.foes.filter((foe) => battle.isAfterHero(foe) && !foe.who.species.traits.weeping);
  let turns = 0;
  let peril = 0;
  for (const { menace, actions } of foes.sort((a, b) => urgency(b) - urgency(a))) {
    turns += 0.7 * actions;
    peril += 0.6 * menace * turns;
  }
  return Math.min(peril, 1.5 * battle.view.hero.hp);
}

/** Weighs all that the hero can do in a fight but attack and step. */
export class Remedies {
  readonly prospects: ValuedAction[] = [];
  private readonly battle: Battle;

  constructor(private readonly present: Lineup) {
    this.battle = present.battle;
    const { hero, sheet } = this.battle.view;
    for (const item of hero.inventory) if (!item.bagged) this.addItem(item);
    for (const spell of sheet.spells)
      if (spell.dose !== null && spell.mana <= sheet.mana)
        this.addDose({ verb: "cast", spell, aim: AT_SELF }, spell.dose, 1, 3 * spell.mana);
    if (present.damage > 0) this.addElbereth();
    for (const arm of hero.statuses.sliming > 0 ? this.battle.arms : [])
      if (arm.way !== "break" && isFiery(arm.source))
        this.add(arm.use(AT_SELF), this.slimeCost() + weigh(present, arm, AT_SELF));
  }

  private add(action: Action, worth: number): void {
    if (worth > 0) this.prospects.push({ action, value: worth - this.present.harm });
  }

  /** Only fire stops slime, so a cure is worth more with each turn that it is put off. */
  private slimeCost(): number {
    const { sliming } = this.battle.view.hero.statuses;
    return sliming === 0 ? 0 : (3 * DEATH) / (sliming + 1);
  }

  /** What it is worth to be rid of those ailments that will not soon pass. */
  private cureWorth(statuses: readonly Status[]): number {
    const { battle } = this;
    const lasting = (status: Status): number => Math.min(1, battle.view.hero.statuses[status] / 8);
    return statuses.reduce((sum, status) => sum + lasting(status) * statusCost(battle, status), 0);
  }

  private addDose(action: Action, { heals, cures = [], gives }: Dose, potency: number, price: number): void {
    const { battle } = this;
    const healing = heals === undefined ? 0 : meanOf(heals) * potency;
    const hastens = gives?.[0] === "fast" && battle.view.hero.statuses.fast === 0;
    const gain = this.cureWorth(cures) + (hastens ? 0.3 * lossOf(battle.view, perilOf(battle)) : 0);
    this.add(action, this.present.worthOf({ gain, cost: price, damage: 0, stops: [] }, healing));
  }

  private addItem(item: SeenItem): void {
    const { battle, present } = this;
    const { view, situation, foes } = battle;
    const { kind, letter } = item;
    const price = (): number => (isLastLevel(view) ? 0.8 : HOARDING) * eachWorth(situation, item);
    const read: Action = { verb: "read", letter, choice: null };
    if (kind.itemClass === "potion" && kind.dose !== null)
      this.addDose({ verb: "quaff", letter }, kind.dose, potencyOf(item, view.hero), price());
    else if (kind.use === "unicorn horn" && item.blessing >= 0)
      this.add({ verb: "apply", letter }, 0.6 * this.cureWorth(AILMENTS));
    else if (kind.scroll === "teleportation" && present.harm + lossOf(view, battle.menace) > LANDING)
      this.add(read, present.harm + 0.5 * present.next().harm - price() - LANDING);
    else if (kind.scroll === "fire") {
      const isCaught = ({ who }: Foe): boolean =>
        distance(view, present.square, who.square) === 1 && !resists(who, "fire");
      const gainFrom = (foe: Foe): number => judgeBite(battle, foe, plainBite(meanOf(SCROLL_FIRE))).gain;
      const gain = foes.filter(isCaught).reduce((sum, foe) => sum + gainFrom(foe), 0);
      this.add(read, gain + this.slimeCost() - price() - lossOf(view, 3));
    }
  }

  private addElbereth(): void {
    const { battle, present } = this;
    const { view, situation, foes } = battle;
    const { hero, rules } = view;
    const isKeptOff = ({ who, isActive, pace }: Foe): boolean =>
      isActive && fearsElbereth(rules, who) && distance(view, hero.square, who.square) <= Math.ceil(pace);
    const engravings = [{ square: hero.square, text: ELBERETH, burned: false, carved: false }];
    if (view.warded || !foes.some(isKeptOff) || !isWalkable(terrainAt(view, hero.square))) return;
    if (!isWarded({ rules, level: { engravings, inGehennom: view.inGehennom } }, hero.square)) return;
    const inATurn = foes.reduce((sum, foe) => sum + (isKeptOff(foe) ? foe.care * (foe.menace - foe.shooting) : 0), 0);
    const write = (wand: string | null, isBurned: boolean, cost: number): void => {
      // A word that wears with each scare keeps off only the first to come.
      const share = rules.elberethWearsByScaring && !isBurned ? 1 / foes.filter(isKeptOff).length : 1;
      const chance = share * legibleChance(hero, !isBurned, ELBERETH.length);
      const turns = WARDED_TURNS[rules.strictElbereth ? "strict" : isBurned ? "burned" : "dust"];
      const stops = foes.map((foe) => (isKeptOff(foe) && foe.who.mark === 0 ? chance : 0));
      const gain = chance * turns * inATurn * battle.hpWeight;
      this.add({ verb: "engrave", wand, text: ELBERETH }, present.worthOf({ gain, cost, damage: 0, stops }));
    };
    write(null, false, 0);
    for (const { kind, charges, letter, bagged } of situation.style.zaps ? hero.inventory : []) {
      if (!isLightWand(kind) || charges === 0 || bagged || kind.discharge === null) continue;
      const element = elementOf(kind.discharge);
      const flash = element === "shock" ? statusCost(battle, "blind") : 0;
      if (burnsIn(element)) write(letter, true, rateOf(situation) * powerOf(kind) + flash + 1);
    }
  }
}
