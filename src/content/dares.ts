import { latest } from "../core/memo.js";
import { RandomStream } from "../core/random.js";
import { heal, isAstir } from "../engine/creature.js";
import type { Dare, Exploit, Slaying } from "../engine/dare.js";
import { handOver } from "../engine/items/floor.js";
import { identify } from "../engine/items/identity.js";
import { itemOf } from "../engine/items/item.js";
import { offerKnacks } from "../engine/knack.js";
import type { Game, Place, State } from "../engine/state.js";
import { type AreaName, ROUTE } from "./areas.js";
import { items } from "./items.js";

const FAR = 8;
const FIRST_DEEP = 4;

export interface DareKind extends Pick<Dare, "brief" | "counts"> {
  /** `N` stands for the goal. */
  readonly summary: string;
  /** On the shallow levels, and on the deep. */
  readonly goals: readonly [number, number];
  readonly onlyIn?: readonly AreaName[];
  /** The means, if a hero may well lack them. Two lie with the level's first hoard. */
  readonly supply?: string | undefined;
}

type DealtDare = Dare & Pick<DareKind, "supply">;

type Counts = Dare["counts"];

const killsThat =
  (suits: (slaying: Slaying, exploit: Exploit) => boolean): Counts =>
  (exploit, progress) =>
    progress + exploit.kills.filter((slaying) => suits(slaying, exploit)).length;
const deathsThat =
  (suits: (slaying: Slaying) => boolean): Counts =>
  ({ kills, laterKills }, progress) =>
    progress + kills.filter(suits).length + laterKills.filter(suits).length;
const isBanked = ({ cause }: Slaying): boolean => cause.path === "banked";
const isOfWand = ({ means }: Slaying["cause"]): boolean => means === "exploding wand";
const isReeling = (who: Game["hero"]): boolean => isAstir(who) && who.statuses.stunned > 0;

// biome-ignore format: a table
export const DARES: readonly DareKind[] = [
  { brief: "kills at once", summary: "Kill N with one action", goals: [5, 6],
    counts: ({ kills }, best) => Math.max(best, kills.length) },
  { brief: "banked at once", summary: "Kill N with one ray, each after a bounce", goals: [3, 4],
    counts: ({ kills }, best) => Math.max(best, kills.filter(isBanked).length) },
  { brief: "reel at once", summary: "Have N enemies reeling at one time", goals: [3, 4],
    counts: (_, best, { level }) => Math.max(best, level.monsters.filter(isReeling).length) },
  { brief: "kills unhurt", summary: "Kill N in a row without being hurt", goals: [16, 22],
    counts: ({ kills, wasHurt }, progress) => (wasHurt ? 0 : progress + kills.length) },
  { brief: "kills by blows", summary: "Kill N with blows", goals: [3, 4],
    counts: killsThat(({ cause }) => cause.means === "blow") },
  { brief: "by broken wand", summary: "Kill N by breaking wands", goals: [3, 3],
    counts: killsThat(({ cause }) => isOfWand(cause)) },
  { brief: "potion kills", summary: "Kill N with potions or scrolls", goals: [3, 4], supply: "potion of oil",
    counts: killsThat(({ cause }, { action }) => ["throw", "read"].includes(action.verb) && !isOfWand(cause)) },
  { brief: "far kills", summary: `Kill N from ${FAR} or more squares away`, goals: [3, 5],
    counts: killsThat(({ gap }) => gap >= FAR) },
  { brief: "round corners", summary: "Kill N that are out of your line of sight", goals: [2, 3],
    counts: killsThat(({ wasInLine }) => !wasInLine) },
  { brief: "ready foes", summary: "Kill N that have an attack ready", goals: [3, 4],
    counts: killsThat(({ wasReady }) => wasReady) },
  { brief: "friendly fire", summary: "Have enemies kill N of their own", goals: [1, 2],
    counts: deathsThat(({ cause: { by } }) => by !== null && !by.isHero) },
  { brief: "drowned", summary: "Drown N", goals: [6, 6], onlyIn: ["the Ice Queen's Realm", "Sheol", "Asmodeus's Rings"],
    counts: deathsThat(({ cause }) => cause.means === "drowning") },
];

const TOUGHENING = 8;

function gift(name: string, item: string, blessing = 0): Dare["prize"] {
  const give = (game: Game): void => {
    identify(game, items.get(item));
    handOver(game, itemOf(items.get(item), { blessing, blessingKnown: true }));
  };
  return { name, give };
}

function toughen(game: Game): void {
  game.hero.maxHp += TOUGHENING;
  heal(game, game.hero, TOUGHENING);
}

export const PRIZES: readonly Dare["prize"][] = [
  { name: "one more knack", give: (game) => offerKnacks(game, "dare") },
  { name: `${TOUGHENING} maximum HP`, give: toughen },
  gift("a potion of extra healing", "potion of extra healing"),
  gift("a scroll of charging", "scroll of charging", 1),
];

/** Dealt like cards, so that a depth's two stairs differ in both the dare and the prize. */
const dealOf = latest((seed: string): ReadonlyMap<string, DealtDare> => {
  const dice = RandomStream.of(seed, "dares");
  let deck = dice.shuffled(DARES);
  const deal = new Map<string, DealtDare>();
  for (const [above, areas] of ROUTE.slice(0, -1).entries()) {
    const prizes = dice.shuffled(PRIZES);
    for (const area of areas) {
      const kind = deck.find(({ onlyIn }) => onlyIn?.includes(area) ?? true);
      const prize = prizes.pop();
      if (kind === undefined || prize === undefined) continue;
      deck = [...deck.filter((other) => other !== kind), kind];
      const { brief, counts, goals, summary, supply } = kind;
      const goal = goals[above + 1 < FIRST_DEEP ? 0 : 1];
      deal.set(area, { goal, brief, summary: summary.replace("N", `${goal}`), counts, prize, supply });
    }
  }
  return deal;
});

export type Run = Pick<State, "seed" | "rules" | "sandbox">;

/** The towns, the finale and maps have none. */
export function dareAt({ seed, rules, sandbox }: Run, { area }: Place): DealtDare | null {
  return (rules.knacks && !sandbox && dealOf(seed).get(area)) || null;
}
