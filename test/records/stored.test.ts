import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { items } from "../../src/content/items.js";
import { cloneGame } from "../../src/engine/game.js";
import { TERRAINS, terrainName, terrainRecord } from "../../src/engine/terrain.js";
import { applyPatch, diff } from "../../src/formats/recordings/patch.js";
import { decodeGame, decodeState } from "../../src/formats/stored/decode.js";
import { encodeGame } from "../../src/formats/stored/encode.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { newGame } from "../../src/play/start/new-game.js";
import { ARENA, recordRandomly, setupNumber } from "./support.js";

const asJson = (value) => JSON.parse(JSON.stringify(value));
const arena = () => asJson(encodeGame(newGame({ seed: "test", map: ARENA })));

/** Paths to every number and flag. */
function leaves(value, path = []) {
  if (typeof value === "number" || typeof value === "boolean") return [path];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

/** The game's own objects, less its helpers. No copying code has a say in which fields are compared. */
function liveState({ world, stream, dice, fate, sight, walkingTrail, flyingTrail, onEvent, ...state }) {
  return { ...state, stream: stream.state() };
}

describe("a stored state", () => {
  test("gives back every field of the live game, as a clone does", () => {
    for (let number = 0; number < 24; number++) {
      const { game } = recordRandomly({ ...setupNumber(number), map: undefined }, 60);
      expect(liveState(decodeGame(asJson(encodeGame(game))))).toEqual(liveState(game));
      expect(liveState(cloneGame(game))).toEqual(liveState(game));
    }
  });

  test("has a glyph of its own for each terrain, and they never move", () => {
    expect(new Set(TERRAINS.map((terrain) => terrainRecord(terrain).stored)).size).toBe(TERRAINS.length);
    expect(
      TERRAINS.slice(0, 19)
        .map((terrain) => `${terrainRecord(terrain).stored}${terrainName(terrain)}`)
        .join("|"),
    ).toBe(
      ` stone|-wall|Ttree|.floor|#corridor|:doorway|'open door|+closed door|Firon bars|Ppool|}moat|Llava|Iice|` +
        `ifrozen moat|^pit|<stairs up|>stairs down|"hedge|&trifid`,
    );
  });

  test("opens when the catalogue has gained a kind, which is then unidentified and looks like no other", () => {
    const stored = asJson(encodeGame(newGame({ seed: "test" })));
    delete stored.appearances["wand of cold"];
    const wands = [...decodeGame(stored).appearances].filter(([kind]) => kind.itemClass === "wand");
    expect(wands.map(([kind]) => kind)).toContain(items.get("wand of cold"));
    expect(new Set(wands.map(([, look]) => look)).size).toBe(wands.length);
  });

  test.each([
    ["newer release", (state) => Object.assign(state, { version: 2 })],
    ["not valid at hero.energy", (state) => Object.assign(state.hero, { energy: -1e9 })],
    ["off the map", (state) => Object.assign(state.hero, { at: "99,1" })],
    ["share a square", (state) => Object.assign(state.hero, { at: state.level.monsters[0].at })],
    ['did you mean "soldier"', (state) => Object.assign(state.level.monsters[0], { species: "soldeir" })],
    ["wrong size", (state) => state.level.terrain.pop()],
    ["never wakes", (state) => Object.assign(state.hero.statuses, { asleep: 1e9 })],
    ["being aimed is missing", (state) => Object.assign(state.sheet, { pending: { type: "aim", letter: "z" } })],
  ])("is refused: %s", (reason, spoil) => {
    const stored = arena();
    spoil(stored);
    expect(() => decodeState(stored)).toThrow(reason);
  });
});

describe("a state's hash", () => {
  test("changes with every stored number and flag", () => {
    const usual = stateHash(decodeGame(arena()));
    const fixed = /^(version|hero\.id|level\.(width|height|rememberedItems))/;
    const paths = leaves(arena()).filter((path) => !fixed.test(path.join(".")));
    expect(paths.length).toBeGreaterThan(50);
    for (const path of paths) {
      const stored = arena();
      const holder = path.slice(0, -1).reduce((inner, key) => inner[key], stored);
      const key = path.at(-1);
      holder[key] = typeof holder[key] === "boolean" ? !holder[key] : holder[key] + 1;
      expect(stateHash(decodeGame(stored)), path.join(".")).not.toBe(usual);
    }
  });

  test("changes with the terrain of the last square", () => {
    const stored = arena();
    stored.level.terrain.push(`${stored.level.terrain.pop().slice(0, -1)}T`);
    expect(stateHash(decodeGame(stored))).not.toBe(stateHash(decodeGame(arena())));
  });

  test("does not depend on the order of the catalogue", () => {
    const stored = arena();
    stored.sheet.known.reverse();
    expect(stateHash(decodeGame(stored))).toBe(stateHash(decodeGame(arena())));
  });
});

test("a patch takes any value to any other", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, 0, 1, ""),
      fc.string({ unit: fc.constantFrom("a", "b"), minLength: 17, maxLength: 18 }),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b", "0"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const arrives = (before, after) => {
    const patch = diff(before, after);
    expect(patch === undefined ? before : applyPatch(asJson(before), asJson(patch))).toEqual(after);
  };
  fc.assert(fc.property(value, value, arrives), { seed: 1, numRuns: 3000 });
});
