import { compassName, DIRECTIONS, type Direction, step } from "../../core/direction.js";
import { type Point, pointOf } from "../../core/grid.js";
import { isWalkable, surfaceName, Terrain, terrainAt } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";
import { type Scene, type SceneMonster, sceneOf } from "../../play/scene/scene.js";
import { levelNotes, promisesOf } from "../../text/describe/level.js";
import { capitalised, listed } from "../../text/names.js";
import { movesBetween } from "../geometry.js";

// The map in words. Everything is told by how far it is from the hero, and then by the square that commands take.

/** "3 east 1 north, at 10,4". */
function bearing(hero: Point, { x, y }: Point): string {
  const [dx, dy] = [x - hero.x, y - hero.y];
  const across = dx === 0 ? [] : [`${Math.abs(dx)} ${dx > 0 ? "east" : "west"}`];
  const down = dy === 0 ? [] : [`${Math.abs(dy)} ${dy > 0 ? "south" : "north"}`];
  return `${[...across, ...down].join(" ") || "here"}, at ${x},${y}`;
}

function located<Thing extends Point>(
  scene: Scene,
  things: readonly Thing[],
  name: (thing: Thing) => string,
  remark?: (thing: Thing) => string | undefined,
): string[] {
  const range = (thing: Point) => movesBetween(scene.hero, thing);
  return things
    .toSorted((a, b) => range(a) - range(b))
    .map((thing) => `${capitalised(name(thing))}: ${bearing(scene.hero, thing)}. ${remark?.(thing) ?? ""}`.trim());
}

function monsterName({ name, hp, maxHp, conditions, wards, carries, strikes, strikesPack }: SceneMonster): string {
  const blows = strikes ? [`will strike for about ${strikes}`] : [];
  const pack = carries.length > 0 ? [`carrying ${listed(carries.map((item) => item.name))}`] : [];
  return [
    name,
    `${hp} of ${maxHp} HP`,
    ...blows,
    ...(strikesPack ? ["may destroy what you carry"] : []),
    ...conditions,
    ...wards,
    ...pack,
  ].join(", ");
}

export function monsterLines(scene: Scene): string[] {
  return [...located(scene, scene.monsters, monsterName), ...located(scene, scene.sensed, () => "something unseen")];
}

export function statusLine({ hero, turn, depth, dare }: Scene): string {
  const statuses = Object.entries(hero.statuses).map(([status, turns]) => `, ${status} for ${turns}`);
  const isUnderway = dare !== null && dare.progress > 0 && dare.progress < dare.goal;
  const progress = isUnderway ? ` Dare ${dare.progress} of ${dare.goal}.` : "";
  return `HP ${hero.hp} of ${hero.maxHp}${statuses.join("")}.${progress} Depth ${depth}, at ${hero.x},${hero.y}. T:${turn}`;
}

/** What ends the open ground in one direction. */
function reach(view: View, direction: Direction): string {
  let square = step(view, view.hero.square, direction);
  let steps = 1;
  for (; isWalkable(terrainAt(view, square)); steps++) square = step(view, square, direction);
  return `${surfaceName(terrainAt(view, square))} ${steps} ${compassName(direction)}`;
}

const DOORS = [Terrain.ClosedDoor, Terrain.OpenDoor, Terrain.Doorway];

export function surroundings(view: View): string[] {
  const scene = sceneOf(view);
  const doors = [...view.terrain.keys()]
    .filter((square) => view.visible[square] && DOORS.includes(terrainAt(view, square)))
    .map((square) => ({ ...pointOf(view, square), name: surfaceName(terrainAt(view, square)) }));
  const monsters = monsterLines(scene);
  // The cults and the dare are told with the hero's knacks.
  const notes = levelNotes(view).slice(0, 2);
  return [
    `You are on ${surfaceName(terrainAt(view, view.hero.square))}, in ${scene.area}. ${notes.join(" ")}`.trim(),
    `Around you: ${DIRECTIONS.map((direction) => reach(view, direction)).join(", ")}.`,
    ...(monsters.length > 0 ? monsters : ["No monsters in sight."]),
    ...located(scene, [...scene.items, ...doors], ({ name }) => name),
    ...located(scene, scene.sites, ({ kind }) => kind),
    ...located(
      scene,
      view.exits.map((exit) => ({ ...pointOf(view, exit.square), exit })),
      ({ exit }) => `stairs down to ${exit.to.area}`,
      ({ exit }) => promisesOf(view, exit).join(" "),
    ),
  ];
}
