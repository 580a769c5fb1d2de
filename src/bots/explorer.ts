import { blockAround, distance, type Square } from "../core/grid.js";
import { RandomStream } from "../core/random.js";
import type { Action } from "../engine/action.js";
import { has, Property } from "../engine/property.js";
import type { SeenCreature, View } from "../engine/view.js";
import { bordersUnknown } from "../play/travel/routes.js";
import { isFirmGround, stepTo, wayTo } from "./route.js";
import type { Situation } from "./situation.js";

/** Of the nine squares of a block. */
const PATCH = 8;

/** The staircase is picked by the seed, so that every bot takes the same way and every area gets played. */
function chosenExit(view: View): Square | undefined {
  if (view.exits.length === 0) return undefined;
  return RandomStream.of(view.seed, `bot's way from ${view.place.depth} ${view.place.area}`).pick(view.exits).square;
}

/** Whether a square lies in a patch of ground that the hero has not seen, large enough to hold a fight's loot. */
function isUnseen({ view, memory }: Situation, square: Square): boolean {
  if (memory.seen[square] === 1) return bordersUnknown(view, square);
  const isHidden = (near: Square): boolean => memory.seen[near] === 0 && isFirmGround(view, near);
  return blockAround(view, square).filter(isHidden).length >= PATCH;
}

export function wayOut(situation: Situation): Square[] | undefined {
  const exits = situation.view.exits.map(({ square }) => square);
  return exits.length === 0 ? undefined : wayTo(situation, (square) => exits.includes(square), true);
}

/** Walks the level: to errands and unknown places first, and then to the stairs or to the last enemy. */
export class Explorer {
  private way: Square[] = [];
  private goal: "errand" | "unknown" | "stairs" | "search" = "search";

  /** Call when the hero has done or learnt something that may change where to go. */
  rethink(): void {
    if (this.goal !== "search") this.way = [];
  }

  /** With no `errands`, the hero wants only to leave. */
  step(situation: Situation, errands: (() => readonly Square[]) | null): Action {
    const { view } = situation;
    const here = view.hero.square;
    if (this.way[0] === here) this.way.shift();
    const [next] = this.way;
    // Spores may block each way in turn, so a bot that wants only to leave goes through one.
    const isHeld = situation.memory.monsters.some(
      (who) =>
        who.square === next &&
        ((who.species.burst !== null && errands !== null) || who.species.traits.final || has(who, Property.Veil)),
    );
    const isOnWay = next !== undefined && !isHeld && distance(view, here, next) === 1 && isFirmGround(view, next);
    if (!isOnWay || (this.goal === "unknown" && !isUnseen(situation, this.way.at(-1) ?? 0)))
      this.plan(situation, errands?.());
    return this.way.length === 0 && this.goal === "stairs" ? { verb: "descend" } : stepTo(view, this.way[0] ?? here);
  }

  private plan(situation: Situation, errands: readonly Square[] | undefined): void {
    const { view, memory } = situation;
    const head = (goal: Explorer["goal"], way: Square[] | undefined): boolean => {
      this.goal = goal;
      this.way = way ?? [];
      return way !== undefined;
    };
    const headFor = (goal: Explorer["goal"], isGoal: (square: Square) => boolean, isBold: boolean): boolean =>
      head(goal, wayTo(situation, isGoal, isBold));
    const isErrand = (square: Square): boolean => square !== view.hero.square && errands?.includes(square) === true;
    const isUnknown = (square: Square): boolean => square !== view.hero.square && isUnseen(situation, square);
    const isCurious = view.exits.length === 0 || (!situation.style.runs && view.hero.hp > view.hero.maxHp / 2);
    if (errands?.length && headFor("errand", isErrand, false)) return;
    if (errands && isCurious && headFor("unknown", isUnknown, false)) return;
    const chosen = errands && chosenExit(view);
    if (chosen && headFor("stairs", (square) => square === chosen, false)) return;
    if (head("stairs", wayOut(situation))) return;
    // Blows do nothing to a veil, so a bot that has come this far and found no shot tries its luck elsewhere.
    const isBaffling = (who: SeenCreature): boolean =>
      has(who, Property.Veil) && distance(view, view.hero.square, who.square) === 1;
    const last = memory.monsters.find((who) => who.species.traits.final && !isBaffling(who));
    if (last !== undefined && headFor("errand", (square) => square === last.square, true)) return;
    if (headFor("unknown", isUnknown, true)) return;
    // The last enemy is somewhere out of sight: look for it, a different way each time.
    const dice = RandomStream.of(view.seed, `bot's search ${view.turn}`);
    headFor("search", (square) => view.visible[square] === 0 && dice.oneIn(60), view.turn % 4 === 0);
  }
}
