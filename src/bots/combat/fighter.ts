import { step } from "../../core/direction.js";
import { distance } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import type { Explorer } from "../exploring.js";
import { emergency, prepare } from "../survival.js";
import type { Battle } from "./battle.js";
import { bestFootwork } from "./footwork.js";
import { isOutmatched, perilOf, pursuers } from "./peril.js";
import { type Attack, presentStance, type Stance } from "./stance.js";

/** How many turns in a row a bot spends on footwork before it attacks or moves on. */
const PATIENCE = 7;
/** A shot that spares the hero this much of a turn's harm needs no improving on. */
const SURE_RELIEF = 0.8;
const NO_ERRANDS = (): never[] => [];

/** Chooses between attacking, footwork, remedies and flight while monsters are after the hero. */
export class Fighter {
  private readonly explorer: Explorer;
  private patience = PATIENCE;

  constructor(explorer: Explorer) {
    this.explorer = explorer;
  }

  /** Call on each turn with no monster in sight. */
  calmDown(): void {
    this.patience = Math.min(PATIENCE, Math.max(0, this.patience) + 0.25);
  }

  act(battle: Battle): Action {
    const { view } = battle;
    const stance = presentStance(battle);
    const attack = stance.bestAttack();
    const hasShot = attack !== undefined && attack.action.verb !== "move";
    const isOverwhelmed = !hasShot && isOutmatched(battle);
    const isOnStairs = view.exits.some(({ square }) => square === view.hero.square) && view.sheet.heldBy === 0;
    if (isOnStairs && (isOverwhelmed || view.hero.hp < 3 * stance.damage)) return { verb: "descend" };
    const isRunning =
      isOverwhelmed &&
      battle.targets.every(({ firepower }) => firepower === 0) &&
      battle.guns.every(({ bites }) => Math.max(...bites.slice(1)) < 5);
    const mustDodge = battle.targets.some(({ who }) => who.threat === "touch of death");
    const move =
      (mustDodge ? bestFootwork(battle, -stance.harm, false) : undefined) ??
      emergency(battle, stance, attack) ??
      prepare(battle, stance, attack) ??
      this.escape(battle, stance) ??
      (isRunning ? undefined : this.manoeuvre(battle, stance, attack, hasShot));
    if (move !== undefined) return move;
    if (attack !== undefined && !isOverwhelmed) return this.strike(battle, attack);
    const isNear = pursuers(battle).some(({ who }) => distance(view, view.hero.square, who.square) <= 5);
    if (!isRunning && isNear && stance.harm === 0 && this.patience-- > 0) return { verb: "wait" };
    const onward = this.explorer.step(battle, NO_ERRANDS, isOverwhelmed);
    return onward.verb === "wait" && attack !== undefined ? this.strike(battle, attack) : onward;
  }

  private strike({ memory }: Battle, attack: Attack): Action {
    this.patience = PATIENCE;
    memory.forget(attack.touches);
    return attack.action;
  }

  private manoeuvre(battle: Battle, stance: Stance, attack: Attack | undefined, hasShot: boolean): Action | undefined {
    if (this.patience <= 0 || (hasShot && (attack?.relief ?? 0) > SURE_RELIEF)) return undefined;
    const footwork = bestFootwork(battle, (attack?.gain ?? 0) - stance.harm, hasShot);
    // Backing away from something faster only buys a little time.
    const isOutpaced = stance.damage > 0 && pursuers(battle).some(({ pace }) => pace > 1);
    if (footwork !== undefined) this.patience -= isOutpaced ? 2 : 1;
    return footwork;
  }

  /** A step toward the stairs, out of a fight that would be lost, if the step itself costs little. */
  private escape(battle: Battle, stance: Stance): Action | undefined {
    const { view } = battle;
    if (view.exits.length === 0 || perilOf(battle) < 1.5 * view.hero.hp) return undefined;
    const action = this.explorer.step(battle, NO_ERRANDS, true);
    if (action.verb !== "move") return action.verb === "descend" && view.sheet.heldBy === 0 ? action : undefined;
    const next = step(view, view.hero.square, action.direction);
    const isFree = !battle.targets.some(({ who }) => who.square === next);
    return isFree && presentStance(battle, next).damage <= stance.damage / 2 ? action : undefined;
  }
}
