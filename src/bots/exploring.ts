import { blockAround, distance, type Square } from "../core/grid.js";
import { RandomStream } from "../core/random.js";
import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { bordersUnknown } from "../play/travel/routes.js";
import { sizeUp } from "./combat/danger.js";
import { isNextStep, Routes, stepTo } from "./route.js";
import type { Situation } from "./situation.js";

/** The staircase is picked by the seed, so that every bot takes the same way and every area gets played. */
function chosenExit(view: View): Square | undefined {
  if (view.exits.length === 0) return undefined;
  return RandomStream.of(view.seed, `bot's way from ${view.place.depth} ${view.place.area}`).pick(view.exits).square;
}

/** Monsters that a wand has put to sleep for long enough to be killed by hand. */
function helplessPrey({ view, memory }: Situation): Square[] {
  return memory.monsters
    .filter((who) => who.statuses.asleep > 0 && view.visible[who.square] === 1)
    .filter((who) => sizeUp(view, who).blow * (who.statuses.asleep - 6) > who.hp)
    .map(({ square }) => square);
}

/** Walks the level: to errands and unseen places first, and then to the stairs or to the last enemy. */
export class Explorer {
  private path: Square[] = [];
  private isWanted: (view: View, square: Square) => boolean = () => false;
  private isLeaving = false;

  /** Call when the hero has done or learnt something that may change where to go. */
  rethink(): void {
    this.path = [];
  }

  step(situation: Situation, errands: () => readonly Square[], isInHaste: boolean): Action {
    const { view, memory } = situation;
    const here = view.hero.square;
    if (this.path[0] === here) this.path.shift();
    if (!isNextStep(view, this.path[0]) || !this.isWanted(view, this.path.at(-1) ?? 0)) {
      const prey = helplessPrey(situation);
      const victim = isInHaste ? undefined : prey.find((square) => distance(view, here, square) === 1);
      if (victim !== undefined) return stepTo(view, victim);
      const wantsOut = (isInHaste && view.exits.length > 0) || memory.hasOverstayed(view);
      this.plan(situation, wantsOut ? undefined : [...errands(), ...prey.flatMap((at) => blockAround(view, at))]);
    }
    return this.path.length === 0 && this.isLeaving ? { verb: "descend" } : stepTo(view, this.path[0] ?? here);
  }

  /** With no errands given, the hero is leaving by the nearest stairs. */
  private plan(situation: Situation, errands: readonly Square[] | undefined): void {
    const { view, memory } = situation;
    const routes = new Routes(situation);
    const head = (isGoal: (now: View, square: Square) => boolean, isBold: boolean): boolean => {
      const path = routes.toNearest((square) => isGoal(view, square), isBold);
      this.path = path ?? [];
      this.isWanted = isGoal;
      return path !== undefined;
    };
    const isErrand = (square: Square): boolean => square !== view.hero.square && errands?.includes(square) === true;
    this.isLeaving = false;
    if (errands !== undefined && head((now, square) => isErrand(square) || bordersUnknown(now, square), false)) return;
    const chosen = errands && chosenExit(view);
    const isExit = (_: View, square: Square): boolean => view.exits.some((exit) => exit.square === square);
    this.isLeaving = (chosen !== undefined && head((_, square) => square === chosen, false)) || head(isExit, true);
    if (this.isLeaving) return;
    const last = memory.monsters.find(({ species }) => species.traits.final);
    if (last !== undefined && head((_, square) => square === last.square, true)) return;
    if (head(bordersUnknown, true)) return;
    // Everything has been seen, so the last enemy is wandering or stuck: look for it, a different way each time.
    const dice = RandomStream.of(view.seed, `bot's search ${view.turn}`);
    head((_, square) => view.visible[square] === 0 && dice.oneIn(100), false);
    this.isWanted = () => true;
  }
}
