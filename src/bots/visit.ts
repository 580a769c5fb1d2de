import { distance, type Square } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import type { SeenItem, View } from "../engine/view.js";
import { isActive } from "../play/travel/dangers.js";
import { Stalker } from "./combat/ambush.js";
import { battleOf } from "./combat/battle.js";
import { Fighter } from "./combat/fighter.js";
import { pursuers } from "./combat/peril.js";
import { presentStance } from "./combat/stance.js";
import { Explorer } from "./exploring.js";
import { answer, nextChore } from "./items/chores.js";
import { Gatherer } from "./items/gathering.js";
import { Shopper } from "./items/shopping.js";
import { Memory } from "./memory.js";
import type { Situation } from "./situation.js";
import { cureSlime, recover } from "./survival.js";

/** What a bot compares to tell whether its pack or its way needs another look. */
interface Outlook {
  readonly pack: readonly SeenItem[];
  readonly hp: number;
  readonly lying: number;
  readonly monsters: number;
}

/** A bot's play on one level. */
export class Visit {
  readonly memory: Memory;
  private readonly explorer = new Explorer();
  private readonly fighter = new Fighter(this.explorer);
  private readonly stalker = new Stalker();
  private readonly gatherer = new Gatherer();
  private readonly shopper = new Shopper();
  /** How things stood when the bot last had no chore to do. */
  private settled: Outlook | undefined;
  private errands: Square[] | undefined;

  constructor(view: View) {
    this.memory = new Memory(view);
  }

  choose(situation: Situation): Action {
    const { view, memory } = situation;
    const { pending } = view.sheet;
    const [knack] = pending?.type === "knack" ? pending.offers : [];
    if (knack !== undefined) return { verb: "choose", choice: { type: "knack", knack } };
    if (pending?.type === "choice") return { verb: "choose", choice: answer(situation, pending.scroll) };
    if (pending?.type === "aim") {
      const [idea] = presentStance(battleOf(situation)).missileIdeas();
      return { verb: "zap", wand: pending.letter, aim: idea?.aim ?? { type: "cancel" } };
    }
    const cure = view.hero.statuses.sliming > 0 ? cureSlime(situation) : undefined;
    if (cure !== undefined) return cure;
    const isAlarmed = memory.monsters.some(
      (who) => isActive(who) && (!who.species.traits.swims || distance(view, view.hero.square, who.square) === 1),
    );
    const battle = isAlarmed ? battleOf(situation) : undefined;
    if (battle === undefined || pursuers(battle).length === 0) return this.goAbout(situation);
    this.stalker.rethink();
    this.explorer.rethink();
    return this.fighter.act(battle);
  }

  private goAbout(situation: Situation): Action {
    const { view, memory } = situation;
    const business =
      recover(situation) ??
      this.doChore(situation) ??
      this.stalker.act(situation) ??
      this.gatherer.act(situation) ??
      this.shopper.act(situation, this.gatherer);
    if (business !== undefined) {
      this.explorer.rethink();
      return business;
    }
    if (view.monsters.length === 0 && !memory.hasOverstayed(view)) this.fighter.calmDown();
    const errands = (): Square[] => {
      this.errands ??= this.gatherer.errands(situation);
      return [...this.errands, ...this.shopper.errands(situation)];
    };
    return this.explorer.step(situation, errands, view.hero.hp < view.hero.maxHp / 3 && view.sites.length === 0);
  }

  private doChore(situation: Situation): Action | undefined {
    const { hero, items } = situation.view;
    const now = { pack: hero.inventory, hp: hero.hp, lying: items.length, monsters: this.memory.monsters.length };
    const last = this.settled;
    const isSamePack = now.pack.length === last?.pack.length && now.pack.every((item, at) => item === last.pack[at]);
    const isSameFloor = now.lying === last?.lying && !items.some(({ square }) => square === hero.square);
    if (!isSamePack || !isSameFloor) this.errands = undefined;
    if (!isSamePack || now.lying !== last.lying || now.monsters !== last.monsters) this.explorer.rethink();
    if (last !== undefined && now.monsters > last.monsters) this.stalker.rethink();
    const chore = isSamePack && now.hp === last.hp ? undefined : nextChore(situation);
    this.settled = chore === undefined ? now : undefined;
    return chore;
  }
}
