import { latest } from "../core/memo.js";
import { RandomStream } from "../core/random.js";
import type { Place } from "../engine/state.js";
import { ROUTE, TOWN } from "./areas.js";
import type { Band } from "./band.js";
import * as r from "./ranks.js";
import { monsters } from "./species.js";

/** One kind of enemy with one rule. A run meets only a few, so that its fights are unlike the last run's. */
export interface Cult {
  readonly name: string;
  readonly summary: string;
  /** Who takes the place of a band's shamans, from depths 1, 3 and 5. */
  readonly members: readonly [Band, Band, Band];
}

const { cutpurses, zealots, heralds, glaziers, golems, harpooners, twins } = r;
const { vermin, orcs, soldiers, hounds, brigands, recruits } = r;

// biome-ignore format: a table
export const CULTS: readonly Cult[] = [
  {
    name: "cutpurses",
    summary: "Cutpurses steal a wand, and zap you with it.",
    members: [[cutpurses(2)], [cutpurses(3)], [hounds(), cutpurses(3)]],
  },
  {
    name: "zealots",
    summary: "Zealots burst beside you, or wherever they die.",
    members: [[zealots(3)], [zealots(4)], [zealots(5)]],
  },
  {
    name: "heralds",
    summary: "Heralds veil their band, until they reel or die.",
    members: [[vermin(2), heralds()], [orcs(2), heralds()], [hounds(), heralds(2)]],
  },
  {
    name: "glaziers",
    summary: "Glaziers stand mirrors in your best line.",
    members: [[vermin(2), glaziers()], [brigands(2), glaziers()], [brigands(2), glaziers(2)]],
  },
  {
    name: "prism golems",
    summary: "Prism golems split a ray into three bank shots.",
    members: [[golems()], [golems(2), recruits(1, "cold")], [golems(2), recruits(2, "cold")]],
  },
  {
    name: "harpooners",
    summary: "Harpooners drag you into their band.",
    members: [[vermin(2), harpooners()], [orcs(), harpooners(2)], [soldiers(2), harpooners(2)]],
  },
  {
    name: "twins",
    summary: "A twin calls the other back, unless it dies too.",
    members: [[twins(14)], [twins(22)], [hounds(), twins(30)]],
  },
];

/** The depth at which each of a run's cults first comes. */
const DEBUTS = [1, 2, 4] as const;

const dealOf = latest((seed: string) => RandomStream.of(seed, "cults").shuffled(CULTS).slice(0, DEBUTS.length));

/** The cults that a run has met by this depth, in the order in which they came. */
export function cultsBy(seed: string, depth: number): readonly Cult[] {
  return dealOf(seed).slice(0, DEBUTS.filter((debut) => debut <= depth).length);
}

/** The cult that first comes at a place. */
export function newCultAt(seed: string, { depth, area }: Place): Cult | undefined {
  return area !== TOWN && DEBUTS.some((debut) => debut === depth) ? cultsBy(seed, depth).at(-1) : undefined;
}

/** The cult in each of a level's last bands. Its first band, unless that is all it has, keeps its shamans. */
export function cultsAt(seed: string, place: Place): readonly Cult[] {
  const { depth, area } = place;
  if (area === TOWN) return [];
  const dice = RandomStream.of(seed, `cults ${area}`);
  const newcomer = newCultAt(seed, place);
  const known = dice.shuffled(cultsBy(seed, depth).filter((cult) => cult !== newcomer));
  return [...(newcomer === undefined ? [] : [newcomer]), ...known].slice(0, depth < ROUTE.length ? 2 : 1);
}

/** Cultists go last, so that they act on where the others have stepped. */
export function withCult(band: Band, cult: Cult | undefined, depth: number): Band {
  if (cult === undefined) return band;
  const rest = band.filter(({ species }) => !monsters.get(species).traits.shaman);
  const members = cult.members[depth < 3 ? 0 : depth < 5 ? 1 : 2];
  return [...rest, ...members.map((rank) => ({ ...rank, isFixture: true }))];
}
