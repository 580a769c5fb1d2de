import { step } from "../../core/direction.js";
import type { Action } from "../../engine/action.js";
import type { SeenCreature, View } from "../../engine/view.js";
import type { Message, Tone } from "../../text/message.js";
import { aSpecies, itemName, itemNoun, listed } from "../../text/names.js";
import { perilWarning } from "../peril.js";
import { squaresUnderFire } from "../scene/intents.js";
import { dozerOf, menaceOf } from "./dangers.js";
import type { Navigator } from "./navigator.js";
import { explore, type Plan, travelTo } from "./plans.js";

const ALARMING: readonly Tone[] = ["warning", "loss", "danger"];
/** No level needs more, and a map with a million turns of blindness must not hang the game. */
const LONGEST = 2000;

/** What the last action brought. */
export interface News {
  readonly messages: readonly Message[];
  readonly newcomers: readonly SeenCreature[];
}

/** Follows a plan until it is done or there is any danger. With a monster near, it takes one step at a time. */
export class Journey {
  private steps = 0;
  private hp = 0;

  constructor(
    private readonly plan: Plan,
    private readonly navigator: Navigator,
  ) {}

  /** The next action, or the reason to stop, which may be empty. */
  next(view: View, news: News): Action | string {
    const { hero, sheet } = view;
    const { sliming, sinking, stunned, confused } = hero.statuses;
    if (view.outcome !== null) return "";
    if (sliming > 0 || sinking > 0 || sheet.heldBy !== 0) return "Your life is in danger: act one turn at a time.";
    if (this.steps > 0) {
      const names = [...new Set(news.newcomers.map(({ species }) => aSpecies(species)))];
      if (names.length > 0) return `You see ${listed(names)}.`;
      const isAlarmed = hero.hp < this.hp || news.messages.some(({ tone }) => ALARMING.includes(tone));
      if (isAlarmed || this.steps >= LONGEST || view.sensed.length > 0 || menaceOf(view) !== undefined) return "";
    }
    const action = this.choose(view);
    const swap = this.plan === explore && typeof action !== "string" ? this.swapIn(view, action) : undefined;
    if (swap !== undefined) return swap;
    if (typeof action !== "string" && action.verb === "move") {
      const wand = this.navigator.showWand(view);
      if (wand !== undefined && this.steps > 0 && this.plan === explore) return `You stop at ${itemName(wand)}.`;
      if (stunned > 0 || confused > 0) return "You are too unsteady to go far.";
      const to = step(view, hero.square, action.direction);
      if (this.navigator.isCage(view, to) && (!this.navigator.warnOfCage(to) || this.steps > 0))
        return "Opening this door may wake what sleeps behind it.";
      if (view.sensed.includes(to)) return "Something is in the way.";
      if (squaresUnderFire(view).includes(to)) return "That way crosses a line of fire.";
    }
    const peril = typeof action === "string" ? null : perilWarning(view, action);
    if (peril !== null) return `${peril} Act one turn at a time.`;
    this.steps++;
    this.hp = hero.hp;
    return action;
  }

  /** An empty wand can still be charged or broken, so giving it up is left to the player. */
  private swapIn(view: View, action: Action): string | undefined {
    const { square } = view.hero;
    const swap = this.navigator.declineSwap(
      view,
      action.verb === "move" ? step(view, square, action.direction) : square,
      this.steps === 0,
    );
    const how = action.verb === "move" ? "Step onto" : "Pick up";
    return swap && `${how} the ${itemNoun(swap[0])} if you want it in place of your empty ${itemNoun(swap[1])}.`;
  }

  /** Exploring refuses once for a dozer, and after that takes one step toward it for each try. */
  private choose(view: View): Action | string {
    const action = this.plan(view, this.navigator);
    const dozer = this.plan === explore && menaceOf(view) === undefined ? dozerOf(view) : undefined;
    if (dozer === undefined) return action;
    const approach = travelTo(dozer.square)(view, this.navigator);
    if (typeof approach === "string") return action;
    return this.navigator.warnOf(dozer) && this.steps === 0 ? approach : `${action} Again steps toward it.`;
  }
}
