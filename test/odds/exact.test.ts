import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { squareAt } from "../../src/core/grid.js";
import { RandomStream } from "../../src/core/random.js";
import { perform } from "../../src/engine/act.js";
import { cloneGame, takeSnapshot } from "../../src/engine/game.js";
import { LiveFate } from "../../src/engine/live-fate.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { exactOdds, Oddsmaker } from "../../src/odds/exact.js";
import { narrate } from "../../src/text/narrate.js";
import { mapText, scenario } from "../support/scenario.js";
import { disagreements } from "./agreement.js";
import { randomShot } from "./random-maps.js";

/** ODDS_CASES and ODDS_SEED make a longer search, or another one. */
const CASES = Number(process.env.ODDS_CASES ?? 300);

function forRandomShots(numRuns, check) {
  const property = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const { rows, rest, action, intents } = randomShot(seed);
    const room = scenario(rows, rest);
    const squareOf = (label) => squareAt(room.game.level, ...label.split(",").map(Number));
    for (const [at, threat, mark] of intents)
      Object.assign(room.game.occupants[squareOf(at)], { threat, mark: squareOf(mark) });
    // Some rules refuse some of these actions.
    if (typeof perform(cloneGame(room.game), parseAction(action)) === "string") return;
    // A few have so many branches that they would take most of the time.
    if (!new Oddsmaker(cloneGame(room.game), 5000).odds(parseAction(action)).isExact) return;
    check(room, action, `try = "${action}"\n${mapText(rows, rest)}\n# ${intents.join("; ")}`);
  });
  fc.assert(property, { seed: Number(process.env.ODDS_SEED ?? 3), numRuns });
}

describe("on random maps", () => {
  it("the probabilities total 1, and so do the paths", () => {
    forRandomShots(300, ({ game }, action) => {
      const odds = exactOdds(game, parseAction(action), true);
      expect(odds.total).toBeCloseTo(1, 10);
      expect(odds.paths.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 10);
    });
  });

  it("every figure of the odds agrees with the simulator", { timeout: 500 * CASES }, () => {
    forRandomShots(CASES, (room, action, map) => expect(disagreements(room, action, 4000), map).toEqual([]));
  });

  it("each histogram adds up to the other figures, and follows what fresh games do", () => {
    const trials = 150;
    forRandomShots(150, ({ game }, text, map) => {
      const action = parseAction(text);
      const dice = RandomStream.of("test", "histograms");
      const everyone = ({ hero, level }) => [hero, ...level.monsters];
      const losses = Array.from({ length: trials }, () => {
        const fresh = Object.assign(cloneGame(game), { dice, fate: new LiveFate(dice) });
        const lost = [];
        fresh.onDetail = ({ type, who, amount }) => {
          if (type === "hurt") lost[who.id] = (lost[who.id] ?? 0) + amount;
        };
        perform(fresh, action);
        return lost;
      });
      for (const { id, histogram, damage, killed } of exactOdds(game, action).creatures) {
        const sumOf = (term) => histogram.reduce((sum, chance, total) => sum + chance * term(total), 0);
        const { hp } = everyone(game).find((who) => who.id === id);
        const figures = [sumOf(() => 1), sumOf((total) => total), histogram[hp] ?? 0];
        expect(figures, map).toEqual([1, damage, killed].map((figure) => expect.closeTo(figure, 8)));
        const seen = losses.filter((lost) => (lost[id] ?? 0) <= damage).length / trials;
        expect(Math.abs(sumOf((total) => (total <= damage ? 1 : 0)) - seen), map).toBeLessThan(0.2);
      }
    });
  });

  it("the simulator, which undoes each trial and words each event once, says just what fresh games do", () => {
    const trials = 32;
    forRandomShots(200, (room, action) => {
      const dice = RandomStream.of("test", "trials 0");
      const messages = {};
      for (let trial = 0; trial < trials; trial++) {
        const game = Object.assign(cloneGame(room.game), { dice, fate: new LiveFate(dice) });
        game.onEvent = (event) => {
          const text = narrate(game, event)?.text;
          if (text !== undefined) messages[text] = (messages[text] ?? 0) + 1 / trials;
        };
        perform(game, parseAction(action));
      }
      expect(room.simulate(action, trials).messages).toEqual(messages);
    });
  });

  it("the simulator names a potion once its first vapour has given it away", () => {
    const pack = '["wand of fire", { item = "potion of confusion", count = 9, identified = false }]';
    const { messages } = scenario(["|@|"], `[hero]\nhp = 9999\ninventory = ${pack}`).simulate("zap a e", 2000);
    expect(Object.keys(messages)).toContain("You breathe the vapour of the potion of confusion.");
  });

  it("a question leaves the scratch game as it was", () => {
    const lasting = (game) => {
      return { ...takeSnapshot(game), occupants: game.occupants.map((who) => who?.id) };
    };
    forRandomShots(300, ({ game }, action) => {
      const oddsmaker = new Oddsmaker(cloneGame(game));
      oddsmaker.odds(parseAction(action));
      expect(lasting(oddsmaker.game)).toEqual(lasting(game));
    });
  });
});

