import { contains, type Point, squareAt } from "../../core/grid.js";
import { fail, InputError } from "../../core/input-error.js";
import { foldName, unknownName } from "../../core/names.js";
import { quote } from "../../core/safe-text.js";
import type { Species } from "../../engine/species.js";
import { NO_STATUSES } from "../../engine/status.js";
import { isSolid, type Terrain, terrainName } from "../../engine/terrain.js";
import { allSpecies } from "../maps/all-species.js";
import { bareGround, contentsOf, withEntries } from "../maps/edit-map.js";
import type { MapFile } from "../maps/map-file.js";
import { terrains } from "../maps/read-fields.js";

/** What a square holds. With no `who` nobody but the hero is left there, and with no `terrain` the ground stays. */
export interface Holding {
  readonly who?: Species | "you" | undefined;
  readonly terrain?: Terrain | undefined;
}

/** As `--at` takes it: "red dragon", "tree", "you" or "giant eel on moat". */
export function holdingText({ who, terrain }: Holding): string {
  const parts = [typeof who === "object" ? who.name : who, terrain === undefined ? undefined : terrainName(terrain)];
  return parts.filter((part) => part !== undefined).join(" on ");
}

export function readHolding(text: string): Holding {
  const [first = "", second] = foldName(text).split(" on ");
  const terrain = second === undefined ? terrains.find(first) : terrains.get(second);
  if (second === undefined && terrain !== undefined) return { terrain };
  const who = ["you", "hero", "me", "@"].includes(first) ? "you" : allSpecies().find(first);
  const names = [...terrains.names, "you", ...allSpecies().names];
  if (who === undefined) throw new InputError(unknownName("monster or terrain", first, names));
  if (terrain !== undefined && isSolid(terrain)) throw new InputError("nobody can stand inside solid terrain");
  return { who, terrain };
}

/** Gives each of these squares the holding. The hero changes places with any monster that is in the way. */
export function withHolding(map: MapFile, points: readonly Point[], holding: Holding): MapFile {
  const { who, terrain } = holding;
  const squares = points.map(({ x, y }) =>
    contains(map, x, y) ? squareAt(map, x, y) : fail(`${x},${y} is off the map`),
  );
  const contents = contentsOf(map);
  const entryOf = (square: number) => contents.get(square) ?? bareGround(map, square);
  const hero = who === "you" ? { ...map.hero, square: squares[0] ?? map.hero.square } : map.hero;
  if (who !== "you" && squares.includes(hero.square) && (who !== undefined || isSolid(terrain ?? 0))) {
    throw new InputError(`you stand there, so it cannot be ${quote(holdingText(holding))}`);
  }
  const fresh = { properties: 0, statuses: NO_STATUSES, alertness: "awake" } as const;
  const entries = new Map(
    squares.map((square) => {
      const entry = entryOf(square);
      const monster = typeof who === "object" ? { ...(entry.monster ?? fresh), species: who } : undefined;
      return [square, { ...entry, monster, terrain: terrain ?? entry.terrain }];
    }),
  );
  if (hero.square !== map.hero.square) {
    entries.set(map.hero.square, { ...entryOf(map.hero.square), monster: entryOf(hero.square).monster });
  }
  return withEntries({ ...map, hero }, entries);
}
