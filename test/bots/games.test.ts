import { describe, expect, it } from "vitest";
import { playBotGame, playerOf } from "../../src/bots/bot-game.js";
import { checkInvariants } from "../../src/bots/invariants.js";
import { STYLES, styles } from "../../src/bots/style.js";
import { items } from "../../src/content/items.js";
import { ROLES } from "../../src/content/roles.js";
import { RULESETS } from "../../src/content/rulesets.js";
import { RandomStream } from "../../src/core/random.js";
import { act } from "../../src/engine/act.js";
import { changed, itemOf } from "../../src/engine/items/item.js";
import { lettered } from "../../src/engine/items/pack.js";
import { viewOf } from "../../src/engine/view.js";
import { newGame } from "../../src/play/start/new-game.js";
import { randomAction } from "../support/random-action.js";
import { scenario } from "../support/scenario.js";

const gameNumber = (number, rules) => newGame({ seed: `quick-${number}`, role: ROLES[number % ROLES.length], rules });

it.each(RULESETS.map((rules, index) => [rules.name, rules, index]))(
  "every bot finishes a game of %s with all invariants whole",
  (_, rules, index) => {
    for (const style of [...STYLES, styles.get("runner")]) {
      const { fault, outcome } = playBotGame(gameNumber(index, rules), playerOf(style), { checksInvariants: true });
      expect([fault, outcome?.type]).toEqual([null, expect.stringMatching(/won|died/)]);
    }
  },
  60_000,
);

describe("a fault ends a game and is named", () => {
  const faultWith = (perform, game = gameNumber(0)) =>
    playBotGame(game, playerOf(styles.get("gunner")), {
      perform: (action) => perform(game, action),
      checksInvariants: true,
    }).fault;

  it("a stall", () => expect(faultWith(() => null, scenario(["@.>"]).game)).toBe("stalled"));
  it("a refusal", () => expect(faultWith(() => "blocked")).toMatch(/was refused: blocked/));
  it("a crash", () => expect(faultWith(() => JSON.parse("{"))).toMatch(/^crashed: SyntaxError/));
  it("a broken invariant", () => {
    const overspend = (game) => {
      game.sheet.gold = -1;
      return null;
    };
    expect(faultWith(overspend)).toMatch(/gold/);
  });
});

it.each([
  ["HP is not", (game) => Object.assign(game.hero, { hp: 999 })],
  ["not the occupant", (game) => game.occupants.fill(null)],
  ["out of date", (game) => Object.assign(game.hero, { ac: -20 })],
  ["held by nothing", (game) => Object.assign(game.sheet, { heldBy: 99 })],
  [
    "share a letter",
    ({ hero }) => Object.assign(hero, { inventory: hero.inventory.map((item) => changed(item, { letter: "a" })) }),
  ],
  ["for no attack", (game) => Object.assign(game.level.monsters[0], { mark: game.hero.square })],
  ["offered twice", ({ sheet }) => Object.assign(sheet, { pending: { type: "knack", offers: sheet.knacks } })],
  [
    "belt holds too much",
    ({ hero }) => Object.assign(hero, { inventory: lettered(Array(5).fill(itemOf(items.get("wand of cold")))) }),
  ],
  ["no terrain", (game) => game.level.terrain.fill(0)],
])("the invariants notice: %s", (problem, spoil) => {
  const game = gameNumber(0);
  expect(checkInvariants(game)).toEqual([]);
  spoil(game);
  expect(checkInvariants(game).join("\n")).toContain(problem);
});

it("random actions are mostly accepted, and break nothing", () => {
  const dice = RandomStream.of("fuzz", "test");
  const refusals = [];
  for (let number = 0; number < 8; number++) {
    const game = gameNumber(number);
    for (let tries = 0; tries < 300 && game.outcome === null; tries++) {
      refusals.push(act(game, randomAction(viewOf(game), dice)));
      expect(checkInvariants(game)).toEqual([]);
    }
  }
  expect(refusals.filter((refusal) => refusal === null).length).toBeGreaterThan(refusals.length / 2);
});
