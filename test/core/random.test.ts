import { describe, expect, it } from "vitest";
import { RandomStream } from "../../src/core/random.js";
import { diceDistribution } from "../../src/odds/distribution.js";

const draws = (stream) => Array.from({ length: 5 }, () => stream.below(1e6));

describe("a random stream", () => {
  it("spends no draw on one-sided dice", () => {
    const stream = RandomStream.of("1", "test");
    const before = stream.state();
    expect([stream.sum(3, 1), stream.state()]).toEqual([3, before]);
  });

  it("differs by seed and by purpose, and resumes from its state", () => {
    const starts = [
      ["1", "play"],
      ["11", "play"],
      ["1", "kit"],
    ].map(([seed, purpose]) => draws(RandomStream.of(seed, purpose)).join());
    expect(new Set(starts).size).toBe(3);
    const stream = RandomStream.of("1", "play");
    draws(stream);
    expect(draws(RandomStream.resume(stream.state()))).toEqual(draws(stream));
  });

  it.each([
    [6, 6],
    [12, 6],
    [6, 50],
  ])("rolls %id%i fairly, though dice share a draw", (count, sides) => {
    const stream = RandomStream.of("dice", "test");
    const times = [];
    for (let roll = 0; roll < 200_000; roll++) {
      const total = stream.sum(count, sides);
      times[total] = (times[total] ?? 0) + 1;
    }
    diceDistribution(count, sides).forEach((chance, total) => {
      expect(Math.abs((times[total] ?? 0) - 200_000 * chance)).toBeLessThan(5 * Math.sqrt(200_000 * chance) + 3);
    });
  });
});
