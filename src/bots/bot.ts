import type { Action, Refusal } from "../engine/action.js";
import type { View } from "../engine/view.js";
import type { Style } from "./style.js";
import { Visit } from "./visit.js";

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
  learnsFrom(action: Action, refusal: Refusal): boolean {
    if (refusal !== "no charges" || (action.verb !== "ready" && action.verb !== "zap")) return false;
    this.duds.add(action.verb === "zap" ? `${action.wand}` : action.letter);
    return true;
  }
}
