import type { Square } from "../../core/grid.js";
import { relocate } from "../creature.js";
import type { Creature, Game, Threat } from "../state.js";
import type { Status } from "../status.js";
import { MAGE_SPELLS, type MageSpell } from "./spell-choice.js";

export function commit(game: Game, monster: Creature, threat: Threat, mark: Square): void {
  monster.threat = threat;
  monster.mark = mark;
  game.onEvent?.({ type: "threatened", who: monster, threat });
}

export function dropIntent(game: Game, monster: Creature): void {
  game.probe?.changing(monster);
  monster.threat = null;
  monster.mark = 0;
}

export function isSpell(threat: Threat | null): threat is MageSpell {
  return (MAGE_SPELLS as readonly unknown[]).includes(threat);
}

/** Whether a threat goes to the square that was marked, wherever the hero goes. */
export const needsMark = (threat: unknown): boolean => threat === "wand" || threat === "breath" || threat === "ball";

export const SPOILERS: readonly Status[] = ["stunned", "asleep", "paralysed", "confused", "blind"];

/** Whether a status costs a monster its next attack. Only an aim needs eyes. */
export function spoils(status: Status, threat: Threat | null): boolean {
  return status === "blind" ? threat !== null && !isSpell(threat) : SPOILERS.includes(status);
}

export function warpTo(game: Game, caster: Creature, square: Square): void {
  relocate(game, caster, square);
  game.onEvent?.({ type: "warped", who: caster });
}

/** One that holds a spell with no mark goes on closing in. Any other that has committed stays where it is. */
export const isHoldingAim = ({ threat, mark }: Pick<Creature, "threat" | "mark">): boolean =>
  threat === "bolt" || mark !== 0;
