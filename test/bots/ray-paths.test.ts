import { expect, it } from "vitest";
import { MIDDLING_WAND } from "../../src/bots/fight/arms.js";
import { RayPaths } from "../../src/bots/fight/ray-paths.js";
import { meanOf } from "../../src/core/dice.js";
import { DIRECTIONS } from "../../src/core/direction.js";
import { squareAt } from "../../src/core/grid.js";
import { RandomStream } from "../../src/core/random.js";
import { Terrain } from "../../src/engine/terrain.js";
import { previewer } from "../../src/odds/preview.js";
import { monster, room } from "./support.js";

/** Nobody here can be missed or killed, so the exact damage counts the passes. */
function randomRoom(dice, knacks) {
  const rows = Array.from({ length: 4 }, () => Array.from({ length: 6 }, () => dice.pick([..."......-aa0"])));
  rows[dice.below(4)][dice.below(6)] = "@";
  const legend = monster("jackal", "hp = 900\nac = 11") + monster("mirror", "", "0");
  const hero = `hp = 900\nac = 11\nknacks = ${JSON.stringify(knacks)}`;
  const view = room(
    rows.map((row) => row.join("")),
    { legend, hero },
  ).view();
  return { view, isMirror: (who) => who.species.traits.inert };
}

it.each([[[]], [["glide"]]])("counts a ray's passes as the exact odds do, with knacks %j", (knacks) => {
  const dice = RandomStream.of("paths", "test");
  let met = 0;
  for (let count = 0; count < 40; count++) {
    const { view, isMirror } = randomRoom(dice, knacks);
    const paths = new RayPaths(view, view.monsters.filter(isMirror));
    const creatures = [view.hero, ...view.monsters.filter((who) => !isMirror(who))];
    const { numbers, passes } = paths;
    for (const [index, { square }] of creatures.entries()) numbers[square] = index + 1;
    for (const [index, direction] of DIRECTIONS.entries()) {
      paths.trace(view.hero.square, index);
      const odds = previewer(view).odds({ verb: "zap", wand: MIDDLING_WAND, aim: { type: "direction", direction } });
      const mean = meanOf(MIDDLING_WAND.discharge.roll);
      for (const [place, { id }] of creatures.entries()) {
        const { damage = 0, directDamage = 0 } = odds.creatures.find((each) => each.id === id) ?? {};
        const [direct = 0, banked = 0] = [passes.direct[place + 1], passes.banked[place + 1]];
        expect(direct).toBeCloseTo(directDamage / mean, 6);
        // The paths leave out the rare ray that a wall throws straight back.
        expect(Math.abs(direct + banked - damage / mean)).toBeLessThan(0.1);
        met += direct + banked;
      }
    }
  }
  expect(met).toBeGreaterThan(200);
});

it.each([[[]], [["fork"]]])("keeps only paths that a change of ground leaves right, with knacks %j", (knacks) => {
  const dice = RandomStream.of("ground", "test");
  const rows = Array.from({ length: 12 }, () => Array.from({ length: 24 }, () => dice.pick([..."........-"])).join(""));
  const view = room([`@${".".repeat(23)}`, ...rows], { hero: `knacks = ${JSON.stringify(knacks)}` }).view();
  const inside = () => squareAt(view, dice.between(1, 24), dice.between(1, 13));
  const posts = Array.from({ length: 12 }, inside).filter((square) => view.terrain[square] === Terrain.Floor);
  const kept = new RayPaths(view, []);
  for (let count = 0; count < 30; count++) {
    const square = inside();
    if (posts.includes(square)) continue;
    view.terrain[square] = view.terrain[square] === Terrain.Floor ? Terrain.Wall : Terrain.Floor;
    kept.changeGround(square, view.terrain[square]);
    const fresh = new RayPaths(view, []);
    for (const post of posts) expect(kept.fanFrom(post).paths).toEqual(fresh.fanFrom(post).paths);
  }
  expect(posts.length).toBeGreaterThan(5);
});
