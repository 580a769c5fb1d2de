import { latest } from "../core/memo.js";
import { RandomStream } from "../core/random.js";
import type { Place } from "../engine/state.js";
import { ROUTE } from "./areas.js";
import type { Band, Rank } from "./band.js";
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
    members: [[vermin(), heralds()], [orcs(), heralds()], [hounds(), heralds(2)]],
  },
  {
    name: "glaziers",
    summary: "Glaziers stand mirrors in your best line.",
    members: [[glaziers()], [brigands(), glaziers()], [brigands(2), glaziers(2)]],
  },
  {
    name: "prism golems",
    summary: "Prism golems split a ray into three bank shots.",
    members: [[golems()], [golems(2), recruits(1, "cold")], [golems(2), recruits(2, "cold")]],
  },
  {
    name: "harpooners",
    summary: "Harpooners drag you into their band.",
    members: [[harpooners()], [harpooners(2)], [soldiers(), harpooners(2)]],
  },
  {
    name: "twins",
    summary: "A twin calls the other back, unless it dies too.",
    members: [[twins(14)], [twins(22)], [hounds(), twins(30)]],
  },
];

/** The depth at which each of a run's cults first comes. */
const DEBUTS = [1, 2, 2, 4] as const;

/** The weak shamans down to here are those whose psi bolts set the brain on fire, so cults leave one in each band. */
const SHAMANS_DEPTH = 3;

const dealOf = latest((seed: string) => RandomStream.of(seed, "cults").shuffled(CULTS).slice(0, DEBUTS.length));

/** The cult in each of a level's last bands. The first is never the same behind a depth's two stairs. */
export function cultsAt(seed: string, { depth, area }: Place): readonly Cult[] {
  const areas: readonly string[] = ROUTE[depth - 1] ?? [];
  const side = areas.indexOf(area);
  if (side < 0) return [];
  const deal = dealOf(seed);
  const known = deal.slice(0, DEBUTS.filter((debut) => debut < depth).length);
  const newcomers = deal.filter((_, index) => DEBUTS[index] === depth);
  const pool = [...newcomers, ...RandomStream.of(seed, `cults ${depth}`).shuffled(known)];
  const second = areas.length > 1 ? (pool[areas.length + side] ?? pool.at(-1)) : undefined;
  return [pool[side], second].filter((cult) => cult !== undefined);
}

/** Cultists go last, so that they act on where the others have stepped. One shaman may stay with them. */
function withCult(band: Band, cult: Cult, depth: number, keepsShaman: boolean): Band {
  const isShaman = ({ species }: Rank): boolean => monsters.get(species).traits.shaman;
  const kept = keepsShaman ? band.find(isShaman) : undefined;
  const rest = band.flatMap((rank) => (rank === kept ? { ...rank, count: 1 } : isShaman(rank) ? [] : rank));
  const members = cult.members[depth < 3 ? 0 : depth < 5 ? 1 : 2];
  return [...rest, ...members.map((rank) => ({ ...rank, isFixture: true }))];
}

/** A level's bands with its cults among them. The band that guards the stairs always keeps a shaman. */
export function withCults(bands: readonly Band[], seed: string, place: Place): Band[] {
  const { depth } = place;
  const cults = cultsAt(seed, place);
  return bands.map((band, index) => {
    const cult = cults[index - bands.length + cults.length];
    const guardsStairs = index === bands.length - 1 && depth < ROUTE.length;
    return cult === undefined ? band : withCult(band, cult, depth, guardsStairs || depth <= SHAMANS_DEPTH);
  });
}
