import { AREA_NAMES, type AreaName, type FightingArea, IN_GEHENNOM, TOWN } from "../content/areas.js";
import type { Band } from "../content/band.js";
import { BANDS, reinforcementsOf, TRIBAL_AREA, withOneVeiled } from "../content/bands.js";
import { withCults } from "../content/cults.js";
import { dareAt } from "../content/dares.js";
import { items } from "../content/items.js";
import { GOLD, hoardsOf } from "../content/loot.js";
import { wardenWith } from "../content/ranks.js";
import { SHOP_STOCK } from "../content/shops.js";
import { monsters } from "../content/species.js";
import { openingAt, type Twist, twistAt, withStragglers } from "../content/twists.js";
import { prizeAt } from "../content/wardens.js";
import { distance, type Square } from "../core/grid.js";
import { NameIndex } from "../core/names.js";
import { RandomStream } from "../core/random.js";
import { heatOf } from "../engine/heat.js";
import { itemOf } from "../engine/items/item.js";
import { addMonster, createLevel } from "../engine/level.js";
import { usualHp } from "../engine/monsters/spawning.js";
import { revealMap } from "../engine/sight/memory.js";
import { type Alertness, type Arrival, type Place, type RunSettings, SITE_KINDS } from "../engine/state.js";
import { Terrain } from "../engine/terrain.js";
import { rollDrops, type Stocking } from "./drops.js";
import { farthestIn, layOut, ONE_HALL } from "./layout.js";
import { ELBOW_ROOM, muster, standKegs } from "./mustering.js";
import { placesAt, placesBelow } from "./route.js";
import { freeze, SCENERY, TRIBAL_SCENERY } from "./scenery.js";
import { LEVEL_SIZE, Sketch } from "./sketch.js";

/** The second, so that its wand is some use on the same level. */
const WARDENS_CHAMBER = 1;
const areas = NameIndex.ofWords<AreaName>("area", AREA_NAMES);

/** Where a seed's game is at this depth if nothing was chosen: its first level, or what lies under a map's stairs. */
export function usualPlace(seed: string, depth: number): Place | undefined {
  const places = placesAt(depth);
  return places[RandomStream.of(seed, `route ${depth}`).below(places.length)];
}

/** One short street, with the sites a step apart. */
function buildTown(dice: RandomStream, { rules }: RunSettings, place: Place): Arrival {
  const sketch = new Sketch(dice);
  sketch.paint(sketch.squaresIn([10, 7, 17, 10], 1), Terrain.Floor);
  sketch.paint(sketch.rim(), Terrain.Wall);
  const exits = placesBelow(place, rules).map((to, index) => ({ square: sketch.at(16, 7 + 3 * index), to }));
  sketch.paint(
    exits.map(({ square }) => square),
    Terrain.StairsDown,
  );
  const stocking = { dice, rules, depth: place.depth };
  const sites = SITE_KINDS.map((kind, index) => ({
    square: sketch.at(12 + index, 8 + (index % 2)),
    kind,
    stock: rollDrops(stocking, SHOP_STOCK[kind]),
  }));
  return { level: createLevel(LEVEL_SIZE, place, { terrain: sketch.terrain, exits, sites }), start: sketch.at(11, 8) };
}

/** A hoard lies on the way onward, so that fetching it is no errand. */
function hoardSquare(sketch: Sketch, floor: readonly Square[], onward: Square): Square | undefined {
  const steps = sketch.stepsFrom(onward, 2);
  return floor.findLast((square) => steps[square] === 2);
}

/** Who waits in a chamber. A twist's opening keeps those of the usual band whom the area cannot do without. */
function twisted(usual: Band, depth: number, chamber: number, twist?: Twist): Band {
  if (twist === undefined) return usual;
  if (twist.staging === "in one hall") return usual.map((rank) => ({ ...rank, count: Math.ceil(rank.count / 2) }));
  if (chamber > 0) return withStragglers(usual, twist, depth);
  const opening = openingAt(twist, depth);
  return opening === undefined ? usual : [...opening, ...usual.filter(({ isFixture }) => isFixture)];
}

function alertnessOf(area: FightingArea, chamber: number, twist?: Twist): Alertness {
  if (twist?.staging === "in one hall" || (twist?.staging === "round the hero" && chamber === 0)) return "awake";
  return area === "the Zoo" && chamber > 0 ? "sleeping" : "dozing";
}

