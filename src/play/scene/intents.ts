import { blockAround, isOnGrid, type Point, pointOf, type Square, squareAt, xOf, yOf } from "../../core/grid.js";
import { latest } from "../../core/memo.js";
import type { Action } from "../../engine/action.js";
import { isSpell } from "../../engine/monsters/commitment.js";
import { intentOf } from "../../engine/monsters/intent.js";
import { attackWand } from "../../engine/monsters/shooting.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { hasOdds } from "../../odds/journal.js";
import type { Odds } from "../../odds/odds.js";
import { previewer } from "../../odds/preview.js";
import { itemNoun } from "../../text/names.js";
import { pathGlyphs } from "./flashes.js";

/** An attack that a monster has committed to, with the exact odds of it if everyone stays where they are. */
export interface SceneIntent {
  /** The monster's. */
  readonly id: number;
  /** Such as "wand of fire", "breath", "bomb" or "psi bolt". */
  readonly name: string;
  /** Where a caster will warp to. */
  readonly warp: Point | null;
  /** The squares that it may reach. `glyph` is its line there, `+` where it bounces, or `*` in a blast. */
  readonly path: readonly (Point & { readonly chance: number; readonly glyph: string })[];
  /** What it will do to the hero, whose HP do not limit a deadly one's `damage`. Null for a spell with no odds. */
  readonly hero: { readonly hit: number; readonly killed: number; readonly damage: number } | null;
  readonly atRisk: readonly { readonly name: string; readonly chance: number }[];
  /** The monsters in its way. */
  readonly catches: readonly { readonly id: number; readonly hit: number; readonly killed: number }[];
  /** Whether it has too many cases to walk, so that its odds are only near. */
  readonly estimated: boolean;
}

/** A chance below this is only rounding error. */
export const NEVER = 1e-9;
/** A square that an attack reaches less often than this does not count as under fire. */
export const RARE = 0.05;
/** More than any one attack deals. */
const SPARE_HP = 500;

/** The chance of losing any one item of each kind that the hero carries, likeliest first. */
export function itemsAtRisk({ hero }: View, { creatures }: Odds): SceneIntent["atRisk"] {
  const own = creatures.find(({ id }) => id === hero.id);
  if (own === undefined || own.hit < NEVER) return [];
  const { atRisk } = own;
  return hero.inventory
    .filter(({ letter }) => (atRisk.get(letter)?.chance ?? 0) > NEVER)
    .map((held) => ({ name: itemNoun(held), chance: atRisk.get(held.letter)?.chance ?? 0 }))
    .sort((a, b) => b.chance - a.chance)
    .filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at);
}

function pathOf(view: View, odds: Odds): SceneIntent["path"] {
  const lines = pathGlyphs(odds);
  return [...odds.squares]
    .filter(([square]) => isOnGrid(view, square))
    .map(([square, chance]) => ({
      x: xOf(view, square),
      y: yOf(view, square),
      chance: Math.round(chance * 100) / 100,
      glyph: odds.turns.has(square) ? "+" : (lines.get(square) ?? "*"),
    }));
}

function attackName(monster: SeenCreature): string {
  const { threat, inventory, species } = monster;
  const wand = threat === "wand" ? inventory.find(({ letter }) => letter === attackWand(monster)?.letter) : undefined;
  if (wand !== undefined) return itemNoun(wand);
  const ball = species.missile?.ball;
  return threat === "ball" || ball?.isHarpoon ? (ball?.name ?? "burst") : `${threat}`;
}

function intentFrom(view: View, monster: SeenCreature, odds: Odds | string): SceneIntent {
  const { id, threat, mark } = monster;
  const name = attackName(monster);
  const warp = isSpell(threat) && mark !== 0 ? pointOf(view, mark) : null;
  if (typeof odds === "string")
    return { id, name, warp, path: [], hero: null, atRisk: [], catches: [], estimated: false };
  const { hit = 0, killed = 0, damage = 0 } = odds.creatures.find((who) => who.id === view.hero.id) ?? {};
  const catches = odds.creatures
    .filter((who) => who.id !== view.hero.id && who.hit > NEVER)
    .map(({ id, hit, killed }) => ({ id, hit, killed }));
  const hero = { hit, killed, damage };
  return {
    id,
    name,
    warp,
    path: pathOf(view, odds),
    hero,
    atRisk: itemsAtRisk(view, odds),
    catches,
    estimated: !odds.isExact,
  };
}

/** Odds count no more damage than the HP that are left, which would not tell whether healing first is enough. */
function withWholeDamage(view: View, action: Action, intent: SceneIntent): SceneIntent {
  if (intent.hero === null || intent.hero.killed < RARE) return intent;
  const hero = { ...view.hero, hp: view.hero.hp + SPARE_HP, maxHp: view.hero.maxHp + SPARE_HP };
  const odds = previewer({ ...view, hero }).odds(action);
  const own = typeof odds === "string" ? undefined : odds.creatures.find(({ id }) => id === hero.id);
  return own === undefined || own.killed > NEVER ? intent : { ...intent, hero: { ...intent.hero, damage: own.damage } };
}

function harmOf({ hero }: SceneIntent): number {
  return hero === null ? 1 : hero.killed * 1000 + hero.damage + hero.hit;
}

/** The committed attacks of the monsters in sight, worst first. */
export function reckonIntents(view: View): readonly SceneIntent[] {
  const committed = view.outcome === null ? view.monsters.filter(({ threat }) => threat !== null) : [];
  if (committed.length === 0) return [];
  // A question that is waiting for its answer would refuse every action.
  const unhindered = view.sheet.pending === null ? view : { ...view, sheet: { ...view.sheet, pending: null } };
  const maker = committed.some(({ threat }) => hasOdds(threat)) ? previewer(unhindered) : null;
  const intents = committed.map((monster) => {
    const action = intentOf(view, monster);
    if (action === null || maker === null) return intentFrom(view, monster, "no odds");
    return withWholeDamage(unhindered, action, intentFrom(view, monster, maker.odds(action)));
  });
  return intents.sort((a, b) => harmOf(b) - harmOf(a));
}

/** The same, kept for the view on show. Asking this of a passing "what if" would push that one out. */
export const intentsOf = latest(reckonIntents);

/** The squares on which the hero would be in the way of a committed attack. */
export function squaresUnderFire(view: View): Square[] {
  if (intentsOf(view).length === 0) return [];
  const squares = new Set<Square>();
  for (const { path, warp } of intentsOf(view)) {
    for (const { x, y, chance } of path) if (chance >= RARE) squares.add(squareAt(view, x, y));
    if (warp !== null) for (const square of blockAround(view, squareAt(view, warp.x, warp.y))) squares.add(square);
  }
  return [...squares].filter((square) => isOnGrid(view, square));
}
