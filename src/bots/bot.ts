import { step } from "../core/direction.js";
import { distance, type Square } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import type { SeenItem, View } from "../engine/view.js";
import { planAmbush } from "./combat/ambush.js";
import { type Battle, battleOf } from "./combat/battle.js";
import { isActive } from "./combat/danger.js";
import { isOutmatched, perilOf, presentStance, pursuers } from "./combat/fighting.js";
import { bestFootwork } from "./combat/footwork.js";
import type { Attack, Stance } from "./combat/stance.js";
import { Explorer } from "./exploring.js";
import { answer, nextChore } from "./items/chores.js";
import { Gatherer } from "./items/gathering.js";
import { Shopper } from "./items/shopping.js";
import { Memory } from "./memory.js";
import { stepTo } from "./route.js";
import type { Situation } from "./situation.js";
import type { Style } from "./style.js";
import { cureSlime, emergency, prepare, recover } from "./survival.js";

/** How many turns in a row a bot spends on footwork before it attacks or moves on. */
const PATIENCE = 7;
/** How many turns a bot lets pass before it looks again for a shot at monsters that stay put. */
const AMBUSH_INTERVAL = 6;

/** A bot's play on one level. */
class Visit {
  readonly memory: Memory;
  private readonly explorer = new Explorer();
  private readonly gatherer = new Gatherer();
  private readonly shopper = new Shopper();
  private patience = PATIENCE;
  private ambush: Square[] | undefined;
  private nextAmbush = 0;
  /** How things stood when the bot last had no chore to do. */
  private settled: { pack: readonly SeenItem[]; hp: number; lying: number; monsters: number } | undefined;

  constructor(view: View) {
    this.memory = new Memory(view);
  }

  choose(situation: Situation): Action {
    const { view, memory } = situation;
    const { pending } = view.sheet;
    if (pending?.type === "choice") return { verb: "choose", choice: answer(situation, pending.scroll) };
    if (pending?.type === "aim") {
      const stance = presentStance(battleOf(situation));
      return { verb: "zap", wand: pending.letter, aim: stance.missileIdeas()[0]?.aim ?? { type: "cancel" } };
    }
    const cure = view.hero.statuses.sliming > 0 ? cureSlime(situation) : undefined;
    if (cure !== undefined) return cure;
    const isAlarmed = memory.monsters.some(
      (who) => isActive(who) && (!who.species.traits.swims || distance(view, view.hero.square, who.square) === 1),
    );
    const battle = isAlarmed ? battleOf(situation) : undefined;
    if (battle === undefined || pursuers(battle).length === 0) return this.goAbout(situation);
    this.ambush = undefined;
    this.explorer.rethink();
    return this.fight(battle);
  }

  private strike(attack: Attack): Action {
    this.patience = PATIENCE;
    this.nextAmbush = 0;
    this.memory.forget(attack.touches);
    return attack.action;
  }

  private fight(battle: Battle): Action {
    const { view } = battle;
    const stance = presentStance(battle);
    const attack = stance.bestAttack();
    const isOnStairs = view.exits.some(({ square }) => square === view.hero.square) && view.sheet.heldBy === 0;
    const hasShot = attack !== undefined && attack.action.verb !== "move";
    const wantsOut = (!hasShot && isOutmatched(battle)) || view.hero.hp < 3 * stance.damage;
    if (isOnStairs && wantsOut) return { verb: "descend" };
    const remedy = emergency(battle, stance, attack) ?? prepare(battle, stance, attack) ?? this.escape(battle, stance);
    if (remedy !== undefined) return remedy;
    const isDoomed = battle.targets.some(({ who }) => who.threat === "touch of death");
    const score = (attack?.gain ?? (stance.harm > 0 ? 0 : 0.01)) - stance.harm;
    const isRunning =
      !hasShot && isOutmatched(battle) && battle.guns.every(({ bites }) => Math.max(...bites.slice(1)) < 5);
    const footwork = !isRunning && (this.patience > 0 || isDoomed) ? bestFootwork(battle, score, hasShot) : undefined;
    if (footwork !== undefined) {
      this.patience -= pursuers(battle).some(({ pace }) => pace > 1) && stance.damage > 0 ? 2 : 1;
      return footwork;
    }
    if (attack !== undefined && (hasShot || !isOutmatched(battle))) return this.strike(attack);
    const isNear = pursuers(battle).some(({ who }) => distance(view, view.hero.square, who.square) <= 5);
    if (!isRunning && isNear && stance.harm === 0 && this.patience-- > 0) return { verb: "wait" };
    const onward = this.explorer.step(battle, () => [], isOutmatched(battle));
    return onward.verb === "wait" && attack !== undefined ? this.strike(attack) : onward;
  }

