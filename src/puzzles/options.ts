import { DIRECTIONS, STRAIGHT_FIRST } from "../core/direction.js";
import { allSquares, blockAround, pointOf } from "../core/grid.js";
import { memo } from "../core/memo.js";
import type { Action, Aim } from "../engine/action.js";
import { type Item, isLightWand } from "../engine/items/item.js";
import type { Game } from "../engine/state.js";
import { Terrain } from "../engine/terrain.js";
import { aimingOf } from "../engine/weapon.js";
import { advance } from "./position.js";

// What the solver tries. These lists are generous, and it is for the engine to refuse what cannot be done.
// Of actions that come to the same, the solver keeps the first, so the plainest are listed first.

const SELF: Aim = { type: "self" };
const DIRECTION_AIMS = DIRECTIONS.map((direction): Aim => ({ type: "direction", direction }));
const USES = ["wear", "remove", "quaff", "apply", "drop"] as const;

export const FOOTWORK: readonly Action[] = [
  { verb: "wait" },
  ...STRAIGHT_FIRST.map((direction): Action => ({ verb: "move", direction })),
];

/** An action that has yet to be aimed. */
export type Weapon = (aim: Aim) => Action;

/** Asking once what can be thrown saves a refusal for each square. */
export const throwablesOf = memo((pack: readonly Item[], position: Game) =>
  pack.filter(({ letter }) => typeof advance(position, { verb: "throw", letter, aim: SELF }) !== "string"),
);

export function weaponsOf(position: Game): Weapon[] {
  const { inventory } = position.hero;
  const charged = inventory.filter(({ charges }) => charges > 0);
  const thrown = throwablesOf(inventory, position);
  const weapons: Weapon[] = [];
  for (const { letter } of charged) weapons.push((aim) => ({ verb: "zap", wand: letter, aim }));
  for (const spell of position.sheet.spells) weapons.push((aim) => ({ verb: "cast", spell, aim }));
  for (const { letter } of thrown) weapons.push((aim) => ({ verb: "throw", letter, aim }));
  return weapons;
}

export function aimsOf({ hero, level }: Game, weapon: Weapon): Aim[] {
  if (aimingOf(hero, weapon(SELF)) !== "square") return [...DIRECTION_AIMS, SELF];
  const targets = level.monsters.map(({ square }) => square);
  const squares = new Set([
    ...targets,
    ...targets.flatMap((square) => blockAround(level, square)),
    ...allSquares(level),
  ]);
  return [...squares].map((square) => ({ type: "square", ...pointOf(level, square) }));
}

/** Everything that lets a ray, bolt, ball or blast loose. */
export function shotsOf(position: Game): Action[] {
  const wands = position.hero.inventory.filter(({ kind }) => isLightWand(kind));
  return [
    ...weaponsOf(position).flatMap((weapon) => aimsOf(position, weapon).map(weapon)),
    ...wands.map(({ letter }): Action => ({ verb: "break", wand: letter })),
  ];
}

export function everyOption(position: Game): Action[] {
  const { hero, level } = position;
  const letters = hero.inventory.filter(({ kind }) => kind.itemClass !== "wand").map(({ letter }) => letter);
  const doors = level.terrain.includes(Terrain.OpenDoor) ? DIRECTIONS : [];
  return [
    ...FOOTWORK,
    ...shotsOf(position),
    ...doors.map((direction): Action => ({ verb: "close", direction })),
    ...letters.flatMap((letter) => USES.map((verb): Action => ({ verb, letter }))),
    ...letters.map((letter): Action => ({ verb: "read", letter, choice: null })),
    ...letters.map((letter): Action => ({ verb: "stash", letters: [letter] })),
    ...(level.items.some(({ square }) => square === hero.square) ? [{ verb: "pickup", number: null } as const] : []),
  ];
}
