import { DIRECTIONS, step } from "../../core/direction.js";
import { blockAround, distance, type Grid, type Square, squaredDistance } from "../../core/grid.js";
import { creatureAt, relocate } from "../creature.js";
import { fly } from "../effects/missile.js";
import { canStandOn } from "../passage.js";
import { seesCreature } from "../sight/sight.js";
import type { Creature, Game } from "../state.js";
import { terrainAt } from "../terrain.js";
import { chooseSpell, deliverSpell } from "./casting.js";
import { commit, dropIntent, warpTo } from "./commitment.js";
import type { MageSpell } from "./spell-choice.js";

// A mage spell strikes only from the next square. These are the ways in which casters get there, and
// Elbereth stops none of them: it would otherwise answer a whole band for one charge.

/** From how far a caster gathers a spell to hold, and a shaman leaps to cast it. */
const GATHERING_RANGE = 7;
/** A shaman leaps once one of its pack is this near to the hero. */
export const PACK_RANGE = 3;
const WITHDRAWING_RANGE = 5;
const WARPING_RANGE = 9;
/** A warp that comes to nothing is not tried again for this many turns. */
const WARPING_REST = 3;
const ON_ITSELF: readonly MageSpell[] = ["heal self", "haste self", "turn invisible", "wake the level"];

function isBeside({ level, hero }: Game, square: Square): boolean {
  return distance(level, square, hero.square) === 1;
}

function isReady(game: Game, caster: Creature, range: number): boolean {
  if (caster.threat !== null || game.turn < caster.readyAt || caster.species.spell === undefined) return false;
  const gap = distance(game.level, caster.square, game.hero.square);
  return gap > 1 && gap <= range && game.sight.reaches(caster.square);
}

function begin(game: Game, caster: Creature, mark: Square): boolean {
  const spell = chooseSpell(game, caster);
  if (!ON_ITSELF.includes(spell)) commit(game, caster, spell, mark);
  else {
    deliverSpell(game, caster, spell);
    caster.readyAt = game.turn;
  }
  return true;
}

/** Picks a spell while the hero is still some way off, and holds it. */
export function gatherSpell(game: Game, caster: Creature): boolean {
  return isReady(game, caster, GATHERING_RANGE) && begin(game, caster, 0);
}

function isLanding(game: Game, caster: Creature, square: Square): boolean {
  return creatureAt(game, square) === null && canStandOn(caster, terrainAt(game.level, square));
}

function landingsOf(game: Game, caster: Creature): Square[] {
  const { level, hero } = game;
  return DIRECTIONS.map((direction) => step(level, hero.square, direction)).filter(
    (square) => isLanding(game, caster, square) && !level.monsters.some(({ mark }) => mark === square),
  );
}

/** Picks a spell, and marks the square beside the hero to cast it from. */
export function markWarp(game: Game, caster: Creature): boolean {
  const marks = isReady(game, caster, WARPING_RANGE) ? landingsOf(game, caster) : [];
  return marks.length > 0 && begin(game, caster, game.dice.pick(marks));
}

/** The monsters that are near enough to the hero for a shaman to leap to them. */
export function escortsOf<Who extends Readonly<Creature>>(
  place: Grid & { readonly monsters: readonly Who[] },
  hero: Square,
  shaman: Who,
): Who[] {
  return place.monsters.filter((who) => {
    const isFighting = who.hp > 0 && who.alertness === "awake" && who.species.attacks.length > 0;
    return who !== shaman && isFighting && distance(place, who.square, hero) <= PACK_RANGE;
  });
}

/** Where a shaman can leap to: beside the hero, toward one of its pack that has come close, in plain sight. */
function landingFor(game: Game, shaman: Creature): Square | undefined {
  const { level, hero } = game;
  if (!shaman.species.traits.shaman || distance(level, shaman.square, hero.square) > GATHERING_RANGE) return undefined;
  const isShown = (who: Creature): boolean => hero.statuses.blind > 0 || game.isImagined || seesCreature(game, who);
  const mate = escortsOf(level, hero.square, shaman).find(isShown);
  const gap = (square: Square): number => squaredDistance(level, square, mate?.square ?? square);
  return mate && landingsOf(game, shaman).sort((one, other) => gap(one) - gap(other))[0];
}

/** Casts a gathered spell if the caster can get beside the hero. A warp that fails loses the spell. */
export function castGathered(game: Game, caster: Creature, spell: MageSpell): void {
  const { mark } = caster;
  if (mark !== 0) {
    dropIntent(game, caster);
    caster.readyAt = game.turn + WARPING_REST;
    if (isLanding(game, caster, mark)) warpTo(game, caster, mark);
  }
  const landing = mark !== 0 || isBeside(game, caster.square) ? undefined : landingFor(game, caster);
  if (landing !== undefined) {
    relocate(game, caster, landing);
    game.onEvent?.({ type: "leapt", who: caster });
  }
  if (!isBeside(game, caster.square)) return;
  dropIntent(game, caster);
  deliverSpell(game, caster, spell);
}

/** Half the time it warps out of reach again: if it can, to where no bolt can follow. */
export function withdraw(game: Game, caster: Creature): boolean {
  const { level, hero } = game;
  if (caster.threat !== null || !isBeside(game, caster.square) || game.dice.oneIn(2)) return false;
  const posts = blockAround(level, hero.square, WITHDRAWING_RANGE).filter(
    (square) =>
      distance(level, square, hero.square) > 2 && isLanding(game, caster, square) && game.sight.reaches(square),
  );
  const sheltered = posts.filter((square) => fly(game, hero.square, square) !== square);
  if (posts.length > 0) warpTo(game, caster, game.dice.pick(sheltered.length > 0 ? sheltered : posts));
  return posts.length > 0;
}
