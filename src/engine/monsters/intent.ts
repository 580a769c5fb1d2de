import { type Grid, pointOf, type Square } from "../../core/grid.js";
import type { Action, Aim, Refusal } from "../action.js";
import { removeMonster } from "../death.js";
import { endEffect } from "../effects/aim.js";
import { zap } from "../items/wands.js";
import type { Creature, Game, Threat } from "../state.js";
import { dropIntent, isSpell, SPOILERS, spoils } from "./commitment.js";
import { castGathered } from "./gathering.js";
import { attackWand, breathe, hurl } from "./shooting.js";

// A committed attack is shown before it comes, and goes off before anyone else moves, so its odds are exact.

type Committer = Pick<Creature, "square" | "threat">;

/** The action that a monster has committed to. Ask the odds of it as of any other. */
export function intentOf(grid: Grid, { square, threat }: Committer): Action | null {
  return threat === null ? null : { verb: "unleash", actor: pointOf(grid, square) };
}

function toward(game: Game, square: Square): Aim {
  return { type: "square", ...pointOf(game.level, square) };
}

function fire(game: Game, monster: Creature, threat: Threat, mark: Square): void {
  const wand = attackWand(monster);
  const { traits, burst } = monster.species;
  if (burst !== null && threat === "ball") {
    removeMonster(game, monster);
    game.fuses.push({ spore: monster, roll: burst, by: traits.inert ? game.hero : monster });
    endEffect(game);
  } else if (threat === "bolt") hurl(game, monster, toward(game, game.hero.square));
  // A save from before there were marks has threats with no aim.
  else if (mark === 0) return;
  else if (threat === "ball") hurl(game, monster, toward(game, mark));
  else if (threat === "breath") breathe(game, monster, toward(game, mark));
  else if (wand !== undefined) zap(game, monster, wand.letter, toward(game, mark));
}

/** Carries out what a monster has committed to. A spell that cannot reach the hero yet is held. */
export function unleash(game: Game, monster: Creature): Refusal | null {
  const { threat, mark, statuses } = monster;
  if (threat === null) return "cannot do that";
  const isSpoilt = SPOILERS.some((status) => statuses[status] > 0 && spoils(status, threat));
  if (isSpell(threat) && !isSpoilt) castGathered(game, monster, threat);
  else {
    dropIntent(game, monster);
    if (!isSpoilt) fire(game, monster, threat, mark);
  }
  return null;
}