function buildArena(dice: RandomStream, settings: RunSettings, place: Place, area: FightingArea): Arrival {
  const { rules, seed } = settings;
  const { depth } = place;
  const below = placesBelow(place, rules);
  const inGehennom = IN_GEHENNOM.includes(area);
  const twist = twistAt(seed, place);
  const isAmbush = twist?.staging === "round the hero";
  const tribe = area === TRIBAL_AREA ? dice.below(TRIBAL_SCENERY.length) : -1;
  const isOfTribe = (_: Band, index: number): boolean => tribe < 0 || index % TRIBAL_SCENERY.length === tribe;
  const bands = withCults(
    BANDS[area].map((choices) => dice.pick(choices.filter(isOfTribe))),
    seed,
    place,
  );
  const hall = twist?.staging === "in one hall" && ONE_HALL;
  const scenery = { ...(TRIBAL_SCENERY[tribe] ?? SCENERY[area]), ...hall, optics: twist?.optics };
  const { sketch, start, chambers, stairs } = layOut(dice, scenery, below.length, isAmbush);
  const exits = below.map((to, index) => ({ square: stairs[index] ?? start, to }));
  const level = createLevel(LEVEL_SIZE, place, { inGehennom, terrain: sketch.terrain, exits });
  const stocking = { dice, rules, depth };
  const heat = heatOf(settings);
  const prize = prizeAt(settings, place);
  const supply = dareAt({ seed, rules, sandbox: false }, place)?.supply;
  for (const [index, { box, entrance }] of chambers.entries()) {
    const floor = farthestIn(sketch, box, entrance);
    const centre = isAmbush && index === 0 ? start : (floor[floor.length >> 2] ?? entrance);
    const usual = twisted(bands[index] ?? [], depth, index, twist);
    const band = [
      ...(index < heat.veiledBands ? withOneVeiled(usual, dice) : usual),
      ...(index === chambers.length - 1 ? reinforcementsOf(heat, depth) : []),
    ];
    const room = sketch.squaresIn(box).filter((square) => distance(level, square, start) >= ELBOW_ROOM);
    const post = (ranks: Band, from: Stocking) =>
      muster(level, from, ranks, room, centre, entrance, alertnessOf(area, index, twist));
    post(band, stocking);
    // It has dice of its own, so that the rest of the level is the same under a ruleset with no wardens.
    if (prize !== null && index === WARDENS_CHAMBER)
      post([wardenWith(prize.name, depth)], { ...stocking, dice: RandomStream.of(seed, `warden ${depth}`) });
    if (twist?.kegsPerBand !== undefined) standKegs(level, dice.shuffled(room), twist.kegsPerBand);
    const gold = itemOf(items.get("gold piece"), { count: dice.between(...GOLD) });
    const hoard = [...rollDrops(stocking, hoardsOf(place)[index]), ...(below.length > 0 ? [gold] : [])];
    if (index === 0 && supply !== undefined) hoard.push(itemOf(items.get(supply), { count: 2, blessingKnown: true }));
    // With no fight to win first, the last level's hoard lies by the start.
    const square =
      (below.length > 0
        ? hoardSquare(sketch, floor, chambers[index + 1]?.entrance ?? stairs[0] ?? centre)
        : floor.at(-2)) ?? centre;
    level.items = [...level.items, ...hoard.map((item) => ({ square, item }))];
  }
  const mirror = monsters.get("mirror");
  sketch.paint(sketch.mirrors, Terrain.Floor);
  for (const square of sketch.mirrors) addMonster(level, mirror, square, { hp: usualHp(mirror, 0) });
  // Last, so that the ruleset changes nothing else.
  if (inGehennom && rules.iceInGehennom) for (const { box } of chambers) freeze(sketch, box);
  return { level, start };
}

/** The hero knows the lie of a level on arriving, so every bank shot's odds are exact. */
export function buildLevel(settings: RunSettings, place: Place): Arrival {
  const area = areas.get(place.area);
  const dice = RandomStream.of(settings.seed, `level ${place.depth} ${area}`);
  const arrival = area === TOWN ? buildTown(dice, settings, place) : buildArena(dice, settings, place, area);
  revealMap(arrival.level);
  return arrival;
}