  /** A step toward the stairs, out of a fight that would be lost, if the step itself costs little. */
  private escape(battle: Battle, stance: Stance): Action | undefined {
    const { view } = battle;
    if (view.exits.length === 0 || perilOf(battle) < 1.5 * view.hero.hp) return undefined;
    const action = this.explorer.step(battle, () => [], true);
    if (action.verb !== "move") return action.verb === "descend" && view.sheet.heldBy === 0 ? action : undefined;
    const next = step(view, view.hero.square, action.direction);
    const isFree = !battle.targets.some(({ who }) => who.square === next);
    return isFree && presentStance(battle, next).damage <= stance.damage / 2 ? action : undefined;
  }

  private goAbout(situation: Situation): Action {
    const { view } = situation;
    const errand =
      recover(situation) ??
      this.doChore(situation) ??
      this.stalk(situation) ??
      this.gatherer.act(situation) ??
      this.shopper.act(situation, this.gatherer);
    if (errand !== undefined) {
      this.explorer.rethink();
      return errand;
    }
    if (view.monsters.length === 0 && !this.memory.hasOverstayed(view))
      this.patience = Math.min(PATIENCE, Math.max(0, this.patience) + 0.25);
    const errands = (): Square[] => [...this.gatherer.errands(situation), ...this.shopper.errands(situation)];
    return this.explorer.step(situation, errands, view.hero.hp < view.hero.maxHp / 3 && view.sites.length === 0);
  }

  /** Looks over the pack and the route again only when something has changed. */
  private doChore(situation: Situation): Action | undefined {
    const { hero, items } = situation.view;
    const now = { pack: hero.inventory, hp: hero.hp, lying: items.length, monsters: this.memory.monsters.length };
    const last = this.settled;
    const isSamePack = now.pack.length === last?.pack.length && now.pack.every((item, at) => item === last.pack[at]);
    if (last !== undefined && now.monsters > last.monsters) {
      this.ambush = undefined;
      this.nextAmbush = 0;
    }
    if (!isSamePack || now.lying !== last.lying || now.monsters !== last.monsters) this.explorer.rethink();
    const chore = isSamePack && now.hp === last.hp ? undefined : nextChore(situation);
    this.settled = chore === undefined ? now : undefined;
    return chore;
  }

  /** Goes to a good square for a shot at monsters that have not noticed the hero, and takes it. */
  private stalk(situation: Situation): Action | undefined {
    const { view } = situation;
    if (this.memory.hasOverstayed(view)) return undefined;
    if (this.ambush === undefined) {
      if (view.turn < this.nextAmbush || this.memory.monsters.length === 0) return undefined;
      this.nextAmbush = view.turn + AMBUSH_INTERVAL;
      this.ambush = planAmbush(battleOf(situation));
    }
    if (this.ambush === undefined) return undefined;
    if (this.ambush[0] === view.hero.square) this.ambush.shift();
    const [next] = this.ambush;
    if (next !== undefined && distance(view, view.hero.square, next) === 1) return stepTo(view, next);
    this.ambush = undefined;
    const attack = presentStance(battleOf(situation)).bestAttack();
    this.nextAmbush = view.turn + 3 * AMBUSH_INTERVAL;
    return attack && this.strike(attack);
  }
}

/** Plays one game from what the hero sees and what it remembers, and nothing else. */
export class Bot {
  private readonly style: Style;
  private readonly duds = new Set<string>();
  private visit: Visit | undefined;

  constructor(style: Style) {
    this.style = style;
  }

  choose(view: View): Action {
    if (this.visit?.memory.place !== view.place) this.visit = new Visit(view);
    const { memory } = this.visit;
    memory.update(view);
    for (const letter of this.duds)
      if (!view.hero.inventory.some((item) => item.letter === letter)) this.duds.delete(letter);
    return this.visit.choose({ view, memory, style: this.style, duds: this.duds });
  }

  /** Nothing shows that an unidentified wand is empty until it is tried. */
  foundEmpty(letter: string): void {
    this.duds.add(letter);
  }
}
