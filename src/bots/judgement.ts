import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { formatAction } from "../formats/actions/format-action.js";
import { AT_SELF, blowsFrom, weigh } from "./fight/attacks.js";
import { Tactics } from "./fight/tactics.js";
import { Memory } from "./memory.js";
import { endOfStep } from "./route.js";
import type { ValuedAction } from "./situation.js";
import { TACTICIAN } from "./style.js";

/** The tactician's valuation of one position. Values are in the hero's HP. */
export class Appraisal {
  private readonly tactics: Tactics;

  /** Positions of one level may share a `memory`, which is far quicker. It is told of what is in sight, and no more. */
  constructor(view: View, memory = new Memory(view)) {
    memory.monsters = [];
    memory.update(view);
    this.tactics = new Tactics({ view, memory, style: TACTICIAN, duds: new Set() });
  }

  /** What the enemies' coming turn would cost, after a step or a wait that does nothing about them. */
  harmAfter(action: Action): number {
    return this.tactics.footwork.after(endOfStep(this.tactics.battle.view, action)).harm;
  }

  /** The choices worth more than `toBeat`, best first: attacks and, `withDefences`, remedies and the best step or wait. */
  choices(withDefences = true, toBeat = -Infinity): ValuedAction[] {
    const { tactics } = this;
    const { footwork, battle } = tactics;
    const choices = tactics.attacks(toBeat);
    if (withDefences && battle.view.sheet.pending === null) {
      const best = footwork.best(toBeat);
      choices.push(...tactics.remedies(), ...(best === undefined ? [] : [best]));
    }
    return choices.filter(({ value }) => value > toBeat).sort((a, b) => b.value - a.value);
  }

  /** The value of a shot, break, blow, step, wait or remedy. Other actions have none. */
  worthOf(action: Action): number | undefined {
    const { present, footwork, battle } = this.tactics;
    const square = endOfStep(battle.view, action);
    const isStep = action.verb === "wait" || (action.verb === "move" && footwork.inReach.includes(square));
    if (isStep) return footwork.best(-Infinity, [square])?.value;
    const text = formatAction(action);
    const isSame = (other: Action): boolean => other.verb === action.verb && formatAction(other) === text;
    const aim = "aim" in action ? action.aim : AT_SELF;
    const remedy = this.tactics.remedies().find((each) => isSame(each.action));
    if (remedy !== undefined) return remedy.value;
    const arm = battle.arms.find((each) => isSame(each.use(aim)));
    const worth = arm ? weigh(present, arm, aim) : blowsFrom(present).find((each) => isSame(each.action))?.value;
    return worth === undefined ? undefined : worth - present.harm;
  }
}
