import { latest } from "../../core/memo.js";
import type { Scene, SceneMonster } from "../../play/scene/scene.js";

const MOST_NUMBERS = 9;

/** Monsters that the sidebar would describe in the same words. They share a row. */
export interface Alike {
  readonly members: readonly SceneMonster[];
  /** Follows their letter, on the map and in the sidebar, if others in sight have that letter too. */
  readonly number: string;
}

export const isScenery = ({ name }: SceneMonster): boolean => name === "mirror" || name === "powder keg";

function keyOf(monster: SceneMonster): string {
  const { id, name, hp, threat, strikes, conditions, wards, carries } = monster;
  if (isScenery(monster)) return name;
  const things = carries.map(({ itemClass }) => itemClass);
  return threat === null ? `${name} ${hp} ${strikes} ${conditions} ${wards} ${things}` : `${id}`;
}

const groupsOf = latest((monsters: Scene["monsters"]): ReadonlyMap<number, Alike> => {
  const byKey = new Map<string, SceneMonster[]>();
  // In order of age, so that numbers stay put as monsters move.
  for (const monster of monsters.toSorted((one, other) => one.id - other.id)) {
    const key = keyOf(monster);
    byKey.set(key, [...(byKey.get(key) ?? []), monster]);
  }
  const groups = [...byKey.values()];
  return new Map(
    groups.flatMap((members) => {
      const namesakes = groups.filter(([other]) => other?.glyph === members[0]?.glyph);
      const place = namesakes.indexOf(members) + 1;
      const number = namesakes.length > 1 && place <= MOST_NUMBERS ? `${place}` : "";
      return members.map(({ id }) => [id, { members, number }] as const);
    }),
  );
});

export function alikeOf({ monsters }: Scene, monster: SceneMonster): Alike {
  return groupsOf(monsters).get(monster.id) ?? { members: [monster], number: "" };
}
