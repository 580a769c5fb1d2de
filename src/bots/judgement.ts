import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { Tactics } from "./fight/tactics.js";
import { Memory } from "./memory.js";
import type { Prospect } from "./situation.js";
import { TACTICIAN } from "./style.js";

// The tactician's valuation of one position, with no memory of any other. Values are in the hero's HP.

function tacticsFor(view: View): Tactics {
  const memory = new Memory(view);
  memory.update(view);
  return new Tactics({ view, memory, style: TACTICIAN, duds: new Set() });
}

/** The attacks and remedies that are worth their cost, and the best step or wait. The best comes first. */
export function rankChoices(view: View): Prospect[] {
  const tactics = tacticsFor(view);
  const { footwork } = tactics;
  const step = view.sheet.pending === null ? footwork.best(footwork.squaresInReach(), -Infinity) : undefined;
  const choices = [...tactics.attacks(), ...(step === undefined ? [] : [...tactics.remedies(), step])];
  return choices.sort((a, b) => b.value - a.value);
}

/** The value of a shot, break, blow, step, wait or remedy. Other actions have none. */
export function valueOfChoice(view: View, action: Action): number | undefined {
  return tacticsFor(view).valueOf(action);
}
