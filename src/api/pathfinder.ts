import type { Square } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import type { Game } from "../engine/state.js";
import { type View, viewOf } from "../engine/view.js";
import { menaceOf } from "../play/travel/dangers.js";
import { Navigator } from "../play/travel/navigator.js";
import { explore } from "../play/travel/plans.js";
import type { Result } from "./observation.js";

export const isExplore = (line: string): boolean => /^\s*explore\s*$/i.test(line);

/** Explores as the game's own key does, and then makes for the nearest stairs, opening any door on the way. */
export class Pathfinder {
  private navigator: Navigator | undefined;
  /** Following a game takes a view after every action, so a program that never explores is spared it. */
  private isInUse = false;

  constructor(private readonly game: Game) {}

  /** Call it after every action that was taken. */
  follow(action: Action): void {
    if (this.isInUse || action.verb === "drop") this.navigatorFor(viewOf(this.game), action);
  }

  /** The next step, or why there is none. */
  step(): Action | Result {
    this.isInUse = true;
    const view = viewOf(this.game);
    const navigator = this.navigatorFor(view);
    const step = explore(view, navigator);
    if (typeof step !== "string") return step;
    const isExit = (square: Square): boolean => view.exits.some((exit) => exit.square === square);
    const hasDozer = view.monsters.some(({ alertness, species }) => alertness === "dozing" && !species.traits.inert);
    const stays = isExit(view.hero.square) || hasDozer || menaceOf(view) !== undefined;
    const isGoal = view.exits.length > 0 ? isExit : (square: Square) => navigator.isUnexplored(view, square);
    const direction = stays ? undefined : navigator.stepToward(view, isGoal);
    return direction ? { verb: "move", direction } : { refused: "cannot explore", messages: [step] };
  }

  private navigatorFor(view: View, action?: Action): Navigator {
    this.navigator ??= new Navigator(view);
    this.navigator.observe(view, action);
    return this.navigator;
  }
}
