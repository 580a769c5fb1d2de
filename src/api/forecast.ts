import type { Action, Refusal } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { type Figures, figuresOf } from "../odds/figures.js";
import { chanceOfUnknown, hasUnsureBounce, previewer } from "../odds/preview.js";

/** The odds of an action as the hero can work them out, in the shape of `brainfire odds --json`. */
export interface Forecast extends Figures {
  /** The chance that the path reaches squares that the hero has never seen, where the forecast stops. */
  readonly unseen: number;
  /** Whether a bounce could go another way, because a square beside it has not been seen. */
  readonly unsureBounce: boolean;
}

export function forecast(view: View, action: Action): Forecast | Refusal {
  const odds = previewer(view).odds(action);
  if (typeof odds === "string") return odds;
  return { ...figuresOf(odds), unseen: chanceOfUnknown(view, odds), unsureBounce: hasUnsureBounce(view, odds) };
}
