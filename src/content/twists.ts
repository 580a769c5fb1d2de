import { latest } from "../core/memo.js";
import { RandomStream } from "../core/random.js";
import type { Place } from "../engine/state.js";
import { Terrain } from "../engine/terrain.js";
import { type AreaName, ROUTE, TOWN } from "./areas.js";
import type { Band, Rank } from "./band.js";
import * as r from "./ranks.js";
import { wardsOf } from "./wards.js";

/** How a level departs from its area's usual three fights. Its stairs say it, as they say the area's idea. */
export interface Twist {
  readonly name: string;
  readonly summary: string;
  /** What takes the place of the first band, from depths 1, 2 and 5. */
  readonly openings?: readonly [Band, Band, Band];
  /** Who joins each later band, from depths 2 and 5. */
  readonly stragglers?: readonly [Rank, Rank];
  /** Where the bands stand, if not each dozing in a chamber ahead of the hero. */
  readonly staging?: "round the hero" | "in one hall";
  readonly kegsPerBand?: number;
  /** What stands in each chamber. */
  readonly optics?: readonly Terrain[];
  readonly notIn?: readonly AreaName[];
}

const { jackals, rats, flies, ants, imps, hounds, wolves, orcs, soldiers } = r;
const { kobolds, wizards, shamans, lords, sappers, boars, bulls, oozes, recruits, veiled } = r;

// biome-ignore format: a table
export const TWISTS: readonly Twist[] = [
  {
    name: "firing squad",
    summary: "A firing squad waits. What it does not fire is yours.",
    openings: [
      [jackals(2), recruits(3, "magic missile"), kobolds()],
      [orcs(3), flies(), recruits(2, "lightning"), recruits(2, "fire"), shamans(2)],
      [soldiers(3), hounds(), recruits(3, "lightning"), recruits(2, "cold"), lords(2)],
    ],
    stragglers: [recruits(1, "magic missile"), recruits(2, "cold")],
  },
  {
    name: "stampede",
    summary: "A herd waits. Let it charge, and trample its own.",
    openings: [
      [jackals(2), boars(3)],
      [flies(2), boars(5), shamans(2)],
      [ants(2), bulls(5), lords(2)],
    ],
    stragglers: [boars(), bulls(2)],
  },
  {
    name: "coven",
    summary: "A coven waits. It cannot leap once its escorts are dead.",
    openings: [
      [rats(2), kobolds(3)],
      [orcs(2), flies(2), shamans(3), wizards(2)],
      [hounds(2), imps(2), lords(2), shamans(3)],
    ],
    stragglers: [shamans(), lords()],
  },
  {
    name: "swarm",
    summary: "A swarm waits. Make each shot take several.",
    openings: [
      [r.vermin(9), kobolds()],
      [r.vermin(9), flies(3), ants(2), shamans(2)],
      [r.vermin(6), imps(5), ants(3), lords(2)],
    ],
    stragglers: [r.vermin(3), r.vermin(5)],
  },
  {
    name: "bombardment",
    summary: "Sappers wait. Kill one while its bomb is lit.",
    openings: [
      [rats(3), sappers(2)],
      [orcs(3), flies(), sappers(5), shamans()],
      [hounds(2), imps(2), sappers(5), lords()],
    ],
    stragglers: [sappers(), sappers(2)],
  },
  {
    name: "phantoms",
    summary: "Phantoms wait. Only bank shots hurt them.",
    openings: [
      [veiled(jackals(3)), kobolds()],
      [veiled(orcs(3)), flies(2), shamans(2), sappers()],
      [veiled(soldiers(3)), veiled(wolves(2)), imps(2), lords(2)],
    ],
    stragglers: [veiled(orcs()), veiled(soldiers(2))],
  },
  {
    name: "ooze",
    summary: "Oozes wait. A wound that does not kill one makes two.",
    openings: [
      [oozes(3), kobolds()],
      [oozes(5), shamans(2), r.brigands()],
      [oozes(6), hounds(), lords(2), sappers()],
    ],
    stragglers: [oozes(), oozes(2)],
  },
  {
    name: "vanes",
    summary: "Vanes turn rays round corners. Walk into one to swivel it.",
    optics: [Terrain.RisingVane, Terrain.FallingVane, Terrain.RisingVane, Terrain.FallingVane],
    openings: [
      [veiled(jackals(2)), recruits(2, "magic missile"), kobolds()],
      [veiled(orcs(2)), orcs(2), flies(), recruits(2, "lightning"), shamans(2)],
      [veiled(soldiers(3)), hounds(2), recruits(2, "lightning"), r.naga, lords(2)],
    ],
    stragglers: [veiled(orcs(2)), veiled(soldiers(2))],
    notIn: ["Asmodeus's Rings"],
  },
  {
    name: "prisms",
    summary: "Prisms split a ray into three bank shots. Theirs too.",
    optics: [Terrain.Prism, Terrain.Prism],
    openings: [
      [rats(4), recruits(2, "magic missile"), kobolds(2)],
      [orcs(4), flies(2), recruits(2, "fire"), shamans(3)],
      [soldiers(4), imps(3), recruits(2, "cold"), r.naga, lords(3)],
    ],
    stragglers: [orcs(5), soldiers(3)],
    notIn: ["Asmodeus's Rings"],
  },
  { name: "powder", summary: "Powder kegs stand about. Any shot sets one off.", kegsPerBand: 3, notIn: ["the Caves"] },
  { name: "ambush", summary: "An ambush: you arrive in the midst of a band.", staging: "round the hero", notIn: ["the Dungeons"] },
  { name: "great hall", summary: "One great hall: all three bands come at once.", staging: "in one hall", notIn: ["the Dungeons", "the Zoo"] },
];

/** Dealt like cards, so that two stairs never offer the same twist, and a run seldom meets one twice. */
const dealOf = latest((seed: string): ReadonlyMap<string, Twist | undefined> => {
  let deck = RandomStream.of(seed, "twists").shuffled(TWISTS);
  const draw = (area: AreaName): Twist | undefined => {
    const twist = deck.find(({ notIn }) => !notIn?.includes(area));
    if (twist !== undefined) deck = [...deck.filter((other) => other !== twist), twist];
    return twist;
  };
  const areas = ROUTE.slice(0, -1).flat();
  return new Map(areas.map((area) => [area, draw(area)]));
});

/** The finale's twist is which wards he has. Each town tells it too, in time to shop for them. */
export function twistAt(seed: string, { area }: Place): Twist | undefined {
  if (area !== TOWN && area !== "Demogorgon's Lair") return dealOf(seed).get(area);
  const wards = wardsOf(seed);
  const name = wards.map((ward) => ward.name).join(", ");
  const needs = wards.flatMap((ward) => ward.needs ?? []).join(" and ");
  return { name, summary: `Demogorgon's wards: ${name}. Bring ${needs}.` };
}

export function openingAt({ openings }: Twist, depth: number): Band | undefined {
  return openings?.[depth < 2 ? 0 : depth < 5 ? 1 : 2];
}

/** Fireflies and gas spores are frailer than this, and always stay. */
const LEAST_PACK_HP = 9;

/** Until the deep levels they take the place of the front rank, so that the band does not grow. */
export function withStragglers(band: Band, { stragglers }: Twist, depth: number): Band {
  if (stragglers === undefined || depth < 2) return band;
  if (depth >= 5) return [...band, stragglers[1]];
  const front = band.findIndex(({ count, hp, isFixture }) => count > 1 && hp >= LEAST_PACK_HP && !isFixture);
  return [...band.filter((_, index) => index !== front), stragglers[0]];
}