describe("exact odds", () => {
  it("let the ray fly farther when its first victim dies", () => {
    const reach = (hp) =>
      scenario([".........@a|"], `[hero]\nac = -99\n[legend.a]\nmonster = "soldier"\nac = 11\nhp = ${hp}`).odds(
        "zap fire e",
      ).squares["5,0"];
    expect(reach(1)).toBeGreaterThan(reach(21));
    expect(reach(21)).toBeGreaterThan(reach(500));
  });

  it("count what explodes in a pack over repeated hits", () => {
    const room = scenario(
      ["|a@|"],
      '[hero]\nproperties = ["reflection"]\n[legend.a]\nmonster = "soldier"\nhp = 95\ninventory = [{ item = "potion of oil", count = 25 }]',
    );
    const { killed } = room.odds("zap fire w").creatures["1,0"];
    expect(killed).toBeGreaterThan(0.1);
    expect(room.simulate("zap fire w", 100_000).creatures["1,0"].killed).toBeCloseTo(killed, 2);
  });

  it("split damage into before and after the first bounce", () => {
    const { game } = scenario(["|@......a|"], '[legend.a]\nmonster = "soldier"\nac = 11\nhp = 900');
    const soldier = exactOdds(game, parseAction("zap fire e")).creatures.find(({ id }) => id === 1);
    expect([soldier.directDamage, soldier.damage]).toEqual([expect.closeTo(21), expect.closeTo(27)]);
  });

  it("give way to a close estimate, and say so, when there are more branches than the asker can wait for", () => {
    const { game } = scenario(
      ["---------", "|.....a.|", "|.a.@.a.|", "|.......|", "---------"],
      '[hero]\nhp = 90\nknacks = ["backhand", "fork"]\n[legend.a]\nmonster = "soldier"\nhp = 30\nac = 2',
    );
    const [exact, rough] = [100_000, 400].map((patience) =>
      new Oddsmaker(cloneGame(game), patience).odds(parseAction("zap cold e")),
    );
    expect([exact.isExact, rough.isExact, rough.total]).toEqual([true, false, expect.closeTo(1, 9)]);
    for (const { id, killed } of exact.creatures)
      expect(rough.creatures.find((own) => own.id === id)?.killed ?? 0).toBeCloseTo(killed, 1.3);
  });

  it("get through a hall packed with mirrors, pillars and frail monsters", () => {
    const rows = Array.from({ length: 21 }, (_, y) =>
      Array.from({ length: 21 }, (_, x) => (x === 10 && y === 10 ? "@" : "abb|"[(x * 3 + y * 5 + x * y) % 4])).join(""),
    );
    const { game } = scenario(
      rows,
      '[hero]\nhp = 45\nac = 0\n[legend.a]\nmonster = "silver dragon"\nac = -9\n[legend.b]\nmonster = "ogre king"\nhp = 20\nac = -5',
    );
    for (const way of ["n", "ne", "e", "se", "s", "sw", "w", "nw"])
      expect(exactOdds(game, parseAction(`zap fire horn ${way}`)).total).toBeCloseTo(1, 10);
  });
});
