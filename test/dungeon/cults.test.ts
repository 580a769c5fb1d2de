import { describe, expect, it } from "vitest";
import { CULTS, cultsAt, cultsBy } from "../../src/content/cults.js";
import { everyLevel, named } from "./support.js";

const LEVELS = everyLevel(30);
const cultsOn = (level) => CULTS.filter(({ name }) => named(level, name.slice(0, -1)).length > 0);

describe("cults", () => {
  it("are on a level exactly when its stairs say so", () => {
    for (const { seed, level, label } of LEVELS)
      expect(new Set(cultsOn(level)), label).toEqual(new Set(cultsAt(seed, level.place)));
  });

  it("come three to a run, at depths 1, 2 and 4, and each on the depth where it is announced", () => {
    for (const { seed, level } of LEVELS.filter(({ level }) => level.sites.length === 0)) {
      const { depth } = level.place;
      const met = cultsBy(seed, depth);
      expect(met).toHaveLength([1, 2, 2][depth - 1] ?? 3);
      expect(met).toEqual(expect.arrayContaining(cultsOn(level)));
      if ([1, 2, 4].includes(depth)) expect(cultsOn(level)).toContain(met.at(-1));
    }
  });

  it("all turn up, and each is said in a line", () => {
    expect(new Set(LEVELS.flatMap(({ level }) => cultsOn(level))).size).toBe(CULTS.length);
    expect(CULTS.filter(({ summary }) => summary.length > 60)).toEqual([]);
  });
});
