import type { Square } from "../core/grid.js";
import { afflict } from "./afflictions.js";
import { loosenGrip } from "./creature.js";
import type { Ruleset } from "./ruleset.js";
import type { Creature, Engraving, Game, Level } from "./state.js";

const BURNED_WEAR_CHANCE = 1 / 52;
const ELBERETH = "elbereth";

export function engravingAt(level: Pick<Level, "engravings">, square: Square): Engraving | undefined {
  return level.engravings.find((engraving) => engraving.square === square);
}

/** Replaces whatever is written on a square. Text with nothing legible left is removed. */
export function setEngraving(level: Level, engraving: Engraving): void {
  const others = level.engravings.filter(({ square }) => square !== engraving.square);
  level.engravings = /[^? ]/.test(engraving.text) ? [...others, engraving] : others;
}

/** Whether the engraving on a square is an Elbereth that works here. */
export function isWarded(
  game: { rules: Ruleset; level: Pick<Level, "engravings" | "inGehennom"> },
  square: Square,
): boolean {
  const text = engravingAt(game.level, square)?.text.toLowerCase();
  if (text === undefined) return false;
  return game.rules.strictElbereth ? text === ELBERETH && !game.level.inGehennom : text.includes(ELBERETH);
}

export function fearsElbereth(rules: Ruleset, monster: Pick<Creature, "species" | "statuses">): boolean {
  const { fearless, demon } = monster.species.traits;
  return (!fearless || (demon && rules.demonsFearElbereth)) && monster.statuses.blind === 0;
}

function wear(game: Game, engraving: Engraving, letters: number): void {
  const wasWarded = isWarded(game, engraving.square);
  const text = [...engraving.text];
  for (let worn = 0; worn < letters; worn++) text[game.dice.below(text.length)] = "?";
  setEngraving(game.level, { ...engraving, text: text.join("") });
  const isUnderfoot = engraving.square === game.hero.square;
  if (wasWarded && isUnderfoot && !isWarded(game, engraving.square))
    game.onEvent?.({ type: "elbereth-worn", who: game.hero });
}

/** Feet and blows smudge letters in the dust, now and then a carved one, and never a burned one. */
export function smudge(game: Game, square: Square, letters: number): void {
  const engraving = engravingAt(game.level, square);
  if (engraving === undefined || engraving.burned) return;
  if (!engraving.carved) wear(game, engraving, letters);
  else if (game.dice.oneIn(1 + Math.floor(50 / (letters + 1)))) wear(game, engraving, 1);
}

/** Puts a monster next to the hero to flight, if the hero stands on an Elbereth that it fears. */
export function scares(game: Game, monster: Creature): boolean {
  const { dice, hero } = game;
  const engraving = engravingAt(game.level, hero.square);
  if (engraving === undefined || !isWarded(game, hero.square) || !fearsElbereth(game.rules, monster)) return false;
  loosenGrip(game, monster);
  if (monster.statuses.scared > 0) return true;
  afflict(game, monster, "scared", Math.max(2, dice.sum(1, dice.oneIn(7) ? 100 : 10)));
  if (!game.rules.elberethWearsByScaring) return true;
  if (!engraving.burned) smudge(game, hero.square, 1);
  else if (dice.chance(BURNED_WEAR_CHANCE)) wear(game, engraving, 1);
  return true;
}

/** Call when the hero's attack reaches a creature. Some rulesets erase the Elbereth underfoot, if it would scare that one. */
export function forfeitElbereth(game: Game, target: Creature): void {
  const { hero, level } = game;
  if (!game.rules.strictElbereth || level.engravings.length === 0 || !isWarded(game, hero.square)) return;
  if (target.isHero || !fearsElbereth(game.rules, target)) return;
  setEngraving(level, { square: hero.square, text: "", burned: false, carved: false });
  game.onEvent?.({ type: "elbereth-erased", who: hero });
}
