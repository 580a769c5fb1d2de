import { step } from "../core/direction.js";
import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { Tactics } from "./fight/tactics.js";
import { Memory } from "./memory.js";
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
    const { present, footwork, battle } = this.tactics;
    const square = action.verb === "move" ? step(battle.view, present.square, action.direction) : present.square;
    return footwork.squaresInReach().includes(square) ? footwork.after(square).harm : present.harm;
  }

  /** The attacks that are worth their cost, best first. `withDefences` adds the remedies and the best step or wait. */
  choices(withDefences = true): ValuedAction[] {
    const { tactics } = this;
    const { footwork, battle } = tactics;
    const isFree = withDefences && battle.view.sheet.pending === null;
    const best = isFree ? footwork.best(footwork.squaresInReach(), -Infinity) : undefined;
    const choices = [...tactics.attacks(), ...(best === undefined ? [] : [...tactics.remedies(), best])];
    return choices.sort((a, b) => b.value - a.value);
  }

  /** The value of a shot, break, blow, step, wait or remedy. Other actions have none. */
  worthOf(action: Action): number | undefined {
    return this.tactics.valueOf(action);
  }
}
