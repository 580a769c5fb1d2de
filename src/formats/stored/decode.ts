import * as v from "valibot";
import { shuffleAppearances } from "../../content/appearances.js";
import { AREA_NAMES } from "../../content/areas.js";
import { InputError } from "../../core/input-error.js";
import { RandomStream } from "../../core/random.js";
import { usualPlace } from "../../dungeon/dungeon.js";
import { restoreSnapshot, type Snapshot } from "../../engine/game.js";
import { type ItemKind, isStick } from "../../engine/items/item.js";
import { createLevel } from "../../engine/level.js";
import type { Game, Place, State } from "../../engine/state.js";
import { WORLD } from "../../play/start/world.js";
import { MAP_LIMITS } from "../maps/map-file.js";
import { checked, whole } from "./checks.js";
import { impossible } from "./codec.js";
import { STATE_VERSION, stateCodec } from "./fields.js";

/** Each turn of helplessness costs time within one action. */
const LONGEST_HELPLESSNESS = 10 * MAP_LIMITS.turns;

const word = whole(0, 2 ** 32 - 1);
const storedState = v.object({
  version: v.literal(STATE_VERSION),
  random: v.tuple([whole(0, 2 ** 21), word, word, word]),
  ...stateCodec.schema.entries,
});

/** Stairs to an area that this release lacks lead to the usual one at that depth. */
function reachablePlace(seed: string, place: Place): Place {
  const usual = usualPlace(seed, place.depth) ?? impossible(`there is no depth ${place.depth}`);
  return AREA_NAMES.some((area) => area === place.area) ? place : usual;
}

/** A kind that is newer than the save gets a look that no other of its class has. */
function completeAppearances({ seed, appearances }: State): Map<ItemKind, string> {
  const looks = new Map(appearances);
  const today = [...shuffleAppearances(RandomStream.of(seed, "appearances"))];
  for (const [kind] of today.filter(([kind]) => !looks.has(kind))) {
    const isAlike = ([other]: [ItemKind, string]) => other.itemClass === kind.itemClass;
    const taken = new Map([...looks].filter(isAlike).map(([other, look]) => [look, other]));
    looks.set(kind, today.filter(isAlike).find(([, look]) => !taken.has(look))?.[1] ?? "plain");
  }
  return looks;
}

function checkCoherence({ hero, sheet, level, outcome }: State): void {
  const everyone = [hero, ...level.monsters];
  const living = everyone.filter(({ hp }) => hp > 0);
  if (!hero.isHero || new Set(everyone.map(({ id }) => id)).size < everyone.length) impossible("an id is wrong");
  if (new Set(living.map(({ square }) => square)).size < living.length) impossible("two creatures share a square");
  if (hero.hp === 0 && outcome === null) impossible("the hero is dead, but the game is not over");
  if (Math.max(hero.statuses.asleep, hero.statuses.paralysed) > LONGEST_HELPLESSNESS)
    impossible("the hero never wakes");
  const { pending } = sheet;
  if (pending?.type === "aim" && !hero.inventory.some(({ letter, kind }) => letter === pending.letter && isStick(kind)))
    impossible("the wand being aimed is missing");
  if (pending?.type === "choice" && pending.scroll.kind.scroll === null)
    impossible("the scroll being read is no scroll");
}

/** Reads what `encodeState` wrote, in this release or any earlier one, or throws an `InputError`. It runs no rule. */
export function decodeState(data: unknown): Snapshot {
  const version = (data as { version?: unknown } | null | undefined)?.version;
  if (typeof version === "number" && version > STATE_VERSION)
    throw new InputError("this state was stored by a newer release of Brainfire");
  const stored = checked("the stored state", storedState, data);
  const { width, height } = (data as Pick<State, "level">).level;
  const read = stateCodec.decode(stored, { width, height });
  const exits = read.level.exits.map((exit) => ({ ...exit, to: reachablePlace(read.seed, exit.to) }));
  const level = createLevel(read.level, read.level.place, { ...read.level, exits });
  const state = { ...read, level, appearances: completeAppearances(read) };
  checkCoherence(state);
  const [c, s0, s1, s2] = stored.random;
  return { state, stream: { c, s0: s0 / 2 ** 32, s1: s1 / 2 ** 32, s2: s2 / 2 ** 32 } };
}

export function decodeGame(data: unknown): Game {
  return restoreSnapshot(WORLD, decodeState(data));
}
